"""The sky exhibit: the barometric law, at one temperature."""
import math
from statistics import fmean

from laws import SEEDS, Exhibit, hold

HEIGHT, GRAVITY, KT = 900, 200, 90000


def mean_height(mass, gravity=GRAVITY, kt=KT):
    x = mass * gravity * HEIGHT / kt
    return 1 / x - 1 / math.expm1(x)


class Sky(Exhibit):
    scene = "sky"

    def test_each_gas_thins_with_height_by_its_own_mass(self):
        # Gravity makes the gas over four times denser at the ground than on average, and it is
        # there that the cover must be small.
        for seed in SEEDS:
            render = self.play(700, None, seed, count=200, cover=0.1,
                               options={"trace": True, "every": 2})
            for mass in 1, 3:
                rows = [row for row in render.trace if row.mass == mass and row.time > 40]
                heights = [(HEIGHT - row.y - row.radius) / HEIGHT for row in rows]
                self.assert_near(fmean(heights), mean_height(mass), 0.03)
                # An exponential falls by the same factor over each equal step.
                step = KT / (mass * GRAVITY * HEIGHT) / 2
                layers = [sum(i * step <= h < (i + 1) * step for h in heights) for i in range(3)]
                for lower, upper in zip(layers, layers[1:]):
                    self.assert_near(upper / lower, math.exp(-0.5), 0.06)
                for part in ([row for row, h in zip(rows, heights) if (h > 2 * step) == high]
                             for high in (False, True)):
                    self.assert_near(fmean(mass * (row.vx ** 2 + row.vy ** 2) / 2 for row in part),
                                     KT, 0.04)

    def test_the_gauges_follow_gravity_and_warmth(self):
        for keys, gravity, warmth in (hold("right", 0), 2, 300), (hold("up", 0), 1, 700):
            render = self.play(160, keys, count=600, cover=0.1)
            self.assertEqual(render.readings["gravity"], gravity)
            self.assert_near(render.readings["heavy_temperature"], warmth, 0.06)
            self.assert_near(render.readings["light_height"],
                             mean_height(1, gravity * GRAVITY, KT * warmth / 300), 0.06)
            for name in "light_height", "heavy_height":
                self.assert_obeys(render, name, 0.05)

    def test_without_gravity_the_air_is_even(self):
        readings = self.play(240, "0 enter\n", count=400).readings
        self.assert_near(readings["heavy_height"], 0.5, 0.04)
        self.assert_near(readings["summit"], 100, 0.1)

    def test_held_and_mashed_keys_stay_within_bounds(self):
        for render in self.abuse(count=300):
            self.assertEqual(render["balls"], 300)
            self.assertTrue(140 < render.readings["temperature"] < 1200)
            self.assertGreater(render.readings["heavy_height"], 0.04)

    def test_each_key_shows_in_the_next_frame(self):
        self.assert_answers_at_once("up", "down", "left", "right", "enter")

    def test_the_manual(self):
        self.assert_manual_holds(0.1)
