"""rewind: reversed balls go back to where they began, unless an error has time to grow."""
import math

from laws import SEEDS, Exhibit

START = 2.5


class Rewind(Exhibit):
    scene = "rewind"
    keeps_time = False

    def there_and_back(self, seconds, seed=1, keys="", **options):
        return self.play(START + 2 * seconds + 1, f"{keys}{START + seconds} enter\n", seed,
                         count=3000, **options)

    def test_the_balls_return_after_twelve_collisions_each(self):
        for seed in SEEDS:
            render = self.there_and_back(10.8, seed, options={"trace": True, "every": 99})
            self.assertGreaterEqual(render.readings["reversed_after"], 12)
            home = [math.dist(first[3:5], last[3:5]) < first.radius
                    for first, last in zip(render.frame(0), render.frame())]
            self.assertGreaterEqual(sum(home), 0.99 * 3000)
            self.assertAlmostEqual(render.readings["returned"], 100 * sum(home) / 3000)

    def test_a_tiny_error_loses_the_way_back(self):
        for seed in SEEDS:
            self.assertLess(self.there_and_back(10, seed, "12 left\n").readings["returned"], 5)

    def test_so_does_rounding_after_too_long(self):
        self.assertLess(self.there_and_back(25).readings["returned"], 5)

    def test_the_ink_spreads_as_enskog_has_it(self):
        for seed in SEEDS:
            render = self.play(START + 10, seed=seed, count=3000)
            self.assert_obeys(render, "distance", 0.06)
            self.assert_near(render.readings["collisions_each"], 12, 0.06)

    def test_the_story_returns_once_and_then_fails(self):
        first, second = (self.play(seconds, attract=True).readings for seconds in (24, 39))
        self.assertGreaterEqual(first["returned"], 99)
        self.assertLess(second["returned"], 10)

    def test_no_key_breaks_it(self):
        for render in self.abuse(count=1000):
            self.assert_near(render["energy"], render["energy_start"], 1e-9)
            self.assertGreaterEqual(render.readings["clock"], 0)

    def test_each_key_answers_at_once(self):
        self.assert_answers_at_once("enter", "left", "up")

    def test_the_manual(self):
        self.assert_manual_holds(0.04)
