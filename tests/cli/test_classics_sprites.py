"""drift, road, bounce and trio: things that move over a drawing and leave it as it was."""
from itertools import combinations
from math import dist

from carom import taps
from classic import GROUND, GREEN, YELLOW, ClassicCase, differences

RED = 0xff0000
# Red at the left, nothing in the middle, and half-transparent white at the right.
PICTURE = """<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{0}" viewBox="0 0 3 3">
<rect width="1" height="3" fill="#f00"/><rect x="2" width="1" height="3" fill="#fff" opacity=".5"/>
</svg>"""


class Drift(ClassicCase):
    scene = "drift"

    def screen(self, seconds, side=60, **options):
        return self.play(seconds=seconds, size="280x240", output="last", **options,
                         PICTURE=self.write("picture.svg", PICTURE.format(side))).picture

    def test_it_moves_one_unit_each_50_ms_and_wraps_on_tick_231_and_every_286(self):
        wanted = [10]
        while len(wanted) <= 820:
            wanted.append(-45 if wanted[-1] + 1 > 240 else wanted[-1] + 1)
        self.assertEqual([tick for tick, y in enumerate(wanted) if y == -45], [231, 517, 803])
        render = self.play(seconds=41, fps=20, trace=True)
        self.assertEqual([(row.x, row.y, row.radius) for row in render.trace],
                         [(y, y, 0) for y in wanted])
        self.assertEqual(render.readings["crossings"], 3)

    def test_it_is_interpolated_between_ticks_but_not_across_a_wrap(self):
        places = [row.y for row in self.play(seconds=11.6, fps=60, trace=True).trace]
        self.assert_near(places[:4], [10, 10 + 1 / 3, 10 + 2 / 3, 11])
        self.assert_near(places[689:695], [240 - 1 / 3, 240, 240, 240, -45, -45 + 1 / 3])

    def test_the_picture_keeps_its_size_and_its_transparency(self):
        screen = self.screen(1)
        self.assertEqual([screen[x, 60] for x in (28, 32, 60, 92)], [GROUND, RED, GROUND, GROUND])
        self.assertEqual([screen[40, y] for y in (28, 32, 88, 92)], [GROUND, RED, RED, GROUND])
        self.assertAlmostEqual(screen[80, 60] >> 16, (255 + (GROUND >> 16)) / 2, delta=2)

    def test_a_large_picture_is_scaled_down_unless_a_size_is_given(self):
        for options, side in (({}, 120), ({"SIZE": 200}, 200)):
            screen = self.screen(0, 3000, **options)
            self.assertEqual([screen[20, 8 + side], screen[20, 12 + side]], [RED, GROUND])

    def test_it_slides_in_clipped_at_the_edges(self):
        screen = self.screen(11.55 + 1.75)
        self.assertEqual([screen[3, 3], screen[3, 53], screen[275, 3], screen[3, 235]],
                         [RED, GROUND, GROUND, GROUND])

    def test_it_ships_with_a_triangle(self):
        screen = self.play(size="280x240", output="last").picture
        widths = [sum(screen[x, y] == 0xe69f00 for x in range(280)) for y in range(38, 70, 8)]
        self.assert_near([b - a for a, b in zip(widths, widths[1:])], [9] * 3, 1)


class Road(ClassicCase):
    scene = "road"

    def test_the_car_hides_the_markings_and_leaves_them_intact(self):
        render = self.play(seconds=8, fps=10, every=10, size="480x270", output="frames", trace=True)
        self.assert_near([row.x for row in render.trace[:6]], range(10, 480, 80))
        self.assertEqual(render.readings["crossings"], 1)
        first = render.pictures[0]
        self.assertNotEqual(first[215, 223], first[240, 223])
        self.assertNotEqual(first[215, 223], render.pictures[2][215, 223])
        for row, picture in list(zip(render.trace, render.pictures))[1:]:
            changed = differences(first, picture)
            self.assertTrue(changed)
            self.assertEqual([(x, y) for x, y in changed if not
                              (188 <= y <= 250 and (x <= 123 or -1 <= x - row.x <= 113))], [])

    def test_left_and_right_change_its_speed_within_limits(self):
        for keys, speed in ((taps(0, "right", "right", "left"), 5), ("0 left down", 1),
                            ("0 right down", 16)):
            self.assertEqual(self.play(keys, 5, trace=True).frame()[0].vx, 20 * speed)


class GravityCase(ClassicCase):
    def assert_inside(self, rows, x1=10, y1=10, x2=630, y2=470):
        """The balls' edges reach the sides and the floor, and pass no wall."""
        gaps = [min(row.x - row.radius - x1 for row in rows),
                min(x2 - row.x - row.radius for row in rows),
                min(y2 - row.y - row.radius for row in rows)]
        self.assertTrue(all(-1e-7 <= gap < 8 for gap in gaps), gaps)
        self.assertGreaterEqual(min(row.y - row.radius for row in rows), y1 - 1e-7)

    def assert_starts(self, seeds, tick, fastest):
        starts = [ball for seed in seeds
                  for ball in self.play(seconds=0, seed=seed, trace=True).frame()]
        for speeds, low, high in (([ball.vx * tick for ball in starts], 2, 10),
                                  ([ball.vy * tick for ball in starts], 4, fastest)):
            self.assertTrue(all(low <= abs(speed) <= high for speed in speeds), speeds)
            self.assertLess(min(speeds), -high / 2)
            self.assertGreater(max(speeds), high / 2)
        self.assertEqual(len({(ball.x < 320, ball.y < 240) for ball in starts}), 4)

    def assert_gravity(self, tick):
        before, after = self.play(seconds=0.01, fps=100, trace=True, every=1).trace[::self.balls]
        self.assertAlmostEqual((after.vy - before.vy) / 0.01, 1 / tick ** 2)

    def assert_spares_the_drawing(self, **options):
        """Many frames, each drawn over the last, end in the picture that one step gives."""
        options.update(seconds=3, size="640x480", output="last", seed=2)
        for pages in (1, 2):
            self.assertEqual(differences(self.play(fps=60, pages=pages, **options).picture,
                                         self.play(**options).picture), [])


