"""steer, paddle and worm: the classics that are played."""
from collections import Counter
from math import dist, hypot

from carom import run, taps
from classic import ClassicCase, differences


class Steer(ClassicCase):
    scene = "steer"

    def velocity(self, keys, seconds=0.5, **options):
        ball, = self.play(keys, seconds, trace=True, **options).frame()
        return ball.vx / 50, ball.vy / 50

    def test_it_starts_from_the_centre_and_bounces_off_all_four_walls(self):
        x, y, dx, dy = 160, 120, 1, -1
        render = self.play(seconds=10, fps=50, trace=True)
        for row in render.trace:
            self.assert_near((row.x, row.y, row.radius), (x, y, 5))
            dx, dy = dx if 5 < x < 315 else -dx, dy if 5 < y < 235 else -dy
            x, y = x + dx, y + dy
        self.assertEqual(render["wall_hits"], 4)

    def test_each_arrow_adds_one_and_enter_zeroes_both(self):
        for key, velocity in (("left", (0, -1)), ("right", (2, -1)), ("up", (1, -2)),
                              ("down", (1, 0)), ("enter", (0, 0))):
            self.assertEqual(self.velocity(f"0.1 {key}"), velocity)

    def test_keys_combine(self):
        self.assertEqual(self.velocity("0.1 left down\n0.1 down down"), (-1, 1))

    def test_a_bouncing_contact_counts_once(self):
        chatter = taps(0.1, *["right down", "right up"] * 3, gap=0.004)
        self.assertEqual(self.velocity(chatter), (2, -1))
        self.assertEqual(self.velocity(taps(0.1, "right", "right", gap=0.06)), (3, -1))

    def test_a_held_key_repeats_every_250_ms(self):
        trace = self.play("0.1 right down\n0.9 right up", 1.2, fps=100, trace=True).trace
        self.assert_near([b.time for a, b in zip(trace, trace[1:]) if b.vx == a.vx + 50],
                         [0.1, 0.35, 0.6, 0.85], 0.0101)

    def test_no_speed_takes_it_through_a_wall(self):
        # Each press is in the direction that the ball then has.
        keys, x, dx = [], 160, 1
        for tick in range(0, 9000, 10):
            if 5.01 < x < 314.99:
                keys.append(f"{max(0, tick - 0.5) / 300} {'right' if dx > 0 else 'left'}")
                dx += 1 if dx > 0 else -1
            x += dx * 10 / 6
            while not 5 <= x <= 315:
                x, dx = (10 if x < 5 else 630) - x, -dx
        render = self.play("\n".join(keys), 31, fps=7, trace=True)
        self.assertGreater(abs(render.readings["dx"]), 320)
        self.assertTrue(all(5 - 1e-7 <= row.x <= 315 + 1e-7 for row in render.trace))
        self.assert_exact(render)

    def test_position_and_velocity_are_on_screen(self):
        self.assert_shows("steer.reading.position", "Position")
        self.assert_shows("steer.reading.velocity", "Velocity")
        readings = self.play("0.5 up").readings
        self.assert_near([readings[name] for name in ("x", "y", "dx", "dy")], [210, 45, 1, -2])

    def test_attract_steers_in_loops_and_the_key_that_takes_over_acts(self):
        render = self.render("steer", seconds=10, fps=10, trace=True)
        self.assertGreater(len({(row.vx, row.vy) for row in render.trace}), 20)
        render = self.render("steer", seconds=10, fps=1, keys="5 enter")
        self.assertEqual((render.readings["dx"], render.readings["dy"]), (0, 0))


