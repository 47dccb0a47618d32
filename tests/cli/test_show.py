"""The show around the scenes: attract, taking over, the gallery, idleness and quitting."""
from carom import Case, scene_names, taps

THREE = {"show.playlist": "bounce, gas, sandbox", "sandbox.fill": "20 20 1 200"}


class ShowCase(Case):
    def where(self, keys=None, seconds=1, settings=None, **options):
        """The scene and the state that the show ends in."""
        render = self.render(keys=keys, seconds=seconds, settings={**THREE, **(settings or {})},
                             fps=10, **options)
        return render["scene"], render["state"]


class Attract(ShowCase):
    def test_the_playlist_goes_round(self):
        for seconds, scene in ((1.9, "bounce"), (2.5, "gas"), (4.7, "sandbox"), (7, "bounce")):
            self.assertEqual(self.where(seconds=seconds, settings={"show.duration": 2}),
                             (scene, "attract"))

    def test_the_default_playlist_has_every_scene_that_is_for_the_public(self):
        names = scene_names()
        public = names[:names.index("sandbox")]
        for count in (0, 1, len(public) - 1, len(public)):
            render = self.render(keys=taps(0, *["pagedown"] * count), seconds=0.1 * count, fps=1)
            self.assertEqual(render["scene"], public[count % len(public)])

    def test_scenes_change_through_a_fade_to_the_ground(self):
        render = self.render(seconds=1.5, fps=20, output="frames",
                             settings={**THREE, "show.duration": 1})
        brightest = [max(map(max, picture.rows)) for picture in render.pictures]
        self.assertEqual(brightest[24], 0x18)
        self.assertEqual(brightest[20:25], sorted(set(brightest[20:25]), reverse=True))
        self.assertEqual(brightest[24:28], sorted(set(brightest[24:28])))

    def test_one_scene_stays_for_good(self):
        self.assertEqual(self.where("0.5 pagedown", 4, {"show.duration": 1}, scene="sandbox"),
                         ("sandbox", "attract"))

    def test_a_key_takes_over_and_holds_the_playlist(self):
        for key in ("left", "enter"):
            self.assertEqual(self.where(f"0.5 {key}", 4, {"show.duration": 1}),
                             ("bounce", "playing"))

    def test_without_attract_nothing_moves_on_or_resets(self):
        settings = {"show.attract": "off", "show.duration": 1, "show.idle": 1}
        self.assertEqual(self.where("0.5 space", 5, settings), ("bounce", "paused"))

    def test_page_keys_change_the_scene_either_way(self):
        self.assertEqual(self.where("0.1 pagedown")[0], "gas")
        self.assertEqual(self.where("0.1 pageup")[0], "sandbox")


class Pausing(Case):
    def simulated(self, keys):
        return self.render("bounce", keys=keys, seconds=2)["simulated_seconds"]

    def test_space_pauses_and_space_or_enter_resumes(self):
        self.assertAlmostEqual(self.simulated("0.5 space"), 0.5)
        self.assertAlmostEqual(self.simulated("0.5 space\n1.5 space"), 1)
        self.assertAlmostEqual(self.simulated("0.5 space\n1.5 enter"), 1)

    def test_the_full_stop_steps_one_frame(self):
        self.assertAlmostEqual(self.simulated(taps(0.5, "space", "dot", "dot")), 0.5 + 2 / 60)

    def test_r_starts_again_once_the_fade_is_down(self):
        self.assertAlmostEqual(self.simulated("1 r"), 0.8, delta=0.01)

    def test_time_stands_still_under_the_help(self):
        self.assertAlmostEqual(self.simulated("0.5 f1\n1.5 a"), 1)

    def test_f3_shows_the_rates_and_hides_them_again(self):
        plain, shown, hidden = (
            self.render("bounce", keys="0.1 space\n" + keys, size="640x480", output="last").picture
            for keys in ("", "0.5 f3", "0.5 f3\n0.7 f3"))
        self.assertNotEqual(plain, shown)
        self.assertEqual(plain, hidden)

    def test_a_key_shows_in_the_next_frame(self):
        frames = self.render("bounce", keys="0 space\n0.505 f1", seconds=0.55,
                             output="frames").pictures
        self.assertEqual(frames[29], frames[30])
        self.assertNotEqual(frames[30], frames[31])


