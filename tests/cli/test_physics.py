"""The solver, as seen through `carom render`."""
from carom import Case

TABLE = {"sandbox.gravity": 300, "sandbox.wall": "200 500 700 650",
         "sandbox.ball": ["1000 600 0 0 60 fixed", "400 200 90 0 120 400"],
         "sandbox.fill": "1500 6 1 250", "theme.overlay": "off"}


class Physics(Case):
    def test_the_frame_rate_changes_no_bit(self):
        renders = [self.render("sandbox", seconds=2, settings=TABLE, fps=fps, seed=1)
                   for fps in (30, 60, 144)]
        self.assertEqual(len({render["frames"] for render in renders}), 3)
        self.assertEqual(len({render["state_hash"] for render in renders}), 1)
        self.assertGreater(renders[0]["collisions"], 10000)
        self.assert_exact(renders[0], 1e-12)
        other = self.render("sandbox", seconds=2, settings=TABLE, seed=2)
        self.assertNotEqual(other["state_hash"], renders[0]["state_hash"])

    def test_a_jam_slows_time_while_the_frames_go_on(self):
        render = self.render("sandbox", seconds=0.1, settings={
            "sandbox.width": 32, "sandbox.height": 18, "sandbox.fill": "130 1 1 100000"})
        self.assertEqual(render["frames"], 7)
        self.assertTrue(0 < render["simulated_seconds"] < 0.05)
        self.assert_exact(render, 1e-12)

    def test_a_row_from_wall_to_wall_does_not_stop_time(self):
        render = self.render("sandbox", settings={
            "sandbox.width": 100,
            "sandbox.ball": [f"{10 + 20 * i} 50 {100 * (i == 0)} 0 10 1" for i in range(5)]})
        self.assertEqual(render["simulated_seconds"], 1)
        self.assert_exact(render, 1e-12)
