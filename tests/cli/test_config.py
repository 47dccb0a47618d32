"""`carom check`, `scenes` and `words`, precedence, the PIN, and a venue's own look."""
import json
import os
import shutil

from carom import ROOT, Case, run, scene_names, taps

PICTURES = ROOT / "tests/data/pictures"
PIN = "90417263"


def without_comments(text):
    return [line for line in text.splitlines() if not line.startswith("#")]


class Check(Case):
    def test_what_it_prints_loads_again_from_any_folder(self):
        shutil.copy(PICTURES / "plain.jpg", self.folder / "hall ; east.jpg")
        self.write("carom.ini", '[theme]\nbackground = "hall ; east.jpg"\n'
                   "[keys]\nenter = space\n[words]\nnotice.paused = ' #1 '\n"
                   "[scene table]\ntype = sandbox\nfill = 3 5 1 9\nball = 50 50 1 2 9 1 #ff8800\n"
                   'caption = "Two\\nlines"\n')
        first = run("check", "carom.ini", "--set", "table.ball=90 90 0 0 9 fixed", cwd=self.folder)
        self.assertIn("# from carom.ini:9-10\nfill = 3 5 1 9\nball = 50 50 1 2 9 1 #ff8800\n"
                      "# from --set\nball = 90 90 0 0 9 fixed\n", first.stdout)
        second = run("check", self.write("again.ini", first.stdout), cwd="/")
        self.assertEqual((second.returncode, second.stderr), (0, ""))
        self.assertEqual(without_comments(second.stdout), without_comments(first.stdout))
        table = self.render("table", seconds=0, config=first.stdout, trace=True)
        self.assertEqual([row.radius for row in table.frame()], [5, 5, 5, 9, 9])

    def test_the_sample_changes_nothing_even_with_its_defaults_switched_on(self):
        sample = run("sample").stdout
        switched = "".join(line[1:] if line[0] == "#" and line[1].isalpha() else line
                           for line in sample.splitlines(True))
        self.assertIn("\nduration = 40\n", switched)
        defaults = run("check", os.devnull).stdout
        self.assertEqual(run("check", self.write("a.ini", sample)).stdout, defaults)
        self.assertEqual(without_comments(run("check", self.write("b.ini", switched)).stdout),
                         without_comments(defaults))

    def test_the_last_set_wins_over_the_file(self):
        path = self.write("carom.ini", "[show]\nduration = 5\nidle = 6\n")
        printed = run("check", path, "--set", "show.idle=7", "--set", "SHOW.Idle = 8").stdout
        self.assertIn(f"# from {path}:2\nduration = 5\n", printed)
        self.assertIn("# from --set\nidle = 8\n", printed)

    def test_bad_sources_are_named(self):
        self.assert_refused(["check", self.folder], "is a folder")
        self.assert_refused(["check", self.folder / "absent.ini"], "absent.ini", "No such file")
        self.assert_refused(["check", os.devnull, "--set", "duration=5"], "SECTION.KEY=VALUE")
        path = self.write("carom.ini", "")
        self.assert_refused(["check", path, "--state", path], "cannot be both")

    def test_a_picture_that_is_not_there_gets_advice(self):
        shutil.copy(PICTURES / "plain.jpg", self.folder / "Hall.JPG")
        os.mkfifo(self.folder / "pipe")
        for name, advice in [("hall.jpg", 'did you mean "Hall.JPG"?'), ("navy", "#RRGGBB"),
                             ("art\\hall.jpg", "put / between"), ("pipe", "not an ordinary")]:
            path = self.write("carom.ini", f"[theme]\nbackground = {name}\n")
            self.assert_refused(["check", path], f"{path}:2: theme.background: ", advice)

    def test_scenes_describes_a_variant(self):
        path = self.write("carom.ini", "[scene tall]\ntype = sandbox\ntitle = Tall\nheight = 70\n")
        self.assertRegex(run("scenes", "--config", path).stdout, r"(?m)^tall +Tall ")
        self.assertIn("  height = 70\n", run("scenes", "tall", "--config", path).stdout)
        self.assertLessEqual({"gas", "sandbox", "testcard"}, set(scene_names()))
        self.assert_refused(["scenes", "gaz"], 'did you mean "gas"?')


class Pin(Case):
    def test_no_message_shows_it(self):
        for text in [f"[show]\npin = {PIN}", f"[show]\npin = {PIN}x", f"[show]\npin {PIN}",
                     f"[show]\npim = {PIN}", f"pin = {PIN}", f"[show] pin = {PIN}",
                     f"[show]\npin {PIN} ; see: the safe", f"[show]\npin {PIN} = staff",
                     f"[theme]\npin = {PIN}", f"[show]\npin = {PIN}\npin = {PIN}"]:
            process = run("check", self.write("carom.ini", text))
            self.assertRegex(process.stdout + process.stderr, r"pin is set|carom.ini:\d: ")
            self.assertNotIn(PIN, process.stdout + process.stderr)
        process = run("check", os.devnull, f"--set=show.pin:{PIN}")
        self.assertEqual(process.returncode, 2)
        self.assertNotIn(PIN, process.stderr)

    def test_no_report_or_saved_file_holds_it(self):
        state = self.folder / "state.ini"
        keys = "0 f10 down\n3.1 f10 up\n" + taps(3.2, *PIN, "enter", "enter", "enter", "right",
                                                 "enter")
        render = self.render("sandbox", config=f"[show]\npin = {PIN}\nplaylist = sandbox\n",
                             keys=keys, seconds=5, fps=1, kiosk=True, state=state)
        self.assertIn("gravity = 50\n", state.read_text())
        self.assertNotIn(PIN, render.stderr + json.dumps(render.report) + state.read_text())


class Look(Case):
    def picture(self, **settings):
        settings = {key.replace("_", "."): value for key, value in settings.items()}
        render = self.render("sandbox", seconds=0, size="480x270", settings=settings, output="last")
        self.assertEqual(render["text_faults"], 0)
        return render.picture

    def test_a_background_covers_the_screen(self):
        picture = self.picture(theme_background=PICTURES / "palette.png")
        self.assertEqual([picture[x, y] for y in (0, 269) for x in (0, 479)],
                         [0xe02020, 0x20c040, 0x2040e0, 0x808080])
        self.assertEqual(self.picture(theme_background="#123456")[0, 0], 0x123456)

    def test_logo_theme_and_words_reach_the_screen(self):
        plain = self.picture()
        for settings in [{"theme_logo": PICTURES / "cmyk.jpg"}, {"theme_name": "paper"},
                         {"sandbox_caption": "熱 & <i>حرکت"}, {"show_language": "ru"}]:
            self.assertNotEqual(self.picture(**settings), plain, settings)

    def test_a_title_is_never_markup(self):
        self.assertNotEqual(self.picture(sandbox_title="A &amp; B"),
                            self.picture(sandbox_title="A & B"))
