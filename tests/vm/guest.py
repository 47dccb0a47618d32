"""A guest with carom's package installed and its service enabled, and the base of tests on one.

CAROM_DEB names the package. While working on carom, set CAROM_BINARY instead: that program and the
checkout's units are then copied in, which spares building and installing a package.
"""
import fcntl
import hashlib
import json
import os
import shlex
import sys
import tempfile
import unittest
from pathlib import Path

import rig
from rig import wait_for

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "tests/cli"))
from carom import Picture  # noqa: E402

CONFIG_PATH = "/etc/carom/carom.ini"
# An emulated CPU that drew 60 frames a second would have no time left for the tests.
CONFIG = "[show]\nplaylist = gas\n[display]\nfps = 10\n"
FULL = bool(os.environ.get("CAROM_FULL"))
only_in_full = unittest.skipUnless(FULL, "only in make test-full")


def files_to_install():
    """Maps each place in the guest to a file here."""
    if binary := os.environ.get("CAROM_BINARY"):
        return {"/usr/bin/carom": Path(binary),
                "/lib/udev/rules.d/71-carom.rules": ROOT / "systemd/71-carom.rules",
                **{f"/lib/systemd/system/{unit.name}": unit
                   for unit in sorted(ROOT.glob("systemd/*.service"))}}
    package = os.environ.get("CAROM_DEB") or next(ROOT.glob("build/carom_*_amd64.deb"))
    return {"/root/carom.deb": Path(package)}


def install(disk, files):
    with Guest("none", usb_keyboard=False, systemd=False, disk=disk, keep_writes=True) as guest:
        for place, file in files.items():
            guest.put(file, place)
        if "/root/carom.deb" in files:
            guest.run("dpkg -i /root/carom.deb")
        guest.write(CONFIG_PATH, CONFIG)
        guest.run("systemctl enable carom && sync && mount -o remount,ro /")


