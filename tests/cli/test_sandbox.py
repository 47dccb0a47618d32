"""The [sandbox] section, its errors and limits, and the five examples."""
import random
import re
import subprocess
from itertools import combinations
from math import dist, hypot, inf, pi

from carom import FULL, PROGRAM, ROOT, Case, run

EXAMPLES = ("cradle", "pi", "pinball", "pool", "sinai")


class SandboxCase(Case):
    def table(self, *lines, seconds=1, fps=1, **options):
        config = "[theme]\noverlay = off\n[sandbox]\n" + "\n".join(lines)
        return self.render("sandbox", config=config, seconds=seconds, fps=fps, trace=True,
                           **options)

    def assert_motion(self, ball, *wanted):
        for got, value in zip((ball.x, ball.y, ball.vx, ball.vy), wanted):
            self.assertAlmostEqual(got, value, 7, ball)


class Layout(SandboxCase):
    def test_the_box_is_1600_by_900_with_no_gravity(self):
        render = self.table("ball = 1490 790 100 100 10 2", seconds=2)
        self.assert_motion(render.frame()[0], 1490, 790, -100, -100)
        self.assertEqual((render["wall_hits"], render["wall_impulse"]), (2, 800))

    def test_gravity_points_down_and_energy_counts_from_the_floor(self):
        render = self.table("width = 50", "height = 200", "gravity = 100", "ball = 25 20 0 0 5 3")
        self.assert_motion(render.frame()[0], 25, 70, 0, 100)
        self.assertAlmostEqual(render["energy"], 3 * 100 * 180)

    def test_it_runs_from_time_0_with_attract_on_or_off(self):
        for attract in ("on", "off"):
            render = self.table("ball = 100 100 50 0 10 1", settings={"show.attract": attract})
            self.assert_motion(render.frame()[0], 150, 100, 50, 0)

    def test_unequal_masses(self):
        heavy, light = self.table("ball = 100 100 100 0 10 3", "ball = 220 100 0 0 10 1",
                                  seconds=2).frame()
        self.assert_motion(heavy, 250, 100, 50, 0)
        self.assert_motion(light, 370, 100, 150, 0)

    def test_a_fixed_ball_stands_against_blows_and_gravity(self):
        _, fixed = self.table("gravity = 50", "ball = 300 100 0 0 10 1e6",
                              "ball = 300 300 0 0 40 fixed", seconds=5).frame()
        self.assert_motion(fixed, 300, 300, 0, 0)
        self.assertEqual(fixed.mass, inf)

    def test_a_wall_is_solid_on_both_sides_and_at_its_ends(self):
        starts = ((390, 300, 100, 0), (610, 400, -100, 0), (500, 90, 0, 100), (500, 610, 0, -100))
        render = self.table("wall = 500 200 500 500", seconds=2,
                            *("ball = {} {} {} {} 10 1".format(*start) for start in starts))
        for ball, (x, y, vx, vy) in zip(render.frame(), starts):
            self.assert_motion(ball, x, y, -vx, -vy)

    def test_walls_make_a_box_of_any_shape(self):
        render = self.table("wall = 0 900 800 0", "wall = 800 0 1600 900", "gravity = 200",
                            *(f"ball = {x} 800 {x} -500 20 1" for x in range(300, 1400, 100)),
                            seconds=20)
        self.assertTrue(all(row.y > abs(row.x - 800) * 9 / 8 for row in render.trace))
        self.assert_exact(render)

    def test_balls_are_numbered_in_the_order_given(self):
        lines = ("fill = 2 5 1 0", "ball = 80 450 0 0 7 1", "fill = 1 90 1 0", "ball = 9 9 0 0 3 1")
        self.assertEqual([(ball.id, ball.radius) for ball in self.table(*lines).frame()],
                         list(enumerate((5, 5, 7, 90, 3), 1)))

    def test_a_fill_is_all_over_the_box_at_one_speed_in_any_direction(self):
        balls = self.table("fill = 200 10 2.5 70", seconds=0).frame()
        self.assertEqual({(round(hypot(ball.vx, ball.vy), 9), ball.radius, ball.mass)
                          for ball in balls}, {(70, 10, 2.5)})
        self.assertEqual(len({(ball.x // 400, ball.y // 300) for ball in balls}), 12)
        self.assertEqual(len({(ball.vx > 0, ball.vy > 0) for ball in balls}), 4)

    def test_equal_balls_fill_70_percent_of_the_box(self):
        for count in (40, 3000):
            radius = (0.7 * 1600 * 900 / (count * pi)) ** 0.5
            render = self.table(f"fill = {count} {radius} 1 50", seconds=0.1)
            self.assertEqual(render["balls"], count)
            self.assert_exact(render)

    def test_colours_are_given_or_taken_from_the_palette_in_turn(self):
        render = self.table("width = 320", "height = 240", "ball = 20 20 0 0 9 1 #12ab34",
                            "fill = 2 9 1 0 #FF00FF", "fill = 16 9 1 0", output="last")
        colours = [render.picture[ball.x, ball.y] for ball in render.frame()]
        self.assertEqual(colours[:3], [0x12ab34, 0xff00ff, 0xff00ff])
        self.assertEqual((len(set(colours[3:])), colours[3:11]), (8, colours[11:]))

    def test_trails_follow_the_first_balls(self):
        picture = self.table("width = 320", "height = 240", "trails = 1", "ball = 20 60 200 0 9 1",
                             "ball = 20 180 200 0 9 1", output="last").picture
        self.assertEqual([picture[150, y] == picture[150, 120] for y in (60, 180)], [False, True])

    def test_it_starts_again_only_while_nobody_plays(self):
        for keys, simulated in ((None, 0.8), ("1 left", 3)):
            render = self.table("again = 2", seconds=3, keys=keys)
            self.assertAlmostEqual(render["simulated_seconds"], simulated, delta=0.02)

    def test_an_empty_table_is_fine(self):
        self.assertEqual(self.table("fill = 0 1 1 1", "trails = 8")["balls"], 0)


class Errors(Case):
    def assert_last_line_refused(self, lines, *phrases):
        path = self.write("table.ini", "\n".join(["[sandbox]", *lines]))
        self.assert_refused(["check", path], f"table.ini:{len(lines) + 1}:", *phrases)

    def test_what_cannot_be_laid_out_names_its_line(self):
        for *lines, phrase in (
            ("ball = 50 50 0 0 10 1", "ball = 69 50 0 0 10 1", "overlaps the ball at 50 50"),
            ("wall = 0 50 90 50", "ball = 50 55 0 0 10 1", "overlaps the wall at 0 50"),
            ("ball = 1595 50 0 0 10 1", "not wholly inside the box of 1600 by 900"),
            ("ball = 50 -50 0 0 10 fixed", "not wholly inside"),
            ("wall = 0 0 1700 0", "not inside the box"),
            ("fill = 10 5 1 1", "fill = 5000 10 1 1", "do not fit"),
            ("fill = 1 451 1 1", "do not fit"),
        ):
            self.assert_last_line_refused(lines, phrase)

    def test_a_faulty_line_names_its_field(self):
        for line, phrase in (
            ("ball = 50 50 0 0 10", "MASS"), ("ball = 50 50 0 0 0 1", "RADIUS"),
            ("ball = 50 50 0 0 10 -1", "MASS"), ("ball = 50 50 nan 0 10 1", "VX"),
            ("ball = 50,5 50 0 0 10 1", "comma"), ("ball = 50 50 0 0 10 1 red", "#RRGGBB"),
            ("ball = 50 50 1 0 10 fixed", "cannot move"), ("fill = 2.5 10 1 1", "COUNT"),
            ("fill = 2 10 1 -1", "SPEED"), ("wall = 5 5 5 5", "two different ends"),
            ("wall = 5 5 9 9 77", "77"), ("gravity = -1", "from 0"),
        ):
            self.assert_last_line_refused([line], phrase)

    def test_the_limits_are_stated(self):
        for lines, limit in ((["fill = 1000001 0.1 1 1"], "1000000"),
                             (["fill = 600000 0.1 1 1"] * 2, "at most 1000000 balls"),
                             (["fill = 1 1 1 1"] * 1001, "1000"),
                             (["wall = 0 0 1 1"] * 20001, "20000")):
            self.assert_last_line_refused(lines, limit)


class RandomTables(SandboxCase):
    def lines(self, dice):
        scale = 10 ** dice.uniform(-2, 2.5)

        def lengths(*sizes):
            return " ".join(str(size * scale) for size in sizes)
        yield f"width = {lengths(1600)}\nheight = {lengths(900)}"
        yield f"gravity = {lengths(dice.choice((0, 30, 3000)))}"
        for _ in range(dice.randrange(8)):
            ends = [dice.uniform(*span) for span in [(0, 1600), (250, 900)] * 2]
            yield f"wall = {lengths(*ends)}"
        for x in range(200, 1500, 300):
            yield f"ball = {lengths(x, 120, 0, 0, dice.uniform(1, 100))} " + dice.choice(
                ("fixed", "1", "1e4"))
        for _ in range(dice.randint(1, 3)):
            yield (f"fill = {dice.randint(1, 25)} {lengths(dice.uniform(1, 30))} "
                   f"{10 ** dice.uniform(-2, 2)} {lengths(dice.choice((0, 100, 2000)))}")

    def test_energy_is_kept_and_nothing_overlaps_at_any_scale(self):
        for seed in range(60 if FULL else 12):
            lines = list(self.lines(random.Random(seed)))
            with self.subTest(seed=seed, lines=lines):
                render = self.table(*lines, seconds=3, seed=seed, every=3)
                self.assert_exact(render)
                for a, b in combinations(render.frame(), 2):
                    self.assertGreater(dist((a.x, a.y), (b.x, b.y)),
                                       (a.radius + b.radius) * (1 - 1e-9))


class Examples(SandboxCase):
    def example(self, name, seconds, change=None, **options):
        """Runs it by name; with a change (pattern, text), as a teacher's edited copy."""
        config = None
        if change:
            config, changes = re.subn(*change, run("scenes", name).stdout)
            self.assertTrue(changes)
        render = self.render(name, seconds=seconds, config=config, fps=1, trace=True,
                             settings={"theme.overlay": "off"}, **options)
        self.assert_exact(render)
        return render

    def test_each_prints_as_its_file(self):
        for name in EXAMPLES:
            self.assertEqual(run("scenes", name).stdout,
                             (ROOT / f"src/app/assets/examples/{name}.ini").read_text())

    def test_as_many_balls_leave_the_cradle_as_struck_it(self):
        self.assertEqual([round(ball.vx, 6) for ball in self.example("cradle", 1.5).frame()],
                         [450 * (place >= 5 - row) for row in (1, 2, 3) for place in range(5)])

    def test_pi_gives_its_digits(self):
        self.assertEqual(self.example("pi", 13.9).readings["collisions"], 31415)
        for mass, digits in (("1", 3), ("100", 31), ("1e4", 314), ("1e6", 3141)):
            render = self.example("pi", 13.9, ("1e8", mass))
            self.assertEqual(render["collisions"], digits)

    def test_the_pool_break_scatters_the_rack_and_depends_on_a_hair(self):
        render = self.example("pool", 15)
        self.assertTrue(all(dist((a.x, a.y), (b.x, b.y)) > 1
                            for a, b in zip(render.frame(0), render.frame())))
        other = self.example("pool", 15, ("-31", "-31.01"))
        self.assertGreater(max(abs(a.x - b.x) for a, b in zip(render.frame(), other.frame())), 500)

    def test_sinais_posts_part_two_paths_that_start_together(self):
        def gaps(render):
            return [dist((a.x + 800, a.y), (b.x, b.y))
                    for a, b, *_ in map(render.frame, range(25))]
        with_posts = gaps(self.example("sinai", 24))
        self.assertLess(max(with_posts[:4]), 1)
        self.assertGreater(max(with_posts[:15]), 200)
        without = self.example("sinai", 24, ("ball = .* fixed", ""))
        self.assertLess(max(gaps(without)), 0.0011)

    def test_pinballs_fall_through_the_funnel_onto_the_pins(self):
        render = self.example("pinball", 25)
        fallen = {row.id for row in render.trace if row.y > 400 and row.mass < inf}
        self.assertGreater(len(fallen), 12)
        self.assertGreater(render["collisions"], 200)


class Docs(Case):
    def test_the_samples_and_commands_work(self):
        text = "".join((ROOT / f"docs/{page}.md").read_text() for page in ("sandbox", "classics"))
        self.write("table.ini", re.search(r"```ini\n(.*?)```", text, re.S)[1])
        commands = "".join(re.findall(r"```sh\n(.*?)```", text, re.S))
        # There is no screen here.
        commands = commands.replace("carom run", "carom render --seconds 0 --size 320x240")
        commands = commands.replace("--trace", "--fps 1 --size 320x240 --trace")
        process = subprocess.run(["sh", "-ec", 'carom() { "$0" "$@"; }\n' + commands, PROGRAM],
                                 cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(process.returncode, 0, process.stderr)
        self.assertEqual(len((self.folder / "table.csv").read_text().splitlines()), 1 + 3 * 402)
