"""The service in the hands of visitors and staff, who have only its input devices."""
import random
import re
from pathlib import Path

from guest import GuestCase, wait_for
from hands import (BUS_HOST, FULL, KEYBOARD, SMALL_SCREEN, Puppet, chord, config,
                   open_staff_menu, press, wait_held_key, wait_keyboard, wait_rest)

CHORDS = [("KEY_LEFTCTRL", "KEY_LEFTALT", "KEY_DELETE"), ("KEY_LEFTALT", "KEY_SYSRQ", "KEY_B"),
          ("KEY_LEFTCTRL", "KEY_LEFTALT", "KEY_F2"), ("KEY_LEFTALT", "KEY_LEFT"),
          ("KEY_LEFTCTRL", "KEY_C"), ("KEY_POWER",), ("KEY_SLEEP",), ("KEY_SUSPEND",),
          ("KEY_RESTART",)]
EVERY_KEY = [name for name, code in re.findall(
    r"#define (KEY_\w+)\s+(\d+)\b", Path("/usr/include/linux/input-event-codes.h").read_text())
    if int(code)] + ["KEY_RESTART"]


def reading(name, condition):
    return lambda status: condition(status["readings"][name])


class Kiosk(GuestCase):
    options = {"kernel_args": SMALL_SCREEN, "qemu_args": ["-no-shutdown"]}

    def start(self, playlist="gas", more=""):
        self.guest.restart(config(playlist, more))
        return wait_keyboard(self.guest, state="attract")

    def expect(self, *keys, condition=bool, **fields):
        """Presses keys on the USB keyboard, and waits for their effect."""
        status = press(self.guest, *keys)
        if all(status[key] == fields[key] for key in fields) and condition(status):
            return status
        return self.guest.wait_status(condition, **fields)

    def test_a_visitor_plays_and_leaves(self):
        self.start("bounce, gas, paddle, worm")
        self.expect("esc", state="gallery")
        self.expect("right", "ret", scene="gas", state="form", balls=16 * 9)
        self.expect("down", "down", "5", "down", "left", "ret", state="paused", balls=5 * 8)
        self.expect("ret", state="playing", condition=lambda status: status["collisions"])
        paused = self.expect("spc", state="paused")
        self.assertEqual(self.guest.status()["state_hash"], paused["state_hash"])
        self.expect("esc", state="form")
        self.expect("esc", state="gallery")

        self.expect("right", "ret", scene="paddle")
        for key, sign in ("left", -1), ("right", 1):
            self.guest.key_event(key, True)
            # A game that ends meanwhile starts again from the middle.
            wait_for(lambda: sign * self.paddle_offset() > 50, f"the paddle to go {key}")
            self.guest.key_event(key, False)

        self.expect("esc", state="gallery")
        middle = self.expect("right", "ret", scene="worm", state="playing")["readings"]["cursor_x"]
        self.expect("ret", condition=reading("boxes", lambda boxes: boxes == 1))
        self.expect("left", condition=reading("cursor_x", lambda x: x < middle))

    def paddle_offset(self):
        status = self.guest.status()
        if status["state"] == "over":
            press(self.guest, "ret")
        return status["readings"]["paddle_x"] - 160

    def test_what_a_visitor_changed_goes_when_they_do(self):
        self.guest.restart(config("gas").replace("3600", "15"))
        wait_keyboard(self.guest, state="attract")
        self.expect("esc", "ret", state="form")
        self.expect("down", "down", "5", "ret", balls=5 * 9)
        self.guest.wait_status(state="attract", balls=16 * 9)
        self.guest.run("! test -e /var/lib/carom/settings.ini")

    def test_a_staff_change_survives_the_power_button(self):
        guest = self.guest
        self.start()
        open_staff_menu(guest)
        self.expect("ret", "ret", state="form")
        self.expect("down", "down", "7", "ret", state="staff", balls=7 * 9)
        guest.qmp("system_powerdown")
        wait_for(lambda: guest.qmp("query-status")["status"] == "shutdown", "the power to go off")
        guest.qmp("system_reset")
        guest.qmp("cont")
        guest.wait_boot()
        guest.wait_showing(scene="gas", state="attract", balls=7 * 9)

    def test_staff_leave_for_a_login_prompt(self):
        self.start()
        open_staff_menu(self.guest)
        press(self.guest, "up", "ret")
        self.guest.until("! systemctl is-active carom carom-console")
        self.guest.wait_login_prompt()
        self.assertEqual(self.guest.service("SubState"), "dead")

    def test_keyboards_come_and_go(self):
        guest = self.guest
        self.start()
        pid = guest.service("MainPID")
        self.expect("spc", state="paused")
        files = guest.run(f"ls /proc/{pid}/fd | wc -l")
        guest.key_event("a", True)
        wait_held_key(guest)
        is_open = f"ls -l /proc/{pid}/fd | grep -q /dev/input/event"
        for replug in range(50 if FULL else 3):
            guest.unplug()
            guest.run(f"while {is_open}; do sleep 0.2; done")
            if replug == 0:
                wait_rest(guest, pid)
            guest.plug()
            guest.run(f"until {is_open}; do sleep 0.2; done")
        guest.key_event("a", False)
        self.expect("ret", state="playing")
        self.expect("spc", state="paused")
        self.assertEqual(guest.run(f"ls /proc/{pid}/fd | wc -l"), files)
        wait_rest(guest, pid)
        self.assertEqual(guest.service("MainPID"), pid)

    def test_a_joystick_a_keypad_a_touchscreen_and_a_mouse(self):
        guest = self.guest
        self.start("gas, worm")
        codes = "ABS_X ABS_Y ABS_HAT0X ABS_HAT0Y BTN_TRIGGER BTN_THUMB"
        with Puppet(guest, "Encoder", codes) as stick:
            stick.wait_open()
            stick.send("ABS_X=500 ABS_Y=500", *chord("BTN_THUMB"))
            guest.wait_status(state="gallery")
            stick.send("ABS_X=1000", "ABS_X=500", *chord("BTN_TRIGGER"))
            guest.wait_status(scene="worm", state="playing")
            stick.send("ABS_HAT0Y=-1", "ABS_HAT0Y=0")
            guest.wait_status(reading("cursor_y", lambda y: y < 200))
        with Puppet(guest, "Keypad", "KEY_KP4 KEY_KPENTER", BUS_HOST) as keypad:
            keypad.wait_open()
            keypad.send(*chord("KEY_KP4"))
            guest.wait_status(reading("cursor_x", lambda x: x < 250))
        with Puppet(guest, "Panel", "INPUT_PROP_DIRECT ABS_X ABS_Y BTN_TOUCH", BUS_HOST) as panel:
            panel.wait_open()
            upright = self.click(panel, "ABS_X=450 ABS_Y=600 BTN_TOUCH=1", "BTN_TOUCH=0")
            other = self.click(panel, "ABS_X=400 ABS_Y=500 BTN_TOUCH=1", "BTN_TOUCH=0")
            self.assertTrue(other[0] < upright[0] and other[1] < upright[1], (other, upright))
            guest.run("carom ctl set display.rotate=180")
            turned = self.click(panel, "ABS_X=550 ABS_Y=400 BTN_TOUCH=1", "BTN_TOUCH=0")
            for seen, expected in zip(turned, upright):
                self.assertAlmostEqual(seen, expected, delta=2)
        with Puppet(guest, "Mouse", "REL_X REL_Y BTN_LEFT") as mouse:
            mouse.wait_open()
            moved = self.click(mouse, "REL_X=-30 BTN_LEFT=1", "BTN_LEFT=0")
            self.assertTrue(moved[0] < turned[0] and moved[1] == turned[1], (moved, turned))

    def click(self, puppet, *reports):
        """Where the click falls in a fresh game of worm."""
        press(self.guest, "r")
        self.guest.wait_status(
            lambda status: status["readings"]["cursor_x"] == 250 and status["readings"]["seconds"])
        puppet.send(*reports)
        readings = self.guest.wait_status(reading("cursor_x", lambda x: x != 250))["readings"]
        return readings["cursor_x"], readings["cursor_y"]

    def outside(self):
        """All that a key might change beyond the show."""
        return self.guest.run(
            "cat /proc/sys/kernel/random/boot_id /sys/class/tty/tty0/active /dev/vcs1 /dev/vcs7; "
            "systemctl show -p MainPID carom; systemctl list-jobs; journalctl --sync; "
            "journalctl -b -o cat -g 'key pressed|sysrq: |suspend|Ctrl-Alt-Del'; true")

    def test_no_key_reaches_beyond_the_show(self):
        guest = self.guest
        self.start("bounce, steer", "[input]\nignore = Unheeded\n")
        # The worst case: root has left a shell open, and Ctrl-Alt-F7 led back from it.
        guest.run("chvt 1")
        guest.wait_status(state="hidden", inputs=[])
        guest.until("grep -q 'login: *$' /dev/vcs1")
        guest.type("root\n")
        guest.until("grep -q '# *$' /dev/vcs1")
        guest.key("ctrl-alt-f7")
        wait_keyboard(guest, state="attract")
        before = self.outside()

        for keys in ("ctrl-alt-delete", "alt-sysrq-b", "ctrl-alt-f2", "ctrl-alt-f1", "power",
                     "ctrl-c", "ctrl-z", "ctrl-backslash", "end"):
            guest.key(keys)
        press(guest, *"touch", "spc", "x", "ret")
        chords = [report for keys in CHORDS for report in chord(*keys)]
        dice, down, mashing = random.Random(1), [], []
        for _ in range(10000 if FULL else 1000):
            down.append(dice.choice([key for key in EVERY_KEY if key not in down]))
            mashing.append(f"{down[-1]}=1 wait=2")
            while len(down) > dice.randrange(4):
                mashing.append(f"{down.pop(dice.randrange(len(down)))}=0")
        with Puppet(guest, "Keyboard", " ".join(EVERY_KEY)) as keyboard, \
                Puppet(guest, "System Control", "KEY_POWER KEY_SLEEP KEY_WAKEUP") as system:
            keyboard.wait_open()
            system.wait_open()
            guest.run("udevadm settle")
            self.assertFalse(system.leaks(*chord("KEY_POWER"), *chord("KEY_SLEEP")))
            self.assertFalse(keyboard.leaks(*chords, *mashing))
        # As any keyboard is, between being plugged in and being grabbed.
        with Puppet(guest, "Unheeded", " ".join(EVERY_KEY)) as ungrabbed:
            guest.run("udevadm settle")
            self.assertTrue(ungrabbed.leaks(*chords))
            self.assertNotIn("Unheeded", guest.status()["inputs"])
        self.assertEqual(self.outside(), before)

        guest.run("chvt 1")
        guest.wait_status(state="hidden", inputs=[])
        guest.type("exit\n")
        guest.until("grep -q 'login: *$' /dev/vcs1")

    def test_taps_that_wait_for_a_slow_frame_all_count(self):
        self.start("worm")
        pid = self.guest.service("MainPID")
        with Puppet(self.guest, "Tapper", "KEY_LEFT") as keyboard:
            keyboard.wait_open()
            taps = keyboard.command(["KEY_LEFT=1", "KEY_LEFT=0", "wait=50"] * 3)
            self.expect("r", state="playing")
            self.guest.wait_status(reading("seconds", bool))
            self.guest.run(f"kill -STOP {pid}; {taps}; kill -CONT {pid}")
            self.guest.wait_status(reading("cursor_x", lambda x: x == 250 - 3 * 10))

    def test_dropped_events_leave_no_key_down_and_press_none(self):
        guest = self.guest
        self.start()
        pid = guest.service("MainPID")
        self.expect("spc", state="paused")
        with Puppet(guest, "Flood", KEYBOARD) as keyboard:
            keyboard.wait_open()
            keyboard.send("KEY_A=1")
            wait_held_key(guest)
            flood = keyboard.command(["KEY_A=0", "KEY_ENTER=1", *chord("KEY_B") * 200])
            guest.run(f"kill -STOP {pid}; {flood}; kill -CONT {pid}")
            wait_rest(guest, pid)
            self.assertEqual(guest.status()["state"], "paused")
            keyboard.send("KEY_ENTER=0", "KEY_ENTER=1")
            guest.wait_status(state="playing")
