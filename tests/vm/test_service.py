"""The service lives through crashes, bad configurations, nights, and a neglected machine."""
import time

from guest import CONFIG, CONFIG_PATH, FULL, GuestCase, wait_for
from hands import PIN, open_staff_menu, wait_keyboard

FAULTY = "[show]\nplaylist = gas\nduration = soon\n"
CAUSE = r"/etc/carom/carom\.ini:3: .*duration.*soon"


class Service(GuestCase):
    options = {"kernel_args": "video=640x480"}

    def setUp(self):
        self.guest.write(CONFIG_PATH, CONFIG)
        self.guest.run("systemctl reload-or-restart carom")
        self.guest.wait_showing(state="attract")

    def assert_sleeps(self):
        """The watchdog is fed at most once in 15 s, so some 3 s must pass without a wake-up."""
        command = f"cat /proc/{self.guest.service('MainPID')}/task/*/status | grep ctxt_switches"

        def slept():
            before = self.guest.run(command)
            time.sleep(3)
            return self.guest.run(command) == before
        wait_for(slept, "3 s of sleep")

    def wait_successor(self, pid):
        self.guest.until(f"test ! -e /proc/{pid}")
        self.guest.wait_showing()
        self.guest.wait_motion()

    def test_exposure_is_at_most_1(self):
        self.guest.run("systemd-analyze security --threshold=10 carom")

    def test_it_returns_after_each_kill(self):
        for _ in range(20 if FULL else 2):
            pid = self.guest.service("MainPID")
            self.guest.run(f"kill -9 {pid}")
            self.wait_successor(pid)
        self.assertEqual(self.guest.run("cat /proc/sys/kernel/sysrq").strip(), "0")

    def test_it_returns_after_freezing(self):
        pid = self.guest.service("MainPID")
        self.guest.run(f"kill -STOP {pid}")
        self.guest.run(f"while test -e /proc/{pid}; do sleep 1; done")
        self.wait_successor(pid)
        self.assertIn("Watchdog timeout", self.guest.journal())

    def test_a_dead_show_leaves_the_console_locked_until_the_service_is_stopped(self):
        guest, drop_in = self.guest, "/run/systemd/system/carom.service.d/wait.conf"
        guest.write(drop_in, "[Service]\nRestartSec=1h\n")
        self.addCleanup(guest.run, f"rm {drop_in}; systemctl daemon-reload")
        guest.run("systemctl daemon-reload; systemctl kill -s KILL carom")
        wait_for(lambda: guest.service("SubState") == "auto-restart", "the crash")
        guest.key("ctrl-alt-f1")
        self.assertEqual(guest.keyboard_mode(7), "off")
        self.assertEqual(guest.run("fgconsole").strip(), "7")
        guest.run("systemctl stop carom")
        guest.wait_login_prompt()
        self.assertNotEqual(guest.run("cat /proc/sys/kernel/sysrq").strip(), "0")

    def test_another_terminal_gets_the_screen_and_keyboard_while_time_stands_still(self):
        guest = self.guest
        guest.run("chvt 1")
        before = guest.wait_status(state="hidden", inputs=[])
        guest.wait_login_prompt()
        self.assert_sleeps()
        self.assertEqual(guest.status(), before)
        guest.run("chvt 7")
        guest.wait_motion()
        guest.wait_status(lambda status: status["inputs"], state="attract")
        guest.pause_and_check()

    def test_running_and_pausing_write_nothing_and_a_pause_sleeps(self):
        guest = self.guest
        log, command = guest.journal(), f"grep ^write_bytes /proc/{guest.service('MainPID')}/io"
        written = guest.run(command)
        guest.run("carom ctl next")
        guest.wait_showing()
        guest.run("carom ctl pause")
        self.assert_sleeps()
        self.assertEqual((guest.journal(), guest.run(command)), (log, written))

    def test_a_faulty_reload_fails_says_why_and_keeps_the_show(self):
        guest = self.guest
        pid = guest.service("MainPID")
        guest.write(CONFIG_PATH, FAULTY.replace("gas", "bounce"))
        self.assertNotEqual(guest.sh("systemctl reload carom")[0], 0)
        self.assertRegex(guest.service("StatusText"), CAUSE)
        self.assertRegex(guest.journal(), CAUSE)
        guest.wait_showing(scene="gas")
        guest.write(CONFIG_PATH, CONFIG.replace("gas", "bounce") + "[theme]\nlogo = absent.png\n")
        guest.run(f"kill -HUP {pid}")
        guest.wait_showing(scene="bounce")
        self.assertRegex(guest.service("StatusText"), "^showing on /dev/fb0")
        self.assertIn("absent.png", guest.journal())

    def test_a_faulty_start_gives_the_default_show_locked_with_the_cause_for_30_s(self):
        guest = self.guest
        guest.restart(FAULTY)
        guest.run("carom ctl pause")
        guest.wait_status(lambda status: status["display"])
        self.assertRegex(guest.run("systemctl status -l carom"), f"Status: .*{CAUSE}")
        self.assertRegex(guest.journal(), f"(?m)^{CAUSE}")
        self.assertEqual(guest.keyboard_mode(7), "off")
        with_cause = guest.wait_right_picture()
        wait_for(lambda: guest.screenshot() != with_cause, "the cause to go")
        self.assertTrue(30 <= guest.status()["seconds"] < 60)

    def test_it_is_dark_outside_its_hours_whatever_the_clock_does(self):
        guest = self.guest
        guest.run("date -s '2040-01-02 12:00'; carom ctl set 'show.hours=mon 09:00-17:00'")
        guest.wait_showing(state="attract")
        guest.run("date -s '2040-01-03 12:00'")
        guest.wait_status(state="closed")
        guest.wait_dark()
        self.assert_sleeps()
        guest.run("date -s '2040-01-09 08:59:55'; carom ctl status")
        guest.wait_motion()
        guest.run("date -s '2031-01-06 17:00'")
        guest.wait_status(state="closed")
        guest.run("date -s '1999-01-04 03:00'")
        guest.wait_showing(state="attract")
        guest.pause_and_check()


