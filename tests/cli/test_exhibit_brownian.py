"""brownian: the grain has a molecule's energy, and its flight turns into a random walk."""
from laws import SEEDS, Exhibit, hold


class Brownian(Exhibit):
    scene = "brownian"

    def test_the_grain_has_the_energy_of_a_molecule_and_walks_at_random(self):
        # Over 150 s the energy scatters by 4% from seed to seed, and the long exponent by 0.06.
        for seed in SEEDS:
            render = self.play(150, seed=seed, count=600)
            self.assert_obeys(render, "energy_ratio", 0.15)
            self.assert_obeys(render, "short_exponent", 0.03)
            self.assert_obeys(render, "long_exponent", 0.3)

    def test_so_has_the_smallest_grain(self):
        render = self.play(60, hold("down", 0), count=600)
        self.assertEqual(render.readings["size"], 3)
        self.assert_obeys(render, "energy_ratio", 0.15)

    def test_the_grain_grows_without_adding_energy_or_losing_a_molecule(self):
        render = self.play(8, hold("up", 0), count=600, options={"trace": True, "every": 99})
        radii = [ball.radius for ball in render.frame()]
        self.assertEqual(len(radii), 601)
        self.assertAlmostEqual(max(radii) / min(radii), 16)
        self.assert_near(render["energy"], render["energy_start"], 1e-9)

    def test_hiding_the_molecules_changes_only_the_picture(self):
        shown, hidden = (self.play(2, keys, options={"output": "last"})
                         for keys in (None, "0 enter"))
        self.assertEqual(shown["state_hash"], hidden["state_hash"])
        blue = [sum(row[x + 2] > row[x] + 30 for row in picture.rows for x in range(0, 960, 3))
                for picture in (shown.picture, hidden.picture)]
        self.assertGreater(blue[0], 2000)
        self.assertEqual(blue[1], 0)

    def test_no_key_breaks_it(self):
        for render in self.abuse(count=300):
            self.assertEqual(render["balls"], 301)

    def test_each_key_answers_at_once(self):
        self.assert_answers_at_once("enter", "left", "up")

    def test_the_manual(self):
        self.assert_manual_holds(0.3)
