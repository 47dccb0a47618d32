"""Works a guest's input devices: the emulated USB keyboard, and any other through uinput."""
import os
import shlex
from pathlib import Path

from guest import ROOT, wait_for

FULL = bool(os.environ.get("CAROM_FULL"))
SMALL_SCREEN = "video=640x480"
PIN = "7311"
BUS_USB, BUS_HOST = 0x03, 0x19
KEYBOARD = "KEY_A KEY_B KEY_1 KEY_ENTER KEY_SPACE KEY_ESC"


def config(playlist, more=""):
    """`more` starts in [show]."""
    return f"[display]\nfps = 5\n[show]\nplaylist = {playlist}\nidle = 3600\npin = {PIN}\n{more}"


def press(guest, *keys):
    """Taps keys on the USB keyboard, and returns the status after the last.

    A key that comes again too soon would be taken for a bouncing contact, so the emulated keyboard
    is first given time to send what it has queued. Any key may have been the last call's.
    """
    recent = set(keys)
    for key in keys:
        if key in recent:
            guest.run("sleep 0.3")
            recent.clear()
        guest.key(key, hold=0)
        recent.add(key)
    return guest.status()


def wait_keyboard(guest, **fields):
    return guest.wait_status(lambda status: "QEMU QEMU USB Keyboard" in status["inputs"], **fields)


def open_staff_menu(guest):
    """From a show that is not paused, as that is what the PIN prompt reports."""
    guest.key_event("f10", True)
    guest.wait_status(state="paused")
    guest.key_event("f10", False)
    press(guest, *PIN, "ret")
    guest.wait_status(state="staff")


def wait_held_key(guest):
    """A paused show draws for as long as a key is down, and otherwise once for each status."""
    def frames_in_a_second():
        first = guest.status()["frames"]
        guest.run("sleep 1")
        return guest.status()["frames"] - first
    wait_for(lambda: frames_in_a_second() > 3, "a held key")


def wait_rest(guest, pid):
    """The process must go a whole second without running at all."""
    guest.until(f'used=$(cat /proc/{pid}/schedstat) && sleep 1 && '
                f'test "$used" = "$(cat /proc/{pid}/schedstat)"')


def chord(*codes):
    """The reports that press these keys, and release them in reverse."""
    return [f"{code}=1" for code in codes] + [f"{code}=0" for code in reversed(codes)]


class Puppet:
    """An input device that is plugged in for the length of a `with` block."""

    def __init__(self, guest, name, codes, bus=BUS_USB):
        self.guest, self.name = guest, name
        self.arguments = shlex.join([name, str(bus), codes])

    def __enter__(self):
        if self.guest.sh("test -x /root/puppet")[0]:
            folder = Path(os.environ.get("CAROM_VM_FOLDER") or ROOT / "build/vm")
            self.guest.put(folder / "puppet", "/root/puppet")
        self.folder, self.pid, self.path = self.guest.run(
            "modprobe uinput && cd $(mktemp -d -p /run) && mkfifo in out && pwd && "
            f"{{ /root/puppet {self.arguments} <>in 1<>out 2>&1 & echo $!; }} && "
            "head -n 1 out").splitlines()
        assert self.path.startswith("/dev/input/event"), self.path
        return self

    def __exit__(self, *_):
        self.guest.run(f"kill {self.pid}; while test -e {self.path}; do sleep 0.1; done")

    def wait_open(self):
        self.guest.wait_status(lambda status: self.name in status["inputs"])

    def command(self, reports):
        """A shell command that ends once the reports have been sent."""
        script = self.guest.dir / "reports"
        script.write_text("".join(f"{report}\n" for report in reports) + "\n")
        if len(reports) > 50:
            self.guest.put(script, f"{self.folder}/reports")
            feed = f"cat {self.folder}/reports"
        else:
            feed = f"printf %s {shlex.quote(script.read_text())}"
        return f"{feed} >{self.folder}/in; read done <{self.folder}/out"

    def send(self, *reports):
        self.guest.run(self.command(reports))

    def leaks(self, *reports):
        """Whether a second reader of the device hears any of these, as the system would."""
        output = self.guest.run(
            f"exec 3<{self.path}; {self.command(reports)}; "
            "dd iflag=nonblock bs=24 count=1 <&3 2>/dev/null | wc -c")
        return int(output) > 0
