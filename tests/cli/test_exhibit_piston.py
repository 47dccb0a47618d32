"""The piston exhibit: the equation of state, freezing, and the shock."""
from carom import taps
from laws import SEEDS, Exhibit, hold


class Piston(Exhibit):
    scene = "piston"

    def test_pressure_is_on_the_published_curve_up_to_half_cover(self):
        # The walls add about 1.7% at half cover with 5,000 balls. A steady push would add as much
        # again by the sound that it leaves ringing, so the piston is eased in by taps.
        self.assert_obeys(self.play(8, count=5000), "z", 0.04)
        for seed in SEEDS:
            render = self.play(24, taps(0, *["right"] * 40, gap=0.5), seed, count=5000)
            self.assertAlmostEqual(render.readings["cover"], 50, delta=0.2)
            self.assert_near(render.readings["z_theory"], 4.10636, 0.01)
            self.assert_obeys(render, "z", 0.04)

    def test_crystals_grow_only_past_70_percent_and_melt_again(self):
        for seed in SEEDS:
            fluid = self.play(24, hold("right", 0, 17), seed, count=800).readings
            self.assertTrue(63 < fluid["cover"] < 67, fluid)
            self.assertLess(fluid["crystalline"], 10)
            solid = self.play(34, hold("right", 0), seed, count=800).readings
            self.assertAlmostEqual(solid["cover"], 77, delta=0.5)
            self.assertGreater(solid["crystalline"], 60)
        melted = self.play(42, hold("right", 0, 32) + hold("left", 32), count=800).readings
        self.assertLess(melted["crystalline"], 1)

    def test_a_slow_squeeze_books_its_work_and_lets_it_out_as_heat(self):
        render = self.play(15, hold("right", 0), count=800)
        self.assert_near(render["energy"], render["energy_start"], 0.06)
        # The integral of Z over the logarithm of the cover, from 34% to 61%, is 2.24. An
        # endlessly slow push would take that many kT a ball, and any other takes more.
        self.assertTrue(2.24 < render["work"] / render["energy_start"] < 2.8)

    def test_the_shock_packs_the_gas_as_rankine_and_hugoniot_say(self):
        for seed in SEEDS:
            render = self.play(2.2, "0.2 enter\n", seed, count=5000)
            self.assert_obeys(render, "shock_jump", 0.05)
            self.assertGreater(render.readings["shock_jump"], 1.35)
            self.assertEqual(render["heat"], 0)

    def test_the_trace_shows_the_same_shock_with_still_gas_ahead(self):
        render = self.play(1, "0 enter\n", count=5000, options={"trace": True})

        def slab(left, right):
            rows = [row for row in render.frame() if left <= row.x < right]
            return len(rows) / (right - left), sum(row.vx for row in rows) / len(rows)

        (behind, flow), (ahead, calm) = slab(350, 750), slab(1100, 1500)
        self.assert_near(behind / ahead, render.readings["shock_jump_theory"], 0.05)
        self.assert_near(flow, 250, 0.05)
        self.assertLess(abs(calm), 12)

    def test_a_fast_push_held_for_ever_stalls_and_then_reaches_the_stop(self):
        keys = "0 up\n" + hold("right", 0.1)
        self.assertLess(self.play(4, keys, count=600).readings["cover"], 70)
        self.assertAlmostEqual(self.play(20, keys, count=600).readings["cover"], 77, delta=1)

    def test_pumping_cannot_heat_the_gas_without_limit(self):
        keys = "0 up\n" + "".join(hold("right", start + 0.1, start + 2) +
                                  hold("left", start + 2, start + 3) for start in range(0, 60, 3))
        render = self.play(60, keys, count=300)
        self.assertLess(render["energy"], 60 * render["energy_start"])

    def test_held_and_mashed_keys_stay_within_bounds(self):
        for render in self.abuse(count=300):
            self.assertTrue(33.99 < render.readings["cover"] < 77.01)

    def test_each_key_shows_in_the_next_frame(self):
        self.assert_answers_at_once("up", "right", "enter")

    def test_the_manual(self):
        self.assert_manual_holds(0.1)
