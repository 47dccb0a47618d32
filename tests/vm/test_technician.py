"""A museum technician's first day, with the commands and samples of the manual."""
import json
import re

import rig
from guest import CONFIG_PATH, ROOT, Guest, files_to_install
from carom import Case
from hands import SMALL_SCREEN, Puppet, chord, press, wait_keyboard

AS_STRANGER = "setpriv --reuid=65534 --regid=65534 --groups=video,input"
TUESDAY = "2030-01-01 09:10"


def block(page, phrase):
    """The page's first block of code that has the phrase."""
    blocks = re.findall(r"^```\w+\n(.*?)^```", (ROOT / page).read_text(), re.S | re.M)
    return next(text for text in blocks if phrase in text)


def for_guest(commands):
    """The package is built already. The guest has no sudo, and its shell is root's."""
    lines = re.findall(r"^(?:\$ )?(sudo )?((?!\$|make ).+)", commands, re.M)
    return "cd /root && " + " && ".join(line if sudo else f"{AS_STRANGER} {line}"
                                        for sudo, line in lines)


class Technician(Case):
    def test_the_first_day(self):
        package = files_to_install().get("/root/carom.deb")
        if not package:
            self.skipTest("it needs the package")
        with Guest(disk=rig.create_disk(self.folder / "disk"), kernel_args=SMALL_SCREEN) as guest:
            self.guest = guest
            self.guest.put(package, f"/root/build/{package.name}")
            self.guest.run(f"date -s '{TUESDAY}'")
            self.install()
            self.configure()
            self.try_the_buttons()
            self.check_over_a_shell()
            self.come_on_a_monday()

    def install(self):
        self.guest.run(for_guest(block("README.md", "apt install")))
        wait_keyboard(self.guest, state="attract")

    def configure(self):
        guest = self.guest
        self.sample = block("docs/configuration.md", "language = es")
        # Pasted under the comments of the file that the package brings.
        guest.write("/root/own.ini", self.sample + block("docs/input.md", "[keys]")
                    + "[display]\nfps = 5\n")
        guest.run(f"cat /root/own.ini >>{CONFIG_PATH}")
        code, complaint = guest.sh("carom check")
        self.assertEqual(code, 2)
        self.assertRegex(complaint, r"^/etc/carom/carom.ini:\d+: .*museum.svg")
        guest.put(ROOT / "src/app/assets/triangle.svg", "/etc/carom/museum.svg")
        effective = guest.run(for_guest(block("docs/configuration.md", "systemctl reload")))
        self.assertIn("title = El calor es movimiento", effective)
        self.pin = re.search(r"pin = (\d+)", self.sample)[1]
        self.assertNotIn(self.pin, effective)

        shown = []
        for _ in range(3):
            guest.run("carom ctl next")
            shown.append(guest.status()["scene"])
        self.assertCountEqual(shown, re.search(r"playlist = (.*)", self.sample)[1].split(", "))
        guest.run("carom ctl scene heat")
        guest.wait_status(lambda status: status["simulated_seconds"] > 2, scene="heat")
        guest.run("carom ctl pause")
        guest.wait_right_picture()
        guest.run("carom ctl resume")

    def try_the_buttons(self):
        guest = self.guest
        codes = "KEY_UP KEY_DOWN KEY_LEFT KEY_RIGHT KEY_LEFTCTRL KEY_LEFTALT KEY_SPACE KEY_C"
        with Puppet(guest, "I-PAC", codes) as buttons:
            buttons.wait_open()
            self.assertRegex(guest.run("carom probe"), r"I-PAC\n +grabbed")
            guest.run("carom ctl scene gas")
            buttons.send(*chord("KEY_SPACE"))
            guest.wait_status(scene="heat")
            buttons.send(*chord("KEY_LEFTALT"))
            guest.wait_status(state="gallery")
            buttons.send(*chord("KEY_LEFTCTRL", "KEY_C"))
            guest.wait_status(scene="heat", state="playing")

    def check_over_a_shell(self):
        guest = self.guest
        status = json.loads(guest.run(for_guest(block("docs/control.md", "ctl status"))))
        self.assertEqual((status["scene"], status["display"]["device"]), ("gas", "/dev/fb0"))
        self.assertEqual(guest.get("/tmp/show.png")[:4], b"\x89PNG")

        self.assert_shut_out("", "try sudo")
        # The service's user exists only inside the service's own view of the files.
        inside = f"nsenter --mount --target {guest.service('MainPID')}"
        guest.run(f"{inside} setpriv --reuid=$(stat -c %u /run/carom/control) carom ctl status")
        guest.run("chmod 666 /run/carom/control")
        self.assert_shut_out(inside, "hung up")

        self.assertEqual(guest.sh(f"carom ctl set show.pin={self.pin}x")[0], 2)
        guest.run("carom ctl reload")

    def assert_shut_out(self, prefix, phrase):
        code, complaint = self.guest.sh(f"{prefix} {AS_STRANGER} carom ctl pause")
        self.assertEqual(code, 1)
        self.assertIn(phrase, complaint)
        self.assertNotEqual(self.guest.status()["state"], "paused")

    def come_on_a_monday(self):
        guest = self.guest
        # The time is Tuesday's in UTC, but in the museum it is still Monday.
        guest.run(f"timedatectl set-timezone Pacific/Honolulu && date -us '{TUESDAY}:55'")
        guest.wait_status(state="closed")
        guest.run(for_guest(block("docs/input.md", "scene testcard")))
        guest.wait_showing(scene="testcard", state="attract")
        guest.run("carom ctl reload")
        guest.wait_status(state="closed")
        guest.run("carom ctl key f10 down")
        guest.wait_status(state="paused")
        guest.run("carom ctl key f10 up")
        press(guest, *self.pin, "ret")
        guest.wait_status(state="staff")
        self.assertNotRegex(guest.journal(), rf"\b{self.pin}")
