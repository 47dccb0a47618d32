"""Saved settings: what is kept, when it lapses, and what happens to a damaged file."""
import shutil

from carom import ROOT, Case, run, taps

FORMAT_1 = ROOT / "tests/data/saved-format-1.ini"
CROWD = "[scene crowd]\ntype = gas\nmovers = 100\nradius = 5\n"
STAFF = "0 f10 down\n3.1 f10 up\n"


class Saved(Case):
    def setUp(self):
        super().setUp()
        self.state = self.folder / "state/settings.ini"
        self.state.parent.mkdir()

    def check(self, config, *arguments):
        process = run("check", self.write("carom.ini", config), "--state", self.state, *arguments)
        self.assertEqual(process.returncode, 0, process.stderr)
        return process

    def play(self, *keys, config="#", settings=(), **options):
        """Takes the staff menu's first row, as far as the keys go, with the sandbox on show."""
        return self.render("sandbox", config=config, state=self.state, size="64x48", fps=1,
                           settings=dict(settings, **{"show.playlist": "sandbox"}),
                           keys=keys and STAFF + taps(3.2, *keys) or None,
                           seconds=5 if keys else 0, **options)

    def change_gravity(self, key="right", **options):
        return self.play("enter", "enter", key, "enter", **options)

    def files(self):
        return {path.name: path.read_bytes() for path in self.state.parent.iterdir()}

    def test_format_1_opens_for_ever(self):
        shutil.copy(FORMAT_1, self.state)
        process = self.check(CROWD)
        self.assertEqual(process.stderr, "")
        for line, setting in [(7, "gravity = 150"), (11, "movers = 7"), (13, "radius = 4")]:
            self.assertIn(f"# saved in {self.state}:{line}\n{setting}\n", process.stdout)

    def test_it_opens_after_an_editor_has_been_at_it(self):
        text = FORMAT_1.read_text().upper().replace("FORMAT = 1", 'Format\u00a0= "1"')
        self.state.write_text("\ufeff" + text, newline="\r\n")
        self.assertIn("\nmovers = 7\n", self.check(CROWD).stdout)

    def test_only_what_was_changed_is_saved(self):
        self.play("enter", "enter", "enter")
        self.assertEqual(self.files(), {})
        self.change_gravity(config="[sandbox]\ngravity = 10\nwidth = 500\n")
        self.assertEqual(self.state.read_text().split("format = 1\n")[1],
                         "\n[sandbox]\ngravity = 60\ngravity.was = 10\n\n[end of file]\n")
        self.change_gravity("left", config="[sandbox]\ngravity = 10\n")
        self.assertNotIn("gravity", self.state.read_text())

    def test_set_wins_over_a_saved_value_and_leaves_it(self):
        shutil.copy(FORMAT_1, self.state)
        self.assertIn("# from --set\nmovers = 9\n",
                      self.check(CROWD, "--set=crowd.movers=9").stdout)
        self.play(config=CROWD, settings={"crowd.movers": 9})
        self.assertEqual(self.state.read_bytes(), FORMAT_1.read_bytes())

    def test_an_edit_makes_just_that_value_lapse_for_good(self):
        shutil.copy(FORMAT_1, self.state)
        edited = CROWD.replace("100", "50")
        self.assertIn("\nmovers = 50\n", self.check(edited).stdout)
        self.assertEqual(self.state.read_bytes(), FORMAT_1.read_bytes())
        self.play(config=edited)
        undone = self.check(CROWD).stdout
        self.assertIn("\nmovers = 100\n", undone)
        self.assertIn("\nradius = 4\n", undone)

    def test_values_of_an_absent_variant_are_kept(self):
        shutil.copy(FORMAT_1, self.state)
        self.change_gravity()
        printed = self.check(CROWD).stdout
        self.assertIn("\ngravity = 200\n", printed)
        self.assertIn("\nmovers = 7\n", printed)

    def test_the_file_wins_where_the_two_cannot_work_together(self):
        self.state.write_text(FORMAT_1.read_text().replace("movers = 7", "movers = 144"))
        process = self.check(CROWD + "rows = 7\n")
        self.assertIn("saved settings of crowd do not work", process.stderr)
        self.assertIn("\nmovers = 100\n", process.stdout)

    def test_a_damaged_file_is_set_aside_and_never_overwritten(self):
        whole = FORMAT_1.read_bytes()
        damages = [b"", bytes(len(whole)), whole[:whole.index(b"[crowd]")], b"\xff" + whole,
                   whole.replace(b"movers.was = 100\n", b""), whole + b"#" * 2**20]
        for damage in damages:
            self.state.write_bytes(damage)
            log = self.play().stderr.splitlines()
            self.assertEqual(len(log), 1, log)
            self.assertIn("set aside", log[0])
        self.assertCountEqual(self.files().values(), damages)

    def test_check_leaves_a_damaged_file(self):
        self.state.write_text("format")
        self.assertIn("damaged", self.check("").stderr)
        self.assertEqual(self.files(), {"settings.ini": b"format"})

    def test_a_newer_format_is_left_alone_and_a_failed_save_shows(self):
        saved = self.change_gravity(output="last")
        newer = b"[saved settings]\nformat = 2\n{ anything }\n"
        self.state.write_bytes(newer)
        failed = self.change_gravity(output="last")
        self.assertIn("from a newer carom", failed.stderr)
        self.assertIn("cannot save", failed.stderr)
        self.assertEqual(self.files(), {"settings.ini": newer})
        self.assertNotEqual(failed.picture, saved.picture)

    def test_a_visitor_saves_only_outside_a_kiosk(self):
        keys = taps(0, "right", "enter")
        for kiosk in (True, False):
            self.render("gas", settings={"show.attract": "off"}, keys=keys, kiosk=kiosk,
                        state=self.state, size="64x48", fps=1)
            self.assertEqual(self.state.exists(), not kiosk)

    def test_staff_can_forget_everything(self):
        shutil.copy(FORMAT_1, self.state)
        self.play("down", "down", "down", "enter", "enter", config=CROWD)
        self.assertNotIn("# saved in", self.check(CROWD).stdout)