class Paddle(ClassicCase):
    scene = "paddle"
    AWAY = "0 right down\n"

    def test_left_and_right_move_the_paddle_and_not_the_ball(self):
        for keys, place in (("", 160), ("0.1 left", 146.5), ("0.1 right", 173.5),
                            ("0 left down", 28), ("0 right down", 292)):
            render = self.play(keys, trace=True, output="last")
            ball, = render.frame()
            self.assert_near((render.readings["paddle_x"], ball.vx, ball.vy), (place, 50, -50))
            self.assertEqual([render.picture[place + dx, 228] == 0x56b4e9 for dx in (-24, 24)],
                             [True, True])

    def test_up_and_down_still_steer_it(self):
        self.assertEqual(self.play(taps(0.1, "up", "up", "down"), trace=True).frame()[0].vy, -100)

    def test_the_ball_bounces_off_the_paddle_and_scores(self):
        render = self.play(seconds=7, fps=50, trace=True)
        self.assertAlmostEqual(max(row.y for row in render.trace), 221, delta=0.5)
        self.assertLess(render.frame()[0].vy, 0)
        self.assertEqual((render["state"], render.readings["score"]), ("playing", 1))
        self.assert_exact(render)

    def test_a_miss_ends_the_game_with_a_score(self):
        render = self.play(self.AWAY, 20)
        self.assertEqual((render["state"], render.readings["score"]), ("over", 0))
        self.assertAlmostEqual(render["simulated_seconds"], 6.9, delta=0.01)
        self.assert_shows("paddle.game_over", "Game Over. Your Score: 1", seconds=20)

    def test_enter_plays_again_but_only_after_the_end(self):
        render = self.play("20 enter", 22)
        self.assertEqual((render["state"], render.readings["score"]), ("playing", 0))
        self.assertEqual(self.play("1 enter", 2)["state_hash"], self.play(seconds=2)["state_hash"])

    def test_a_ball_pinned_against_a_side_ends_the_game_too(self):
        # It is slowed to drift level with the paddle, which then runs into it.
        keys = "0 down\n0.1 down\n2.18 up\n2.2 right down\n6 right up\n6 down\n6.1 down"
        render = self.play(keys, 40)
        self.assertEqual(render["state"], "over")
        self.assert_exact(render)

    def test_attract_keeps_a_rally_going_and_a_key_starts_afresh(self):
        for seed in (1, 2, 3):
            render = self.render("paddle", seconds=30, fps=1, seed=seed)
            self.assertGreaterEqual(render.readings["score"], 7)
        self.assertEqual(self.render("paddle", seconds=21, fps=1, keys="20 left").readings["score"],
                         0)


def click(seconds, x, y):
    return f"{seconds} pointer {x / 500} {y / 400}\n{seconds} btn_left\n"


def aim(x, y):
    """The taps that take the crosshair from the middle of the field to near a point."""
    across, down = round((x - 250) / 10), round((y - 200) / 10)
    return taps(0, *["right" if across > 0 else "left"] * abs(across),
                *["down" if down > 0 else "up"] * abs(down))


def middle(points):
    return [(min(values) + max(values)) / 2 for values in zip(*points)]


def way(a, b):
    """From one point of the field to another, perhaps across an edge."""
    return (b[0] - a[0] + 250) % 500 - 250, (b[1] - a[1] + 200) % 400 - 200


