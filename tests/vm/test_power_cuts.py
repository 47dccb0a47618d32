"""A machine with no systemd or udev, which boots quickly: power cuts, and devices by hand."""
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from guest import CONFIG_PATH, GuestCase, wait_for
from hands import (FULL, KEYBOARD, SMALL_SCREEN, Puppet, chord, config, open_staff_menu, press,
                   wait_keyboard)


class BareMachine(GuestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory(prefix="carom-")
        cls.addClassCleanup(folder.cleanup)
        cls.card = Path(folder.name, "card.img")
        subprocess.run(["mke2fs", "-qt", "ext4", cls.card, "4M"], check=True,
                       stdout=subprocess.DEVNULL)
        # So slow a card that each of its writes can be told from the next.
        drive = f"file={cls.card},format=raw,if=virtio,id=card,throttling.iops-write=4"
        cls.options = {"systemd": False, "kernel_args": SMALL_SCREEN,
                       "qemu_args": ["-drive", drive]}
        super().setUpClass()
        cls.guest.write(CONFIG_PATH, config("gas"))

    def start(self, arguments=""):
        self.guest.start_by_hand(arguments)
        self.addCleanup(self.guest.stop_by_hand)

    def writes(self):
        return next(disk["stats"]["wr_operations"] for disk in self.guest.qmp("query-blockstats")
                    if disk["device"] == "card")

    def save_and_cut(self, writes):
        """Staff widen the box. Returns the card as a power cut after so many writes leaves it.

        What the guest still holds in memory is not in the copy. The guest itself goes on, which
        spares a boot for each cut.
        """
        guest, before = self.guest, self.writes()
        press(guest, "ret", "kp_enter", "right")
        guest.wait_status(state="form")
        guest.key("ret", hold=0)
        wait_for(lambda: self.writes() >= before + writes, "the card to be written")
        guest.qmp("stop")
        cut = shutil.copy(self.card, self.card.with_name("cut.img"))
        guest.qmp("cont")
        guest.wait_status(state="staff")
        return cut, self.writes() - before

    def width_after(self, cut):
        """The kernel replays the journal as at a boot, and carom must find nothing amiss."""
        self.guest.put(cut, "/run/cut.img")
        output = self.guest.run(
            "mount -o loop /run/cut.img /media && carom check --state /media/settings.ini "
            "2>&1 >/run/settings; umount /media; sed -n '/^.gas/,/^height/p' /run/settings")
        self.assertTrue(output.startswith("[gas]"), output)
        return int(re.search(r"^width = (\d+)", output, re.M)[1])

    def test_a_power_cut_leaves_the_old_settings_or_the_new(self):
        guest = self.guest
        guest.run("modprobe loop && mount /dev/vdb /mnt && sync")
        self.start("--kiosk --state /mnt/settings.ini")
        wait_keyboard(guest, state="attract")
        open_staff_menu(guest)
        self.save_and_cut(0)
        _, writes_in_a_save = self.save_and_cut(0)
        width, outcomes = 1000, []
        self.assertEqual(self.width_after(self.card), width, "a finished save is not on the card")
        for cut in range(20 if FULL else 4):
            share = (cut % 10 + 1) / 10 if FULL else (cut + 1) / 4
            image, _ = self.save_and_cut(max(1, round(share * (writes_in_a_save - 1))))
            outcomes.append(self.width_after(image) - width)
            width += 20
            self.assertIn(outcomes[-1], (0, 20))
        self.assertIn(0, outcomes, "no cut came before its save had ended")

    def test_the_input_folder_and_the_permission_come_late(self):
        guest = self.guest
        guest.unplug()
        guest.until("! ls /dev/input/event*")
        guest.run("rm -r /dev/input; chmod 666 /dev/fb0; mkdir -pm 777 /run/carom; "
                  "chmod 777 /run/carom; setpriv --reuid=65534 --regid=65534 --clear-groups "
                  "carom run --state /run/carom/settings.ini >/run/carom.log 2>&1 &")
        guest.wait_status(inputs=[])
        guest.plug()
        guest.until("ls /dev/input/event*")
        self.assertEqual(guest.status()["inputs"], [])
        guest.run("chmod 644 /dev/input/event*")
        wait_keyboard(guest)
        guest.key("q")
        guest.until("grep -q 'Average FPS' /run/carom.log")

    def test_a_stuck_key_only_delays_the_grab(self):
        with Puppet(self.guest, "Sticky", KEYBOARD) as keyboard:
            keyboard.send("KEY_ESC=1")
            self.start("--state /run/settings.ini")
            keyboard.wait_open()
            self.assertEqual(self.guest.status()["state"], "attract")
            wait_for(lambda: not keyboard.leaks(*chord("KEY_B")), "the grab")
            self.guest.run("carom ctl set input.ignore=sticky")
            wait_for(lambda: keyboard.leaks(*chord("KEY_B")), "the grab to end")
            keyboard.send("KEY_ESC=0")