class Gallery(ShowCase):
    def test_escape_opens_it(self):
        self.assertEqual(self.where("0.1 esc")[1], "gallery")

    def test_arrows_choose_and_enter_opens(self):
        for arrows, expected in ((["right"], ("gas", "form")), (["left"], ("sandbox", "playing")),
                                 (["down"], ("sandbox", "playing")),
                                 (["down", "up"], ("bounce", "playing"))):
            self.assertEqual(self.where(taps(0.1, "esc", *arrows, "enter")), expected)

    def test_a_right_to_left_language_mirrors_it(self):
        self.assertEqual(self.where(taps(0.1, "esc", "left", "enter"), 1,
                                    {"show.language": "fa"})[0], "gas")


class Idleness(ShowCase):
    IDLE = {"show.idle": 12}

    def test_the_show_resets_on_time(self):
        self.assertEqual(self.where("1 space", 12.9, self.IDLE)[1], "paused")
        self.assertEqual(self.where("1 space", 13.1, self.IDLE)[1], "attract")

    def test_any_key_cancels_the_countdown(self):
        self.assertEqual(self.where("1 space\n12 a", 20, self.IDLE)[1], "paused")

    def test_a_stuck_key_is_not_activity(self):
        self.assertEqual(self.where("1 left down", 13.1, self.IDLE)[1], "attract")

    def test_the_last_ten_seconds_are_counted_on_screen(self):
        frames = self.render("bounce", keys="0 space", seconds=4, fps=2, settings=self.IDLE,
                             output="frames").pictures
        self.assertEqual(frames[1], frames[3])
        self.assertNotEqual(frames[3], frames[5])
        self.assertNotEqual(frames[5], frames[7])

    def test_what_visitors_changed_is_dropped(self):
        keys = taps(0.1, "esc", "down", "down", "3", "enter")
        for seconds, columns in ((2, 3), (13, 16)):
            render = self.render("gas", keys=keys, seconds=seconds, settings=self.IDLE, fps=1,
                                 kiosk=True)
            self.assertEqual(render["balls"], columns * 9)


class Quitting(Case):
    CTRL_C = "0.5 leftctrl down\n0.5 c\n0.6 leftctrl up"

    def ended(self, keys, **options):
        render = self.render(keys=keys, seconds=3, settings=THREE, fps=10, **options)
        return render["seconds"], render["state"]

    def test_q_end_and_ctrl_c_exit_at_once(self):
        for keys in ("0.5 q", "0.5 end", self.CTRL_C):
            self.assertEqual(self.ended(keys)[0], 0.5)

    def test_c_alone_does_not(self):
        self.assertEqual(self.ended("0.5 c")[0], 3)

    def test_escape_goes_back_through_the_form_and_the_gallery(self):
        playing = taps(0.1, "esc", "right", "enter", "enter", "enter")
        for count, expected in enumerate(((3, "playing"), (3, "form"), (3, "gallery"))):
            self.assertEqual(self.ended(playing + taps(1, *["esc"] * count)), expected)
        self.assertEqual(self.ended(playing + taps(1, "esc", "esc", "esc"))[0], 1.2)

    def test_with_one_scene_there_is_no_gallery(self):
        self.assertEqual(self.ended("0.5 esc", scene="bounce")[0], 0.5)

    def test_under_kiosk_they_only_go_back_and_end_in_attract(self):
        for keys in ("0.5 q", "0.5 end", "0.5 esc", self.CTRL_C):
            self.assertEqual(self.ended(keys, kiosk=True), (3, "gallery"))
            self.assertEqual(self.ended(keys + "\n1.5 q", kiosk=True), (3, "attract"))
        self.assertEqual(self.ended(taps(0.1, "left", "q", "q", "q"), kiosk=True, scene="bounce"),
                         (3, "attract"))