class Worm(ClassicCase):
    scene = "worm"

    def play(self, *arguments, **options):
        return super().play(*arguments, **{"size": "500x400", **options})

    def worm_at(self, seconds, keys=None):
        """Where each segment is, from the head."""
        return [(row.x, row.y) for row in self.play(keys, seconds, trace=True).frame()]

    def heads(self, keys, seconds, **options):
        return [(row.x, row.y) for row in
                self.play(keys, seconds, fps=5, trace=True, **options).trace if row.id == 1]

    def catch(self, seconds, keys=""):
        """Adds a click on the head to a key script."""
        return keys + click(seconds, *self.worm_at(seconds, keys)[0])

    def outcome(self, keys, seconds):
        render = self.play(keys, seconds)
        return (render["state"], *(render.readings[name] for name in ("seconds", "boxes", "score")))

    def test_it_crawls_at_random_and_wraps_at_the_edges(self):
        heads = self.heads(None, 60)
        self.assertTrue(all(0 <= x <= 500 and 0 <= y <= 400 for x, y in heads))
        steps = list(zip(heads, heads[1:]))
        self.assert_near([hypot(*way(a, b)) for a, b in steps], [12] * len(steps), 0.6)
        self.assertTrue(any(abs(a[0] - b[0]) > 480 for a, b in steps))
        self.assertTrue(any(abs(a[1] - b[1]) > 380 for a, b in steps))
        self.assertNotEqual(heads[:10], self.heads(None, 1.8, seed=2))

    def test_it_steers_round_boxes(self):
        body = self.worm_at(0) + self.worm_at(1)
        boxes = [(x, y) for x in range(50, 500, 100) for y in range(50, 400, 100)
                 if min(dist((x, y), segment) for segment in body) > 40]
        keys = "".join(click(0.05 * i, *box) for i, box in enumerate(boxes, 1))

        def nearest(heads):
            return min(hypot(*(max(0, abs(d) - 8) for d in way(head, box)))
                       for head in heads[10:] for box in boxes)
        self.assertEqual(self.outcome(keys, 1)[2], len(boxes))
        heads = self.heads(keys, 40)
        self.assertGreaterEqual(nearest(heads), 13)
        self.assertEqual(nearest(self.heads(None, 40)), 0)
        self.assertGreater(sum(hypot(*way(a, b)) for a, b in zip(heads, heads[1:])), 40 * 55)

    def test_a_click_near_its_head_wins(self):
        (x, y), neck = self.worm_at(2.5)[:2]
        ahead = [d / dist(neck, (x, y)) for d in way(neck, (x, y))]
        for reach, outcome in ((18, ("over", 2, 0, 78)), (23, ("playing", 5, 1, 74))):
            keys = click(2.5, x + reach * ahead[0], y + reach * ahead[1])
            self.assertEqual(self.outcome(keys, 5), outcome)

    def test_a_click_on_its_body_does_nothing(self):
        for place in self.worm_at(1)[4::5]:
            self.assertEqual(self.outcome(click(1, *place), 1), ("playing", 1, 0, 79))

    def test_a_click_elsewhere_drops_a_box_there(self):
        for button in ("btn_left", "btn_right", "btn_touch"):
            render = self.play(f"0.1 pointer 0.5 0.45\n0.1 {button}", output="last")
            self.assertEqual(render.readings["boxes"], 1)
            self.assertEqual(render.picture[244, 174], 0x56b4e9)

    def test_enter_clicks_under_a_crosshair_that_the_arrows_move(self):
        x, y = self.worm_at(6)[0]
        render = self.play(aim(x, y) + "6 enter", 7)
        self.assertEqual(render["state"], "over")
        self.assert_near([render.readings[name] for name in
                          ("cursor_x", "cursor_y", "head_x", "head_y")],
                         [round(x, -1), round(y, -1), x, y])

    def test_a_held_arrow_takes_the_crosshair_to_the_edge(self):
        readings = self.play("0 right down\n0 up down", 2).readings
        self.assertEqual((readings["cursor_x"], readings["cursor_y"]), (500, 0))

    def test_clicks_are_ignored_in_a_pause_and_paused_time_does_not_count(self):
        keys = "1.5 space\n" + click(2, 250, 200) + click(3, *self.worm_at(1.5)[0])
        self.assertEqual(self.outcome(keys, 9), ("paused", 1, 0, 79))
        self.assertEqual(self.outcome(keys + "9 space", 10), ("playing", 2, 0, 78))

    def test_clicks_are_ignored_after_the_end_and_r_plays_again(self):
        keys = self.catch(1) + click(2, 250, 200) + "3 enter\n"
        self.assertEqual(self.outcome(keys, 9), ("over", 1, 0, 79))
        self.assertEqual(self.outcome(keys + "9 r", 10), ("playing", 0, 0, 80))

    def test_the_score_is_not_clamped(self):
        keys = self.catch(90.5, taps(0, "enter", "enter", "enter"))
        self.assertEqual(self.outcome(keys, 95), ("over", 90, 3, -13))

    def test_the_end_shows_the_score_in_the_middle(self):
        keys = aim(*self.worm_at(6)[0]) + "6 enter"
        picture = self.play(keys, 7, dressed=True, size="640x360", output="last").picture
        pixels = [(x, y, picture[x, y]) for x in range(640) for y in range(0, 270, 2)]
        meadow = Counter(colour for x, y, colour in pixels if 150 < x < 350).most_common(1)[0][0]
        field = middle((x, y) for x, y, colour in pixels if colour == meadow)
        banner = middle((x, y) for x, y, colour in pixels if colour == 0x222931 and 70 < y < 200)
        self.assert_near(banner, field, 3)
        self.assert_shows("worm.game_over", "Game Over. Your Score: 74", keys, 7)

    def test_the_boxes_used_are_printed_at_exit(self):
        process = run("render", "--scene=worm", "--size=320x240", "--fps=1", "--seconds=1",
                      "--keys", self.write("keys.txt", taps(0.1, "enter", "enter")))
        self.assertIn("Boxes used: 2\n", process.stdout)

    def test_seconds_boxes_and_the_rates_are_on_screen(self):
        self.assert_shows("worm.reading.seconds", "Seconds")
        self.assert_shows("worm.reading.boxes", "Boxes")
        self.assert_shows("rates", "Average FPS/UPS: 20.0, 20.0", seconds=2, fps=20)

    def test_more_boxes_than_are_kept_still_count(self):
        keys = taps(0, *["enter"] * 300, gap=0.04)
        self.assertGreater(self.outcome(keys, 12)[2], 256)

    def test_it_leaves_no_trace_as_it_crawls_over_the_edges(self):
        smooth, sudden = (self.play(seconds=12, fps=fps, output="last").picture for fps in (20, 1))
        self.assertEqual(differences(smooth, sudden), [])

    def test_attract_drops_boxes_and_then_catches_it(self):
        for seed in (1, 2, 3):
            render = self.render("worm", seconds=36, fps=1, seed=seed, trace=True)
            times = [row.time for row in render.trace if row.id == 1]
            self.assertTrue(any(a == b > 10 for a, b in zip(times, times[1:])), times)

    def test_a_click_that_takes_over_lands_where_it_was_made(self):
        readings = self.render("worm", size="500x400", settings={"theme.overlay": "off"},
                               keys=click(0.5, 240, 190)).readings
        self.assert_near([readings[name] for name in ("cursor_x", "cursor_y", "boxes")],
                         [240, 190, 1])
