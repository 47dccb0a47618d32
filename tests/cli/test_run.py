"""What `carom run` refuses before it touches a device. The rest needs a guest: see tests/vm."""
import os

from carom import Case, run

OUTSIDE_A_DESKTOP = {name: value for name, value in os.environ.items()
                     if name not in ("DISPLAY", "WAYLAND_DISPLAY")}


class Refusals(Case):
    def refusal(self, *arguments, config="", screen="absent", **environment):
        """Returns the exit status and the one line of the message."""
        process = run(*arguments, "--config", self.write("carom.ini", config),
                      "--state", self.folder / "settings.ini",
                      f"--set=display.device={self.folder / screen}",
                      env={**OUTSIDE_A_DESKTOP, **environment}, start_new_session=True)
        self.assertEqual(len(process.stderr.splitlines()), 1, process.stderr)
        return f"{process.returncode} {process.stderr}"

    def test_a_missing_screen_is_named_and_run_is_the_default_command(self):
        for command in ["run"], []:
            self.assertRegex(self.refusal(*command),
                             "^1 carom: no screen: .*/absent.*no such device.*carom probe")

    def test_a_file_that_is_no_framebuffer_is_left_as_it_is(self):
        file = self.write("notes.txt", "Keep me")
        self.assertRegex(self.refusal("run", screen=file), "^1 .*not answer as a framebuffer")
        self.assertEqual(file.read_text(), "Keep me")

    def test_a_desktop_is_refused_but_not_a_display_that_ssh_forwards(self):
        self.assertRegex(self.refusal("run", DISPLAY=":0"), "^1 .*desktop.*Ctrl-Alt-F3")
        self.assertRegex(self.refusal("run", WAYLAND_DISPLAY="wayland-0"), "^1 .*desktop")
        self.assertRegex(self.refusal("run", DISPLAY="localhost:10.0"), "^1 carom: no screen")

    def test_by_hand_a_faulty_configuration_ends_it(self):
        self.assertRegex(self.refusal("run", config="[show]\nduration = soon\n"),
                         r"^2 .*carom\.ini:2: .*duration.*soon")

    def test_faulty_arguments_end_even_a_kiosk(self):
        self.assertRegex(self.refusal("run", "--kiosk", "--set=show.idle=x"), "^2 .*idle")
        self.assertRegex(self.refusal("run", "--kiosk", "--scene=gass"), "^2 .*gass")
