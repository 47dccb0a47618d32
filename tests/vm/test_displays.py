"""Screens and the console, with carom started by hand on a system that has no systemd or udev."""
import json

from guest import GuestCase, only_in_full, wait_for

CARDS = {"cirrus": "cirrus-vga", "bochs-drm": "secondary-vga", "virtio_gpu": "virtio-gpu-pci"}


class ByHand(GuestCase):
    def start(self, arguments=""):
        self.guest.start_by_hand(arguments)
        self.addCleanup(self.guest.sh, "test -s /run/carom.exit || kill $(cat /run/carom.pid); "
                        "until test -s /run/carom.exit; do sleep 0.1; done")

    def wait_display(self, **fields):
        self.guest.wait_status(
            lambda status: status["display"] and fields.items() <= status["display"].items())
        self.guest.wait_showing()


class ThreeCards(ByHand):
    """Each card has its driver's name as its id."""

    options = {"display": "none", "systemd": False, "usb_keyboard": False,
               "kernel_args": "video=640x480",
               "qemu_args": [word for name, card in CARDS.items()
                             for word in ("-device", f"{card},id={name}")]}

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.guest.run("modprobe -a cirrus bochs virtio_gpu")

    def assert_each_card_is_right(self, devices, **fields):
        self.start(f"--set display.device={devices[0][0]}")
        for card, (name, path) in zip(CARDS, devices):
            with self.subTest(card):
                if path != devices[0][1]:
                    self.guest.run(f"carom ctl set display.device={name}")
                self.wait_display(device=path, **fields)
                self.guest.pause_and_check(lambda: self.guest.screenshot(device=card))

    def assert_fbdev_is_right(self):
        self.assert_each_card_is_right(
            [(f"{name}drmfb", f"/dev/fb{number}") for number, name in enumerate(CARDS)],
            backend="fbdev", pages=1)


class Cards(ThreeCards):
    def test_fbdev(self):
        self.assert_fbdev_is_right()

    def test_kms(self):
        self.assert_each_card_is_right(
            [(name, f"/dev/dri/card{number}") for number, name in enumerate(CARDS)],
            backend="drm", pages=2)


class Overallocated(ThreeCards):
    options = {**ThreeCards.options,
               "kernel_args": "video=640x480 drm_kms_helper.drm_fbdev_overalloc=200"}

    def test_a_second_page_that_would_not_show_is_left_alone(self):
        sizes = self.guest.run("cat /sys/class/graphics/fb?/virtual_size").split()
        self.assertEqual(sizes, ["640,960"] * 3)
        self.assert_fbdev_is_right()


class NoFbdev(ByHand):
    options = {"systemd": False, "usb_keyboard": False,
               "kernel_args": "video=640x480 drm_kms_helper.fbdev_emulation=0"}

    def plug_monitor(self, state):
        self.guest.run(f"echo {state} > /sys/class/drm/card0-Virtual-1/status; "
                       "echo change > /sys/class/drm/card0/uevent")

    def test_kms_waits_for_a_monitor_follows_it_and_switches_it_off(self):
        guest = self.guest
        self.plug_monitor("off")
        self.assertIn("no screen is connected to it; check the cable", guest.run("carom probe"))
        self.start("--kiosk")
        guest.wait_status(state="no-display")
        self.plug_monitor("on")
        self.wait_display(backend="drm", pages=2)
        picture = guest.pause_and_check()
        self.assertRegex(guest.run("carom probe"), "(?s)another program holds it.*no framebuffer")

        self.plug_monitor("off")
        guest.wait_status(state="no-display")
        guest.wait_dark()
        self.plug_monitor("on")
        wait_for(lambda: guest.screenshot() == picture, "the same picture")

        guest.run("date -s '2040-01-02 03:00'; carom ctl set show.hours=09:00-17:00")
        guest.wait_status(state="closed")
        guest.wait_dark()
        guest.run("date -s '2040-01-02 10:00'; carom ctl set display.flip=off")
        self.wait_display(pages=1)
        guest.pause_and_check()

    @only_in_full
    def test_kms_yields_the_terminal_and_survives_the_loss_of_its_driver(self):
        guest = self.guest
        self.start("--kiosk")
        self.wait_display(backend="drm")
        terminal = guest.run("fgconsole").strip()
        guest.run("chvt 9")
        guest.wait_status(state="hidden")
        self.assertNotIn("holds it", guest.run("carom probe"))
        guest.run(f"chvt {terminal}")
        self.wait_display(backend="drm")
        guest.run("cd /sys/bus/pci/drivers/bochs-drm; card=$(echo 0000*); "
                  "echo $card > unbind; echo $card > bind")
        self.wait_display(backend="drm")
        guest.pause_and_check()


