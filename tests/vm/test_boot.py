"""With the service enabled, a machine boots into the show by itself, on each kind of screen."""
from guest import GuestCase, only_in_full, wait_for


class Appliance(GuestCase):
    def look(self):
        return self.guest.screenshot()

    def assert_keyboard_steers(self):
        self.guest.wait_status(lambda status: status["inputs"])
        self.guest.key("spc")
        self.guest.wait_status(state="paused")
        self.guest.wait_right_picture(self.look)
        self.guest.key("ret")
        self.guest.wait_status(state="playing")
        self.guest.wait_motion()

    def assert_runs_the_show(self, width, height, pixels, pages=1):
        self.guest.wait_showing(scene="gas", state="attract", balls=144, display={
            "backend": "fbdev", "device": "/dev/fb0", "width": width, "height": height,
            "format": pixels, "pages": pages})
        self.guest.wait_motion()
        self.assert_keyboard_steers()
        self.guest.unplug()
        self.guest.wait_status(inputs=[])
        self.guest.plug()
        self.assert_keyboard_steers()

    def assert_stop_leaves_login_prompt(self):
        self.assertEqual(self.guest.service("NRestarts"), "0", self.guest.journal())
        self.guest.run("systemctl stop carom")
        self.guest.wait_login_prompt()
        self.assertEqual(self.guest.service("Result"), "success")


class Bochs(Appliance):
    def test_deferred_io(self):
        self.assert_runs_the_show(1280, 800, "xrgb8888")
        self.assert_stop_leaves_login_prompt()


class Cirrusfb(Appliance):
    options = {"display": "cirrusfb"}

    def test_both_pages_are_shown_and_right(self):
        self.assert_runs_the_show(640, 480, "rgb565", pages=2)
        shown = set()

        def show_a_page():
            self.guest.run("carom ctl resume")
            self.guest.pause_and_check()
            shown.add(self.guest.run("cat /sys/class/graphics/fb0/pan").strip())
            return shown == {"0,0", "0,480"}
        wait_for(show_a_page, "both pages")
        self.assert_stop_leaves_login_prompt()


class Vesafb(Appliance):
    options = {"display": "vesafb"}

    def test_24_bits(self):
        self.assert_runs_the_show(1024, 768, "rgb888")
        self.assert_stop_leaves_login_prompt()


class Efifb(Appliance):
    options = {"display": "none", "kernel_args": "modprobe.blacklist=bochs video=efifb:width:780",
               "qemu_args": "-device VGA,xres=800,yres=600 -bios OVMF.fd".split()}

    def look(self):
        """The monitor also shows the padding at the end of each row."""
        width, height, rgb = self.guest.screenshot()
        return 780, height, b"".join(rgb[start:start + 3 * 780]
                                     for start in range(0, len(rgb), 3 * width))

    def test_padded_rows_and_then_the_real_driver(self):
        guest = self.guest
        self.assertEqual(guest.run("cat /sys/class/graphics/fb0/stride").strip(), "3200")
        self.assert_runs_the_show(780, 600, "argb8888")
        guest.run("modprobe bochs")
        guest.wait_status(lambda status: status["display"] and status["display"]["width"] == 800
                          and status["display"]["backend"] == "fbdev")
        guest.wait_motion()
        guest.pause_and_check()
        self.assert_stop_leaves_login_prompt()


@only_in_full
class CaromOff(GuestCase):
    options = {"kernel_args": "carom.off"}

    def test_the_machine_boots_to_a_login_prompt(self):
        self.assertEqual(self.guest.service("ConditionResult"), "no")
        self.assertNotEqual(self.guest.run("cat /proc/sys/kernel/sysrq").strip(), "0")
        self.guest.wait_login_prompt()
