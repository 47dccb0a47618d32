"""The disk image, on a USB stick in a PC with Secure Boot on, as a shop owner uses it.

The image has no shell, so the tests have only the screen, the keyboard and the stick.
"""
import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

import rig
from guest import ROOT, Picture, only_in_full, wait_for

IMAGE = Path(os.environ.get("CAROM_VM_FOLDER") or ROOT / "build/vm").parent / "carom.img"
FIRMWARE = Path("/usr/share/OVMF")
BOOT_SECONDS = 600
INK, PANEL = "f2efe6", "222931"
LOGO = ('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1">'
        '<circle cx="1" cy=".5" r=".5" fill="#c33"/></svg>')
# Nothing in it moves, so the screen can be compared with a render.
SHOP = """[Show]
playlist = sandbox
attract = no
pin = 2468
[theme]
background = Café photo.JPG
logo = logo.svg
[sandbox]
title = "Björk & Söner; 50% off"
ball = 800 450 0 0 100 fixed #3399cc
"""


class Computer(rig.VM):
    """Starts from its firmware, with the stick as its only disk."""

    def __init__(self, stick):
        super().__init__()
        self.stick = stick

    def __enter__(self):
        self.dir = Path(tempfile.mkdtemp(prefix="rig-"))
        variables = shutil.copy(FIRMWARE / "OVMF_VARS_4M.ms.fd", self.dir)
        self.process = subprocess.Popen(
            ["qemu-system-x86_64", "-nodefaults", "-machine", "q35,smm=on,i8042=off", "-accel",
             "tcg", "-m", "768", "-nic", "none", "-display", "none", "-device", "VGA",
             "-drive", f"if=pflash,format=raw,readonly=on,file={FIRMWARE}/OVMF_CODE_4M.ms.fd",
             "-drive", f"if=pflash,format=raw,file={variables}",
             "-drive", f"if=none,id=stick,format=raw,file={self.stick}", "-device", "qemu-xhci",
             "-device", "usb-storage,drive=stick", "-device", "usb-kbd",
             "-qmp", f"unix:{self.dir}/qmp,server=on,wait=off"], stdin=subprocess.DEVNULL)
        self.monitor = self._connect("qmp").makefile("rwb")
        self.monitor.readline()
        self.qmp("qmp_capabilities")
        return self

    def wait_screen(self, condition, what):
        """The last screen stays beside the image, for a person to look at."""
        def seen():
            time.sleep(1)
            return condition(self.screenshot(IMAGE.with_name(f"image-{what}.png")))
        wait_for(seen, what, BOOT_SECONDS)


def share_of(shot, colour):
    return shot[2].count(bytes.fromhex(colour)) / (shot[0] * shot[1])


@only_in_full
class Stick(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.stick = shutil.copy(IMAGE, self.folder)
        table = json.loads(subprocess.check_output(["/sbin/sfdisk", "--json", self.stick]))
        self.offsets = {partition["name"]: partition["start"] * 512
                        for partition in table["partitiontable"]["partitions"]}

    def save(self, name, content):
        (self.folder / name).write_bytes(content)
        subprocess.run(["mcopy", "-o", "-i", f"{self.stick}@@{self.offsets['carom-config']}",
                        self.folder / name, "::"], check=True,
                       env={**os.environ, "LC_ALL": "C.UTF-8"})

    def save_as_notepad(self, text):
        self.save("carom.ini", text.replace("\n", "\r\n").encode("utf-8-sig"))

    def in_root(self, path):
        return subprocess.check_output(["unsquashfs", "-offset", str(self.offsets["carom-root"]),
                                        "-cat", self.stick, path], text=True)

    def saved_settings(self):
        """Read from a copy, once its journal has been replayed as the next boot would."""
        with open(self.stick, "rb") as stick:
            stick.seek(self.offsets["carom-state"])
            state = self.folder / "state"
            state.write_bytes(stick.read())
        subprocess.run(["/sbin/e2fsck", "-p", state], capture_output=True)
        return subprocess.run(["/sbin/debugfs", "-R", "cat settings.ini", state],
                              capture_output=True, text=True).stdout

    def rendered(self, size):
        picture = self.folder / "expected.png"
        subprocess.run([IMAGE.with_name("carom"), "render", "--kiosk", "--seconds=0",
                        "--size", size, "--config", self.folder / "carom.ini", "--output", picture],
                       check=True, stdout=subprocess.DEVNULL)
        return b"".join(Picture(picture).rows)

    def test_every_account_is_locked_and_nothing_serves_a_network(self):
        for account in self.in_root("etc/shadow").splitlines():
            self.assertRegex(account, r"^[^:]+:[!*]")
        names = subprocess.check_output(
            ["unsquashfs", "-offset", str(self.offsets["carom-root"]), "-l", self.stick], text=True)
        self.assertIn("multi-user.target.wants/carom.service", names)
        self.assertNotRegex(names, r"/sshd\n|/drivers/net/.*\.ko|/etc/apt/sources.list\n")

    def test_it_shows_the_owners_pictures_and_keeps_what_staff_save(self):
        self.save_as_notepad(SHOP)
        self.save("logo.svg", LOGO.encode())
        self.save("Café photo.JPG", (ROOT / "tests/data/pictures/progressive.jpg").read_bytes())
        expected = self.rendered("1280x800")
        with Computer(self.stick) as computer:
            computer.wait_screen(lambda shot: shot[2] == expected, "shop")

            def save_as_staff():
                computer.key("f10", hold=8)
                for key in (*"2468", "ret", "ret", "ret", "right", "ret", "esc"):
                    computer.key(key, hold=0.2)
                    time.sleep(0.3)
                return "gravity" in self.saved_settings()
            wait_for(save_as_staff, "saved settings", 120)

    def test_a_typing_mistake_is_explained_over_the_default_show(self):
        self.save_as_notepad("[show]\nlangauge = sv\n")
        with Computer(self.stick) as computer:
            # A panel of the night theme, then a title without it.
            computer.wait_screen(lambda shot: share_of(shot, PANEL) > 0.04, "mistake")
            computer.wait_screen(
                lambda shot: share_of(shot, PANEL) < 0.02 and share_of(shot, INK) > 0.003,
                "default")
