"""The package's life on a machine: upgraded, removed, purged, and installed afresh."""
from guest import CONFIG, CONFIG_PATH, GuestCase, only_in_full
from hands import SMALL_SCREEN


@only_in_full
class Package(GuestCase):
    options = {"kernel_args": SMALL_SCREEN}

    def test_it_keeps_the_owners_files_and_never_takes_the_screen_unasked(self):
        guest = self.guest
        guest.wait_showing(scene="gas")
        guest.run("echo kept >/var/lib/carom/witness")
        before = guest.service("MainPID")

        guest.run("dpkg -i /root/carom.deb")
        guest.wait_showing(scene="gas")
        self.assertNotEqual(guest.service("MainPID"), before)
        self.assertEqual(guest.run(f"cat /var/lib/carom/witness {CONFIG_PATH}"), "kept\n" + CONFIG)

        guest.run("dpkg --remove carom")
        guest.wait_login_prompt()
        self.assertNotEqual(guest.run("cat /proc/sys/kernel/sysrq").strip(), "0")
        guest.run(f"test -e /var/lib/carom/witness && test -e {CONFIG_PATH}")

        guest.run("dpkg --purge carom && ! test -e /var/lib/private/carom && ! test -e /etc/carom")
        guest.run("dpkg -i /root/carom.deb")
        self.assertEqual([guest.service(name) for name in ("UnitFileState", "ActiveState")],
                         ["disabled", "inactive"])