class Bounce(GravityCase):
    scene, balls = "bounce", 1

    def test_a_yellow_ball_of_radius_40_in_an_outlined_and_crossed_box(self):
        render = self.play(size="640x480", output="frames", trace=True)
        (ball,), picture = render.frame(), render.pictures[-1]
        self.assertEqual([picture[ball.x + dx, ball.y] == YELLOW for dx in (-42, -38, 38, 42)],
                         [False, True, True, False])
        ground = picture[2, 240]
        for x, y in ((10, 240), (630, 240), (320, 10), (320, 470), (165, 125), (475, 125),
                     (165, 355), (475, 355)):
            self.assertNotEqual(picture[x, y], ground)
        for x, y in differences(*render.pictures):
            self.assertLess(min(dist((x, y), (row.x, row.y)) for row in render.trace), 42)

    def test_the_drawing_behind_it_is_spared(self):
        self.assert_spares_the_drawing()

    def test_its_edge_bounces_and_everything_follows_the_corners(self):
        self.assert_inside(self.play(seconds=15, fps=60, trace=True).trace)
        render = self.play(seconds=10, fps=60, trace=True, size="640x480", output="last",
                           X1=200, Y1=100, X2=500, Y2=300)
        self.assert_inside(render.trace, 200, 100, 500, 300)
        ground = render.picture[2, 240]
        self.assertEqual([render.picture[x, 200] == ground for x in (10, 200, 500, 630)],
                         [True, False, False, True])

    def test_gravity_is_one_unit_a_tick_squared(self):
        self.assert_gravity(1 / 60)

    def test_it_returns_to_the_same_height_for_ever(self):
        render = self.play(seconds=1000, trace=True, every=50)
        summits = [row.y - row.vy ** 2 / (2 * 3600) for row in render.trace]
        self.assert_near(summits, summits[:1] * len(summits))
        self.assertGreater(render["wall_hits"], 1000)

    def test_it_starts_anywhere_and_either_way(self):
        self.assert_starts(range(16), 1 / 60, 20)

    def test_a_box_too_small_for_it_is_refused(self):
        self.assert_refused(["render", "--set=bounce.x2=80"], "bounce.x2 = 80", "too narrow")
        self.assert_refused(["render", "--set=bounce.y1=470"], "bounce.y1 = 470", "too low")


class Trio(GravityCase):
    scene, balls = "trio", 3

    def least_gap(self, trace):
        return min(dist((a.x, a.y), (b.x, b.y)) - a.radius - b.radius
                   for i in range(0, len(trace), 3) for a, b in combinations(trace[i:i + 3], 2))

    def test_three_different_balls_of_which_the_first_is_60_and_green(self):
        render = self.play(size="640x480", output="last", trace=True)
        radii = [ball.radius for ball in render.frame()]
        colours = [render.picture[ball.x, ball.y] for ball in render.frame()]
        self.assertEqual((radii[0], colours[0]), (60, GREEN))
        self.assertEqual((len(set(radii)), len(set(colours))), (3, 3))

    def test_speeds_and_gravity_go_by_a_tick_of_30_ms(self):
        self.assert_starts(range(5), 0.03, 30)
        self.assert_gravity(0.03)

    def test_they_collide_by_default(self):
        render = self.play(seconds=20, fps=50, trace=True)
        self.assertGreater(render["collisions"], 10)
        self.assertGreater(self.least_gap(render.trace), -1e-7)
        self.assert_inside(render.trace)
        self.assert_exact(render)

    def test_with_collide_off_they_pass_through_each_other(self):
        render = self.play(seconds=20, fps=50, trace=True, COLLIDE="off")
        self.assertEqual(render["collisions"], 0)
        self.assertLess(self.least_gap(render.trace), -40)
        for ball in range(3):
            rows = render.trace[ball::3]
            self.assert_inside(rows)
            self.assert_near([abs(row.vx) for row in rows], [abs(rows[0].vx)] * len(rows))
        self.assert_exact(render)
        fall = 1 / 0.030 ** 2 / 50
        kicks = sum(row.mass * (abs(later.vx - row.vx) + abs(later.vy - row.vy - fall))
                    for row, later in zip(render.trace, render.trace[3:]))
        self.assertAlmostEqual(render["wall_impulse"] / kicks, 1, 9)

    def test_overlapping_balls_are_restored_correctly(self):
        box = {"COLLIDE": "off", "X2": 170, "Y2": 170}
        self.assertLess(self.least_gap(self.play(seconds=3, seed=2, trace=True, **box).frame()), 0)
        self.assert_spares_the_drawing(**box)