class Neglected(GuestCase):
    """Its clock's battery is flat, and its screen's driver comes late."""

    options = {"display": "none", "kernel_args": "video=640x480 modprobe.blacklist=bochs",
               "qemu_args": ["-device", "VGA", "-rtc", "base=2000-01-01"]}

    def try_to_save(self):
        """Staff open the first scene's form, change a value, and confirm it."""
        wait_keyboard(self.guest)
        open_staff_menu(self.guest)
        self.guest.run("for key in enter enter right enter; do carom ctl key $key; done")

    def test_late_and_lost_screens_an_unset_clock_and_full_and_read_only_disks(self):
        guest = self.guest
        # A small machine keeps its journal in memory, where it can still be written.
        guest.run("journalctl --relinquish-var")
        self.assertEqual(guest.wait_status(state="no-display")["simulated_seconds"], 0)
        self.assertRegex(guest.service("StatusText"), "^waiting for a screen: there is no /dev/fb0")
        guest.run("modprobe bochs")
        guest.wait_showing()
        picture = guest.pause_and_check()
        card = guest.run("basename /sys/bus/pci/drivers/bochs-drm/0000*").strip()
        guest.run(f"echo {card} > /sys/bus/pci/drivers/bochs-drm/unbind")
        guest.wait_status(state="no-display")
        guest.run(f"echo {card} > /sys/bus/pci/drivers/bochs-drm/bind")
        guest.wait_status(state="paused")
        self.assertEqual(guest.wait_right_picture()[:2], picture[:2])
        self.assertEqual(guest.service("NRestarts"), "0")

        self.assertIn("it has not been set", guest.run("carom probe"))
        shut = guest.run("date -d '+6 hours' +%H:00-%H:30").strip()
        guest.write(CONFIG_PATH, f"{CONFIG}[show]\npin = {PIN}\nhours = {shut}\n")
        guest.run("systemctl reload carom")
        guest.wait_showing(state="attract")

        for fault, cause in [("fallocate -l 4G /full; cat /dev/zero >> /full", "No space left"),
                             ("echo u > /proc/sysrq-trigger; until ! touch /full; do sleep 0.1; "
                              "done", "Read-only file system")]:
            guest.sh(fault)
            guest.run("systemctl restart carom")
            guest.wait_showing(state="attract")
            self.try_to_save()
            wait_for(lambda: cause in guest.journal(), cause)
            self.assertEqual(guest.service("NRestarts"), "0")
