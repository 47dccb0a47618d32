"""The heat exhibit: Maxwell's law, the ledger of heat, and the pressure gauge."""
import math
from statistics import fmean

from laws import SEEDS, Exhibit, hold


def squared_speeds(rows):
    return [row.vx ** 2 + row.vy ** 2 for row in rows]


class Heat(Exhibit):
    scene = "heat"

    def test_speeds_settle_on_maxwells_law_after_heating(self):
        for seed in SEEDS:
            render = self.play(75, hold("up", 0, 6), seed, count=1000, options={"trace": True})
            start = squared_speeds(render.frame(0))
            self.assertAlmostEqual(min(start), max(start), msg="the law was put in by hand")
            squares = squared_speeds(row for row in render.trace if row.time > 20)
            mean = fmean(squares)
            self.assertAlmostEqual(fmean(map(math.sqrt, squares)) ** 2 / mean, math.pi / 4,
                                   delta=0.003)
            self.assertAlmostEqual(fmean(s * s for s in squares) / mean ** 2, 2, delta=0.03)

    def test_the_gauge_tells_a_gas_that_has_not_settled(self):
        for name in "mean_speed_ratio", "fourth_moment_ratio":
            self.assert_near(self.play(0.01, count=2000).readings[name], 1, 0.05)
            self.assert_obeys(self.play(5, count=2000), name, 0.06)

    def test_energy_changes_by_the_heat_booked_and_by_nothing_else(self):
        for seed in SEEDS:
            idle = self.play(5, None, seed, count=500)
            self.assertEqual(idle["heat"], 0)
            for key, least, most in ("up", 4, 27), ("down", 0.3, 0.8):
                render = self.play(8, hold(key, 0), seed, count=500, options={"trace": True})
                energy = sum(squared_speeds(render.frame())) / 2
                self.assertEqual(render["work"], 0)
                self.assert_near(render["energy_start"] + render["heat"], energy, 1e-11)
                self.assertTrue(least < energy / render["energy_start"] < most)

    def test_a_floor_left_on_brings_the_gas_to_its_own_temperature(self):
        render = self.play(60, hold("up", 0), count=1000)
        self.assert_near(render.readings["temperature"], 360 ** 2 / 100, 0.15)

    def test_pressure_follows_temperature_and_count(self):
        pressures = []
        for keys in None, hold("up", 0, 4), hold("up", 0, 4) + hold("right", 5, 9):
            render = self.play(20, keys, count=2000)
            self.assert_obeys(render, "pressure", 0.12)
            pressures.append(render.readings["pressure"])
        self.assertGreater(pressures[1], 3 * pressures[0])
        self.assertGreater(pressures[2], 1.5 * pressures[1])

    def test_following_a_ball_changes_nothing(self):
        self.assertEqual(self.play(3, "1 enter\n", count=400)["state_hash"],
                         self.play(3, count=400)["state_hash"])

    def test_held_and_mashed_keys_stay_within_bounds(self):
        for render in self.abuse(count=400):
            self.assertTrue(40 <= render["balls"] <= 600)
            self.assertTrue(10 < render.readings["temperature"] < 1700)

    def test_the_followed_ball_is_never_taken_out(self):
        self.assertEqual(self.play(9, "0 enter\n" + hold("left", 0), count=400)["balls"], 40)

    def test_each_key_shows_in_the_next_frame(self):
        self.assert_answers_at_once("up", "down", "left", "right", "enter")

    def test_the_manual(self):
        self.assert_manual_holds(0.15)
