"""gas: its form, its lattice and its collisions."""
from math import hypot, sqrt

from carom import run, taps
from classic import GROUND, ClassicCase, differences

START = taps(0, "enter", "enter")


def typed(*values):
    """The keys that put a value in each field of the form, from the first down."""
    return [key for value in values for key in ("backspace",) * 3 + (*str(value), "down")]


class Form(ClassicCase):
    scene = "gas"

    def fill_in(self, *keys, **options):
        return self.play(taps(0, *keys), 0.1 * len(keys), trace=True, every=999, **options)

    def test_it_opens_on_its_rules_with_ok_and_cancel(self):
        self.assertEqual(self.play()["state"], "form")
        self.assert_shows("button.cancel", "Cancel")
        self.assert_shows("gas.rules", "The balls start on a grid, and only the first few move. "
                          "Collisions are perfectly elastic, so the energy never changes.")

    def test_the_defaults(self):
        self.assertIn("[gas]\nwidth = 960\nheight = 540\ncolumns = 16\nrows = 9\nenergy = 400\n"
                      "movers = 4\nradius = 16\ntick = 10\n", run("check", "/dev/null").stdout)

    def test_it_has_seven_fields_in_order(self):
        balls = self.fill_in(*typed(600, 200, 3, 2, 50, 1, 7), "enter").frame()
        self.assertEqual([(ball.x, ball.y, ball.radius) for ball in balls],
                         [(x, y, 7) for y in (150, 50) for x in (100, 300, 500)])
        self.assert_near([hypot(ball.vx, ball.vy) for ball in balls], [1000, 0, 0, 0, 0, 0])

    def test_the_tick_is_in_the_file_only(self):
        state = self.folder / "state.ini"
        self.fill_in(*["down", "right"] * 9, "enter", state=state, RADIUS=5)
        self.assertIn("radius", state.read_text())
        self.assertNotIn("tick", state.read_text())
        first = self.play(START, 0.1, trace=True, TICK=20).frame(0)[0]
        self.assertAlmostEqual(hypot(first.vx, first.vy), sqrt(200) * 50)

    def test_up_and_down_choose_and_left_and_right_change(self):
        render = self.fill_in("down", "down", "down", "right", "up", "left", "left", "enter")
        self.assertEqual(render["balls"], 14 * 10)

    def test_ok_and_cancel_both_save_for_next_time(self):
        for key in ("enter", "esc"):
            state = self.folder / f"{key}.ini"
            self.fill_in("down", "down", "left", key, state=state)
            self.assertEqual(self.fill_in("enter", state=state)["balls"], 15 * 9)

    def test_what_cannot_work_is_explained_and_neither_started_nor_saved(self):
        state = self.folder / "state.ini"
        for values, word, text in (
            ((960, 540, 31), "crowded_across",
             "The balls do not fit across: use fewer columns or a smaller radius."),
            ((960, 540, 2, 2, 400, 5), "too_many_movers", "There are more movers than balls."),
        ):
            keys = taps(0, *typed(*values), "enter")
            self.assertEqual(self.play(keys, 5, state=state)["state"], "form")
            self.assert_shows(f"gas.{word}", text, keys, 5)
            self.play(keys + "5 esc", 6, state=state)
            self.assertFalse(state.exists())

    def test_the_same_values_are_refused_in_a_file(self):
        path = self.write("carom.ini", "[gas]\nrows = 17\n")
        self.assert_refused(["check", path], "carom.ini:2:", "gas.rows = 17", "do not fit")


class Lattice(ClassicCase):
    scene = "gas"

    def test_it_is_still_centred_and_numbered_from_the_bottom_left(self):
        render = self.play("0 enter", 2, trace=True)
        self.assertEqual((render["state"], render["simulated_seconds"]), ("paused", 0))
        self.assertEqual([(ball.id, ball.x, ball.y, ball.radius, ball.mass)
                          for ball in render.frame()],
                         [(i + 1, 30 + 60 * (i % 16), 510 - 60 * (i // 16), 16, 1)
                          for i in range(144)])

    def test_the_colours_are_random(self):
        def colours(seed):
            picture = self.play("0 enter", size="960x540", output="last", seed=seed).picture
            return [picture[x, y - 13] for y in range(30, 540, 60) for x in range(30, 960, 60)]
        first = colours(1)
        self.assertEqual(len(set(first) - {GROUND}), 8)
        self.assertNotEqual(first, colours(2))

    def test_each_ball_has_its_own_number_centred_on_it(self):
        picture = self.play("0 enter", size="640x480", output="last", WIDTH=640, HEIGHT=480,
                            COLUMNS=4, ROWS=3, RADIUS=60).picture
        widths = []
        for x, y in ((80 + 160 * (i % 4), 400 - 160 * (i // 4)) for i in range(12)):
            ink = [(dx, dy) for dx in range(-48, 48) for dy in range(-32, 32)
                   if picture[x + dx, y + dy] != picture[x, y - 55]]
            across, down = zip(*ink)
            self.assert_near([min(across) + max(across), min(down) + max(down)], [-1, -1], 9)
            widths.append(max(across) - min(across))
        self.assertLess(max(widths[:9]), min(widths[9:]))

    def test_only_the_movers_move_each_with_its_share_of_the_energy(self):
        balls = self.play("0 enter", trace=True, MOVERS=5, ENERGY=90).frame()
        self.assert_near([hypot(ball.vx, ball.vy) for ball in balls], [600] * 5 + [0] * 139)
        self.assertEqual(len({ball.vx for ball in balls[:5]}), 5)


class Running(ClassicCase):
    scene = "gas"

    def test_enter_runs_space_pauses_and_escape_returns_to_the_form(self):
        for keys, state, simulated in (("", "playing", 3.9), ("1 space", "paused", 0.9),
                                       ("1 space\n2 enter", "playing", 2.9),
                                       ("1 esc", "form", 0.9)):
            render = self.play(START + keys, 4)
            self.assertEqual(render["state"], state)
            self.assertAlmostEqual(render["simulated_seconds"], simulated)

    def test_cancel_leaves(self):
        self.assertEqual(self.play("1 esc", 5)["seconds"], 1)

    def test_collisions_are_elastic_and_share_the_energy_out(self):
        render = self.play(START, 60)
        self.assert_exact(render, 1e-12)
        self.assert_near([render.readings["energy"], render.readings["moving"]], [400, 144])

    def test_a_crowd_does_not_break_it(self):
        render = self.play(START, 0.5, RADIUS=29.9, MOVERS=144)
        self.assertGreater(render["collisions"], 10000)
        self.assert_exact(render)

    def test_the_largest_ball_fits_the_largest_box(self):
        render = self.play(START, 5, output="frames", RADIUS=1000, WIDTH=8000, HEIGHT=8000,
                           COLUMNS=1, ROWS=1, MOVERS=1)
        self.assert_exact(render)
        self.assertTrue(differences(*render.pictures[-2:]))

    def test_attract_needs_no_form(self):
        render = self.render("gas", fps=1)
        self.assertEqual(render["state"], "attract")
        self.assertGreater(render["collisions"], 100)
