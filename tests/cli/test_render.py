"""carom render's options and files, and the command line as a whole."""
import os
import pty
import subprocess

from carom import PROGRAM, Case, Picture, run, taps

BALL = {"sandbox.ball": "400 300 120 -60 50 2 #ff0000"}


class CommandLine(Case):
    def test_help_and_version(self):
        self.assertRegex(run("--version").stdout, r"^carom \d+\.\d+\.\d+\n$")
        self.assertIn("render", run("--help").stdout)
        self.assertIn("--trace", run("render", "--help").stdout)

    def test_bad_arguments_get_one_line(self):
        for arguments, phrase in (
                (["rendre"], "rendre"), (["render", "--colour"], "--colour"),
                (["render", "extra"], "extra"), (["render", "--size", "wide"], "--size"),
                (["render", "--size", "0x0"], "--size"), (["render", "--fps", "0"], "--fps"),
                (["render", "--size", "99999x99999"], "--size"),
                (["render", "--seconds", "-1"], "--seconds"),
                (["render", "--seconds", "nan"], "--seconds"),
                (["render", "--seed", "x"], "--seed"), (["render", "--pages", "3"], "--pages"),
                (["render", "--every", "0"], "--every"), (["render", "--format", "c8"], "rgb565"),
                (["render", "--scene", "gass"], "gas"), (["render", "--output", "a.gif"], ".png"),
                (["render", "--keys", self.folder / "none"], "none")):
            with self.subTest(arguments):
                self.assert_refused(arguments, phrase)

    def test_a_full_disk_fails_with_its_name(self):
        (self.folder / "full.png").symlink_to("/dev/full")
        for option, path in (("--trace", "/dev/full"), ("--report", "/dev/full"),
                             ("--output", self.folder / "full.png")):
            self.assert_refused(["render", "--scene=gas", "--size=320x240", "--seconds=0.1", option,
                                 path], "No space left", status=1)

    def test_a_long_render_shows_progress_on_a_terminal(self):
        ours, theirs = pty.openpty()
        with subprocess.Popen([PROGRAM, "render", "--scene=bounce", "--size=320x240", "--paced",
                               "--seconds=600"], stderr=theirs) as process:
            os.close(theirs)
            said = os.read(ours, 100)
            process.kill()
        os.close(ours)
        self.assertIn(b"of 600 s", said)


class Files(Case):
    def test_the_trace_has_each_ball_at_each_frames_tick(self):
        render = self.render("sandbox", settings=BALL, fps=144, seconds=0.5, trace=True)
        self.assertEqual((render.folder / "trace.csv").read_text().splitlines()[0],
                         "frame,time,id,x,y,vx,vy,radius,mass")
        self.assertEqual([row.frame for row in render.trace], list(range(73)))
        for row in render.trace:
            self.assertAlmostEqual(row.time, row.frame * 300 // 144 / 300, 12)
            self.assertAlmostEqual(row.x, 400 + 120 * row.time, 9)
            self.assertEqual((row.id, *row[5:]), (1, 120, -60, 50, 2))

    def test_every_keeps_the_first_each_nth_and_the_last(self):
        render = self.render("sandbox", settings=BALL, every=25, trace=True, output="frames")
        self.assertEqual([row.frame for row in render.trace], [0, 25, 50, 60])
        self.assertEqual(sorted(os.listdir(render.folder / "frames")),
                         ["000000.png", "000025.png", "000050.png", "000060.png"])

    def test_video_goes_to_standard_output(self):
        video = run("render", "--scene=sandbox", "--size=320x240", "--seconds=0.1", "--fps=30",
                    "--set=theme.background=#ffffff", "--set=theme.overlay=off", "--output=-",
                    text=False).stdout
        header, *frames = video.split(b"FRAME\n")
        self.assertRegex(header, rb"^YUV4MPEG2 W320 H240 F30:1 ")
        self.assertEqual(len(frames), 4)
        for frame in frames:
            self.assertEqual(len(frame), 320 * 240 * (3 if b"C444" in header else 1.5))
            self.assertEqual(frame[120 * 320 + 160], 235)

    def test_the_report_has_every_field(self):
        report = self.render("gas", format="rgb565", pages=1).report
        self.assertLessEqual(
            set("scene state seconds frames updates skipped fps ups cpu_ms frame_ms balls "
                "simulated_seconds collisions wall_hits wall_impulse energy_start energy work heat "
                "state_hash readings display inputs".split()), set(report))
        self.assertEqual([report[field] for field in ("frames", "updates", "skipped", "fps")],
                         [61, 60, 0, 60])
        self.assertEqual(report["display"], {"backend": "memory", "device": "memory", "width": 320,
                                             "height": 240, "format": "rgb565", "pages": 1})


class Sameness(Case):
    def test_the_seed_and_the_keys_fix_the_run_at_any_frame_rate(self):
        keys = taps(0.11, "pagedown", "space", "dot", "enter", "r", gap=0.23)

        def ending(**options):
            render = self.render(keys=keys, seconds=3, output="last",
                                 settings={"show.playlist": "bounce, gas"}, **options)
            return render["state_hash"], render.picture

        first = ending(fps=60, seed=5)
        self.assertEqual(first, ending(fps=7, seed=5, pages=1))
        self.assertEqual(first, ending(fps=144, seed=5, format="bgr888"))
        self.assertNotEqual(first[0], ending(fps=60, seed=6)[0])

    def test_rotation_turns_the_picture_clockwise(self):
        for turn, size, place in ((0, "320x180", (80, 60)), (90, "180x320", (120, 80)),
                                  (180, "320x180", (240, 120)), (270, "180x320", (60, 240))):
            picture = self.render("sandbox", seconds=0, size=size, output="last", settings={
                **BALL, "theme.overlay": "off", "display.rotate": turn}).picture
            self.assertEqual(picture[place], 0xff0000, turn)

    def test_the_last_picture_is_the_last_frame(self):
        frames = self.render("gas", seconds=0.2, output="frames").folder / "frames"
        self.assertEqual(self.render("gas", seconds=0.2, output="last").picture,
                         Picture(frames / "000012.png"))
