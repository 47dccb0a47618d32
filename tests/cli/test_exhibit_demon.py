"""Maxwell's demon: a gap in temperature from a door alone."""
from statistics import fmean

from laws import SEEDS, Exhibit, hold


def gap(render):
    return render.readings["right_temperature"] - render.readings["left_temperature"]


class Demon(Exhibit):
    scene = "demon"

    def assert_energy_is_fixed(self, render):
        self.assertEqual((render["work"], render["heat"]), (0, 0))
        self.assert_obeys(render, "energy", 1e-12)

    def test_the_demon_opens_a_gap_with_no_energy(self):
        for seed in SEEDS:
            early, late = (self.play(seconds, "0 right\n", seed, options={"trace": True})
                           for seconds in (6, 25))
            self.assertTrue(30 < gap(early) < gap(late) - 60, (gap(early), gap(late)))
            self.assertGreater(late.readings["decisions"], early.readings["decisions"])
            self.assert_energy_is_fixed(late)
            right = [(row.vx ** 2 + row.vy ** 2) / 2 for row in late.frame() if row.x > 800]
            self.assert_near(fmean(right) / 220 ** 2 * 300, late.readings["right_temperature"],
                             1e-9)

    def test_the_gap_lasts_behind_a_shut_door_and_decays_through_an_open_one(self):
        for seed in SEEDS:
            keys = "0 right\n25 left\n"
            opened = gap(self.play(26, keys, seed))
            self.assertGreater(opened, 180)
            self.assertAlmostEqual(gap(self.play(60, keys, seed)), opened)
            render = self.play(200, keys + hold("enter", 26), seed, options={"trace": True})
            self.assert_energy_is_fixed(render)
            # At any one moment chance leaves a gap of about 45 degrees, so many are averaged.
            left, right = (fmean(row.vx ** 2 + row.vy ** 2 for row in render.trace
                                 if row.time > 60 and (row.x > 800) == side) for side in (0, 1))
            self.assert_near(right, left, 0.15)

    def test_the_door_stays_shut_until_the_visitor_opens_it(self):
        idle = self.play(20)
        self.assertAlmostEqual(gap(idle), 0)
        self.assertEqual(idle.readings["decisions"], 0)
        self.assertEqual(self.play(20, "1 enter\n" + hold("enter", 3, 9)).readings["decisions"], 4)

    def test_taking_over_an_open_door_shuts_it(self):
        soon, late = (self.play(seconds, "29 up\n", attract=True) for seconds in (30, 50))
        self.assertAlmostEqual(gap(soon), gap(late))

    def test_no_threshold_empties_a_room(self):
        for key in "up", "down":
            render = self.play(300, "0 right\n" + hold(key, 0.1), options={"trace": True,
                                                                           "every": 300})
            self.assertTrue(0 < sum(row.x < 800 for row in render.frame()) < 160, key)

    def test_held_and_mashed_keys_stay_within_bounds(self):
        for render in self.abuse():
            self.assert_energy_is_fixed(render)
            self.assertTrue(150 <= render.readings["threshold"] <= 500)

    def test_each_key_shows_in_the_next_frame(self):
        self.assert_answers_at_once("up", "down", "right", "enter")

    def test_the_manual(self):
        self.assert_manual_holds(0.25)