def installed_disk():
    """The layer that holds carom. It is made once for each build, and must not be written to."""
    files = files_to_install()
    digest = hashlib.sha256(f"{rig.build_image()} {CONFIG}".encode())
    for file in files.values():
        digest.update(file.read_bytes())
    folder = Path(os.environ.get("CAROM_VM_FOLDER") or ROOT / "build/vm")
    folder.mkdir(parents=True, exist_ok=True)
    disk = folder.resolve() / f"carom-{digest.hexdigest()[:12]}.qcow2"
    with open(folder / "lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not disk.exists():
            for outdated in folder.glob("carom-*.qcow2"):
                outdated.unlink()
            install(rig.create_disk(folder / "new.qcow2"), files)
            (folder / "new.qcow2").rename(disk)
    return disk


def own_disk(path):
    """A disk with carom installed, for a guest with keep_writes."""
    return rig.create_disk(path, installed_disk())


def differ_by_at_most(first, second, tolerance):
    return first == second or (tolerance > 0 and len(first) == len(second) and
                               all(abs(a - b) <= tolerance for a, b in zip(first, second)))


class Guest(rig.VM):
    """Boots into the gas scene, unless it is made with systemd=False."""

    def __init__(self, display="bochs", disk=None, **options):
        super().__init__(display, disk=disk or installed_disk(), **options)

    def write(self, path, text):
        self.run(f"mkdir -p {shlex.quote(str(Path(path).parent))} && "
                 f"printf %s {shlex.quote(text)} > {shlex.quote(path)}")

    def status(self):
        """The running show's report; empty while none answers."""
        code, output = self.sh("carom ctl status")
        return {} if code else json.loads(output)

    def wait_status(self, condition=bool, **fields):
        """Returns the first report that has these values and meets the condition."""
        last = {}

        def matching():
            nonlocal last
            last = self.status()
            return last and all(last[key] == fields[key] for key in fields) and condition(last)
        try:
            wait_for(matching, "a status")
        except TimeoutError:
            raise AssertionError(f"no status with {fields}; the last was {last}\n"
                                 + self.journal()[-3000:]) from None
        return last

    def wait_showing(self, **fields):
        """Waits until frames are reaching a screen."""
        first = self.wait_status(lambda status: status["display"], **fields)
        return self.wait_status(
            lambda status: status["display"] and status["frames"] != first["frames"], **fields)

    def service(self, name):
        """One of the service's properties, such as MainPID or NRestarts."""
        return self.run(f"systemctl show --value -p {name} carom").strip()

    def journal(self):
        return self.sh("journalctl --sync; journalctl -b -o cat -u carom" if self.systemd else
                       "cat /run/carom.log")[1]

    def restart(self, config=CONFIG):
        """A fresh show with this configuration and no saved settings."""
        self.write(CONFIG_PATH, config)
        self.run("rm -f /var/lib/carom/settings.ini*; systemctl restart carom")

    def start_by_hand(self, arguments=""):
        """As from a shell over SSH. Its output goes to /run/carom.log."""
        self.run("mkdir -p /run/carom; rm -f /run/carom.exit; "
                 f"(carom run {arguments} & echo $! >/run/carom.pid; wait $!; "
                 "echo $? >/run/carom.exit) >/run/carom.log 2>&1 &")

    def wait_exit(self):
        """The exit status of the show that was started by hand."""
        self.until("test -s /run/carom.exit")
        return int(self.run("cat /run/carom.exit"))

    def stop_by_hand(self):
        self.run("kill $(cat /run/carom.pid)")
        return self.wait_exit()

    def intended_picture(self):
        """What the show says it looks like, drawn afresh in memory: (width, height, RGB)."""
        self.run("carom ctl screenshot /run/intended.png")
        with tempfile.NamedTemporaryFile() as file:
            file.write(self.get("/run/intended.png"))
            file.flush()
            picture = Picture(file.name)
        return picture.width, picture.height, b"".join(picture.rows)

    def wait_right_picture(self, look=None):
        """The screen must come to match a show that stands still. Returns the picture.

        `look` takes the picture, by default from the emulated monitor.
        """
        tolerance = 8 if "565" in self.status()["display"]["format"] else 0
        look = look or self.screenshot

        def matching():
            intended, seen = self.intended_picture(), look()
            return (seen[:2] == intended[:2] and
                    differ_by_at_most(seen[2], intended[2], tolerance) and seen)
        seen = wait_for(matching, "the right picture")
        assert len(set(seen[2])) > 16, "the picture is blank"
        return seen

    def pause_and_check(self, look=None):
        self.run("carom ctl pause")
        return self.wait_right_picture(look)

    def wait_dark(self):
        wait_for(lambda: not any(self.screenshot()[2]), "a dark monitor")

    def wait_motion(self):
        """The monitor must show three different pictures."""
        seen = set()
        wait_for(lambda: seen.add(self.screenshot()) or len(seen) >= 3, "a moving picture")

    def type(self, text):
        """Types lower-case letters, digits, spaces, slashes and line ends on the USB keyboard."""
        for letter in text:
            self.key({" ": "spc", "\n": "ret", "/": "slash"}.get(letter, letter), hold=0)

    def keyboard_mode(self, terminal):
        """Of a virtual terminal: "off" or "on", unless it is something stranger."""
        said = self.run(f"kbd_mode -C /dev/tty{terminal}")
        return "off" if "unknown mode" in said else "on" if "UTF-8" in said else said

    def wait_login_prompt(self):
        """A prompt must be on the monitor, and logging in from the keyboard must work."""
        self.until("grep -q 'login: *$' /dev/vcs")
        # Grey text on black, and no show.
        wait_for(lambda: 2 <= len(set(self.screenshot()[2])) <= 8, "text on the monitor")
        self.type("root\n")
        self.until("grep -q '# *$' /dev/vcs")
        self.type("exit\n")
        self.until("grep -q 'login: *$' /dev/vcs")


class GuestCase(unittest.TestCase):
    """The tests of one class share a guest, made with `options`. Classes run side by side."""

    options = {}

    @classmethod
    def setUpClass(cls):
        cls.guest = Guest(**cls.options).__enter__()
        cls.addClassCleanup(cls.guest.__exit__)
