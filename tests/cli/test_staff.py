"""The staff menu, its PIN, and who may save."""
from carom import Case, run, taps

PIN = "4711"
HOLD = "0.1 f10 down\n3.2 f10 up\n"
TO_THE_FORM = ["enter", "enter"]
THREE_COLUMNS = ["down", "down", "3", "enter"]


def spaced(start, *keys):
    return taps(start, *keys, gap=0.05)


class Staff(Case):
    def visit(self, keys, seconds=5, pin=PIN, **options):
        settings = {"show.playlist": "gas", **({"show.pin": pin} if pin else {})}
        return self.render(keys=keys, seconds=seconds, settings=settings, fps=2,
                           **{"kiosk": True, **options})

    def signed_in(self, *keys, **options):
        return self.visit(HOLD + spaced(3.3, *PIN, "enter", *keys), **options)

    def test_it_takes_three_seconds_of_f10(self):
        self.assertEqual(self.visit(HOLD, kiosk=False)["state"], "staff")
        self.assertEqual(self.visit("0.1 f10 down\n3 f10 up", kiosk=False)["state"], "attract")

    def test_with_no_pin_it_stays_shut_under_kiosk(self):
        self.assertEqual(self.visit(HOLD, pin=None)["state"], "attract")

    def test_only_the_whole_pin_opens_it(self):
        self.assertEqual(self.signed_in()["state"], "staff")
        for guess in ("", "471", "47110", "1174"):
            render = self.visit(HOLD + spaced(3.3, *guess, "enter"))
            self.assertEqual(render["state"], "paused", guess)

    def test_each_wrong_guess_doubles_the_wait(self):
        once = HOLD + spaced(3.5, "1", "enter")
        twice = once + spaced(6, "2", "enter")
        for keys, start, state in ((once, 5, "paused"), (once, 6, "staff"),
                                   (twice, 9.5, "paused"), (twice, 10.5, "staff")):
            self.assertEqual(self.visit(keys + spaced(start, *PIN, "enter"), 11)["state"], state)

    def test_closing_the_prompt_does_not_end_the_wait(self):
        keys = (HOLD + spaced(3.5, "1", "enter") + spaced(6, "2", "enter", "esc")
                + "6.2 f10 down\n9.3 f10 up\n" + spaced(9.4, *PIN, "enter"))
        self.assertEqual(self.visit(keys, 10)["state"], "paused")

    def test_the_pin_is_in_no_report_or_log(self):
        pin = "90210471"
        render = self.visit(HOLD + spaced(3.3, *pin, "enter"), pin=pin)
        self.assertEqual(render["state"], "staff")
        self.assertNotIn(pin, (render.folder / "report.json").read_text() + render.stderr)

    def test_a_menu_left_open_shuts_itself(self):
        render = self.render(keys=HOLD + spaced(3.3, *PIN, "enter"), seconds=9, kiosk=True, fps=1,
                             settings={"show.pin": PIN, "show.attract": "off", "show.idle": 4,
                                       "show.playlist": "bounce"})
        self.assertEqual(render["state"], "playing")

    def test_what_staff_change_is_saved_and_can_be_forgotten(self):
        state = self.folder / "settings.ini"
        self.assertEqual(self.signed_in(*TO_THE_FORM, *THREE_COLUMNS, state=state)["balls"], 27)
        self.assertEqual(self.visit(None, 0, state=state)["balls"], 27)
        self.signed_in("down", "down", "down", "enter", "enter", state=state)
        self.assertEqual(self.visit(None, 0, state=state)["balls"], 144)

    def test_with_one_scene_its_form_comes_first(self):
        render = self.render("gas", keys=HOLD + spaced(3.3, *TO_THE_FORM, *THREE_COLUMNS), fps=2,
                             seconds=4)
        self.assertEqual(render["balls"], 27)

    def test_what_visitors_change_is_not_saved(self):
        state = self.folder / "settings.ini"
        render = self.visit(spaced(0.1, "esc", "enter", *THREE_COLUMNS), state=state)
        self.assertEqual(render["balls"], 27)
        self.assertFalse(state.exists())

    def test_a_save_that_fails_says_so_on_screen_and_in_the_log(self):
        blocked = self.write("file", "") / "settings.ini"
        failed, saved = (self.signed_in(*TO_THE_FORM, *THREE_COLUMNS, "esc", "space", state=state,
                                        output="last")
                         for state in (blocked, self.folder / "settings.ini"))
        self.assertIn("Not a directory", failed.stderr)
        self.assertEqual(failed["balls"], 27)
        self.assertNotEqual(failed.picture, saved.picture)

    def test_it_leads_to_the_test_card(self):
        self.assertEqual(self.signed_in("down", "enter")["scene"], "testcard")

    def test_staff_may_leave_the_show(self):
        self.assertEqual(self.signed_in("up", "enter")["seconds"], 4)

    def test_a_faulty_pin_is_not_repeated(self):
        process = run("render", "--set", "show.pin=4711x")
        self.assertEqual(process.returncode, 2)
        self.assertNotIn("4711", process.stderr)