def turned_back(picture):
    """Undoes a quarter turn clockwise."""
    width, height, rgb = picture
    return height, width, b"".join(rgb[3 * (y * width + x):3 * (y * width + x + 1)]
                                   for x in reversed(range(width)) for y in range(height))


class SmallPanel(ByHand):
    options = {"display": "none", "systemd": False, "qemu_args": ["-device", "cirrus-vga"]}

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.probed_without_driver = cls.guest.run("carom probe")
        cls.guest.run("modprobe cirrusfb mode_option=480x272M-16@60; "
                      "echo the-console-is-back >/dev/tty1")

    def set_depth(self, bits):
        self.guest.run(f"echo {bits} > /sys/class/graphics/fb0/bits_per_pixel")

    def assert_console_is_back(self):
        self.guest.until("grep -q the-console-is-back /dev/vcs")
        wait_for(lambda: 2 <= len(set(self.guest.screenshot()[2])) <= 8, "text on the monitor")
        self.assertEqual(self.guest.keyboard_mode(1), "on")

    def test_probe_names_each_fault_and_its_cure(self):
        guest = self.guest
        self.assertIn("no /dev/fb0 or /dev/dri/card0; check", self.probed_without_driver)
        self.assertRegex(guest.run("carom probe"),
                         r"(?s)\* /dev/fb0: fbdev, driver CL \w+, 480x272 rgb565, 2 pages\n"
                         r".*would use /dev/fb0.*\* /dev/input/event\d+: QEMU")
        self.assertRegex(guest.run("carom probe --set display.flip=off"), "one page only.*flip")
        guest.run("chgrp video /dev/fb0")
        as_nobody = "setpriv --reuid=65534 --regid=65534 --clear-groups"
        self.assertRegex(guest.run(f"{as_nobody} carom probe"),
                         "(?s)no permission.*-aG video.*no permission.*-aG input")
        self.set_depth(8)
        self.addCleanup(self.set_depth, 16)
        status, output = guest.sh("carom run")
        self.assertRegex(f"{status} {output}", "^1 .*8-bit pixels are not supported; switch")

    def test_the_test_card_on_a_turned_panel_and_the_way_out(self):
        guest = self.guest
        self.start("--scene testcard --set display.rotate=90")
        self.wait_display(width=480, height=272, format="rgb565")
        guest.pause_and_check(lambda: turned_back(guest.screenshot()))
        terminal = guest.run("fgconsole").strip()
        guest.key("ctrl-alt-f1")
        guest.wait_status(state="hidden", inputs=[])
        self.assert_console_is_back()
        guest.run(f"chvt {terminal}")
        guest.wait_status(lambda status: status["inputs"], state="paused")
        guest.key("q")
        self.assertEqual(guest.wait_exit(), 0)
        self.assertRegex(guest.journal(), r"Frames: \d+, skipped: \d+\nAverage FPS.*\nAverage UPS")
        self.assert_console_is_back()

    def test_a_new_depth_is_followed(self):
        self.start()
        self.wait_display(format="rgb565")
        self.addCleanup(self.set_depth, 16)
        self.set_depth(24)
        self.wait_display(format="rgb888")
        self.guest.pause_and_check()

    def test_a_crash_on_its_own_terminal_gives_the_console_back(self):
        self.guest.run("ulimit -c 0; setsid -fc carom run --kiosk </dev/tty1 >/run/carom.log 2>&1")
        self.guest.wait_showing()
        self.assertEqual(self.guest.run("fgconsole").strip(), "1")
        self.assertEqual(self.guest.keyboard_mode(1), "off")
        self.guest.run("pkill -SEGV -t tty1 -x carom")
        self.assert_console_is_back()

    def test_without_virtual_terminals_a_run_is_the_one_that_render_makes(self):
        guest = self.guest
        guest.run("mv /dev/tty0 /dev/no-tty0")
        self.addCleanup(guest.run, "mv /dev/no-tty0 /dev/tty0")
        guest.write("/run/keys", "0.3 space\n0.71 enter\n")
        arguments = "--scene gas --seed 7 --seconds 1.07 --keys /run/keys --report /run/report"
        self.assertNotIn("console", guest.run(f"carom run {arguments}"))
        live = json.loads(guest.run("cat /run/report"))
        guest.run(f"carom render --size 480x272 --fps 1 {arguments}")
        rendered = json.loads(guest.run("cat /run/report"))
        for field in "state", "simulated_seconds", "state_hash":
            self.assertEqual(live[field], rendered[field])
