"""logo: the replay repeats the rehearsal to the bit, unless one ball is nudged."""
from laws import SEEDS, Exhibit

LANDED = 23
# Dark on transparent, in a box 4 by 2: ink in the top left and bottom right quarters.
CHEQUER = ('<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20">'
           '<path d="M0 0h20v20h20v-10h-40z"/></svg>')


def lightness(picture, x, y):
    """The mean green, of 255, round a point that is given as shares of the screen."""
    points = [(320 * x + across, 180 * y + down)
              for across in range(-6, 7) for down in range(-6, 7)]
    return sum(picture[point] >> 8 & 0xff for point in points) / len(points)


class Logo(Exhibit):
    scene = "logo"
    keeps_time = False

    def land(self, keys=None, seed=1, seconds=LANDED, **options):
        return self.play(seconds, keys, seed, count=2000, **options).readings

    def look(self, settings):
        settings = {"logo.count": 3000, "theme.overlay": "off", **settings}
        return self.render("logo", seconds=LANDED, fps=1, size="320x180", output="last",
                           settings=settings).picture

    def test_the_replay_is_the_rehearsal_bit_for_bit(self):
        for seed in SEEDS:
            landing = self.land(seed=seed)
            self.assertEqual((landing["identical"], landing["on_target"]), (1, 100))
            self.assertEqual(landing["collisions"], landing["foreseen"])
            self.assertGreater(2 * landing["collisions"] / 2000, 100)
            self.assertEqual(landing["match"], 100)

    def test_the_picture_is_absent_before_and_after(self):
        # At the end the match is 33 on average, and scatters by 3 from seed to seed.
        for seconds in (7.5, 39.9):
            self.assertLess(self.land(seconds=seconds)["match"], 45)

    def test_after_an_early_nudge_hardly_a_ball_lands_on_its_spot(self):
        for seed in SEEDS:
            landing = self.land("8 enter\n", seed)
            self.assertEqual((landing["nudges"], landing["identical"]), (1, 0))
            self.assertLess(landing["on_target"], 2)
            self.assertLess(landing["match"], 50)

    def test_a_late_nudge_has_no_time_to_spread(self):
        landing = self.land("21.5 enter\n")
        self.assertEqual((landing["identical"], landing["on_target"]), (0, 100))

    def test_the_next_take_forgets_the_nudge(self):
        landing = self.land("0 enter\n", seconds=40 + LANDED - 7)
        self.assertEqual((landing["nudges"], landing["identical"]), (0, 1))

    def test_a_nudge_after_the_landing_begins_a_new_take(self):
        self.assertEqual(self.land("25 enter\n", seconds=25 + LANDED - 7)["identical"], 0)

    def test_the_rehearsal_is_spread_evenly_over_its_ticks(self):
        done = [self.land(seconds=seconds)["foreseen"] for seconds in (0, 2, 4, 6, 8)]
        self.assertEqual((done[0], done[3]), (0, done[4]))
        for before, after in zip(done, done[1:4]):
            self.assert_near(after - before, done[3] / 3, 0.2)

    def test_the_balls_form_the_venues_picture_in_either_theme(self):
        logo = self.write("logo.svg", CHEQUER)
        for theme, sign in (("night", 1), ("paper", -1)):
            picture = self.look({"theme.logo": logo, "theme.name": theme})
            for ink, gap in (((0.3, 0.3), (0.7, 0.3)), ((0.7, 0.7), (0.3, 0.7))):
                self.assertGreater(sign * (lightness(picture, *ink) - lightness(picture, *gap)), 50)

    def test_text_takes_the_pictures_place(self):
        picture = self.look({"logo.text": "Г"})
        self.assertGreater(lightness(picture, 0.58, 0.13), lightness(picture, 0.58, 0.6) + 40)

    def test_no_key_breaks_it(self):
        for render in self.abuse(count=1000):
            self.assertEqual(render["balls"], 1000)
            self.assertGreater(render["collisions"], 0)

    def test_each_key_answers_at_once(self):
        self.assert_answers_at_once("enter", "left", "up")

    def test_a_full_screen_has_twenty_thousand_balls(self):
        self.assertEqual(self.play(0, options={"size": "1920x1080"})["balls"], 20000)

    def test_the_manual(self):
        self.assert_manual_holds(0.01)
