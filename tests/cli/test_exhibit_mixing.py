"""The mixing exhibit: who crosses first, and how far chance strays from a half."""
import math
from collections import defaultdict
from statistics import fmean

from carom import taps
from laws import SEEDS, Exhibit


class Mixing(Exhibit):
    scene = "mixing"

    def test_shut_doors_let_nothing_through(self):
        readings = self.play(30).readings
        self.assertEqual((readings["light_crossed"], readings["heavy_crossed"]), (0, 0))

    def test_shutting_the_doors_keeps_the_shares_as_they_are(self):
        keys = "0 enter\n5 enter\n"
        soon, late = (self.play(seconds, keys).readings for seconds in (6, 30))
        self.assertGreater(soon["light_crossed"], 5)
        for name in "light_crossed", "heavy_crossed":
            self.assertEqual(soon[name], late[name])

    def test_the_light_gas_crosses_first(self):
        # Until collisions matter, the rates are as the speeds: 4 to 1 for masses of 1 to 16.
        for seed in SEEDS:
            readings = self.play(1, "0 enter\n", seed, count=5120, cover=0.1,
                                 mass_ratio=16).readings
            self.assert_near(readings["light_crossed"] / readings["heavy_crossed"], 4, 0.35)

    def test_the_left_share_strays_by_one_over_twice_the_root_of_the_count(self):
        for seed in SEEDS:
            count = (10, 40, 160)[seed % 3]
            render = self.play(4000, "0 enter\n", seed, count=count, cover=1, mass_ratio=2,
                               options={"trace": True, "every": 8})
            looks = defaultdict(list)
            for row in render.trace:
                looks[row.frame].append(row.x < 800)
            spread = math.sqrt(fmean((fmean(look) - 0.5) ** 2 for look in looks.values()))
            self.assert_near(spread, 1 / (2 * math.sqrt(count)), 0.12)
            self.assert_obeys(render, "spread", 0.1)

    def test_the_arrows_double_and_halve_and_start_the_gases_apart(self):
        readings = self.play(9, "0 enter\n5 enter\n" + taps(6, "left", "left", "up")).readings
        self.assertEqual([readings[name] for name in ("balls", "mass_ratio", "light_crossed")],
                         [80, 16, 0])
        for key, name, limit in (("left", "balls", 10), ("right", "balls", 5120),
                                 ("up", "mass_ratio", 16), ("down", "mass_ratio", 1)):
            self.assertEqual(self.play(1.2, taps(0, *[key] * 10)).readings[name], limit)

    def test_held_and_mashed_keys_stay_within_bounds(self):
        for render in self.abuse(count=40, cover=20):
            self.assertTrue(10 <= render["balls"] <= 5120)

    def test_each_key_shows_in_the_next_frame(self):
        self.assert_answers_at_once("up", "down", "left", "right", "enter")

    def test_the_manual(self):
        self.assert_manual_holds(0.25)
