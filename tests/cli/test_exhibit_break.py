"""break: collisions grow as the time to the power 1.5, and the blast is round."""
import math

from laws import SEEDS, Exhibit, hold


class Break(Exhibit):
    scene = "break"

    def fire(self, seconds, seed=1, keys="", **options):
        return self.play(seconds + 1, keys + "1 enter\n", seed, count=20000, **options)

    def test_collisions_grow_as_the_time_to_the_power_one_and_a_half(self):
        for seed in SEEDS:
            early, late = self.fire(0.25, seed), self.fire(3.5, seed)
            self.assertEqual(late["wall_hits"], 0)
            exponent = math.log(late["collisions"] / early["collisions"]) / math.log(3.5 / 0.25)
            self.assertAlmostEqual(exponent, 1.5, delta=0.15)
            self.assertAlmostEqual(late.readings["exponent"], 1.5, delta=0.15)

    def test_the_blast_is_round_and_lies_where_it_was_aimed(self):
        render = self.fire(2, keys=hold("left", 0, 0.7), options={"trace": True, "every": 9})
        moving = [ball for ball in render.frame() if ball.vx or ball.vy]
        self.assertEqual(len(moving), render.readings["moving"])
        across, down = [ball.x for ball in moving], [ball.y for ball in moving]
        self.assert_near(max(across) - min(across), max(down) - min(down), 0.1)
        self.assertAlmostEqual((max(across) + min(across)) / 2, 490, delta=80)

    def test_nothing_moves_before_the_shot(self):
        render = self.play(3, count=5000)
        self.assertEqual((render["energy"], render.readings["exponent"]), (0, None))

    def test_the_fourth_shot_lays_a_fresh_table(self):
        keys = "".join(f"{0.1 * i} enter\n" for i in range(4))
        render = self.render("break", keys=keys, fps=1)
        self.assertEqual((render.readings["shots"], render["energy"]), (0, 0))

    def test_no_key_breaks_it(self):
        # Mashing Enter starts the scene again, and its clock with it.
        self.keeps_time = False
        for render in self.abuse(count=5000):
            self.assertEqual(render["balls"], 5000)
            self.assertLessEqual(render.readings["shots"], 3)

    def test_each_key_answers_at_once(self):
        self.assert_answers_at_once("enter", "left", "up")

    def test_a_full_screen_has_fifty_thousand_balls(self):
        self.assertEqual(self.play(0, options={"size": "1920x1080"})["balls"], 50000)

    def test_the_manual(self):
        self.assert_manual_holds(0.05)
