"""What the tests of the classic scenes share."""
from carom import SANITIZED, Case

GROUND, YELLOW, GREEN = 0x101418, 0xf5d547, 0x3fbf8f


def differences(one, other):
    """The pixels in which two pictures differ."""
    return [(x, y) for y, (a, b) in enumerate(zip(one.rows, other.rows)) if a != b
            for x in range(one.width) if a[3 * x:3 * x + 3] != b[3 * x:3 * x + 3]]


class ClassicCase(Case):
    scene = None

    def play(self, keys=None, seconds=1, dressed=False, also=None, fps=1, **options):
        """Runs the scene with attract off. Keywords in capitals are its own settings.

        Unless `dressed`, the screen is the bare box, so a box of the screen's size has its pixels.
        """
        own = {f"{self.scene}.{key.lower()}": options.pop(key)
               for key in list(options) if key.isupper()}
        settings = {"show.attract": "off", "theme.overlay": "on" if dressed else "off", **own,
                    **(also or {})}
        return self.render(self.scene, keys=keys, seconds=seconds, settings=settings, fps=fps,
                           **options)

    def assert_near(self, got, wanted, tolerance=1e-7):
        self.assertEqual(len(got), len(wanted))
        self.assertTrue(all(abs(a - b) <= tolerance for a, b in zip(got, wanted)),
                        f"{got} is not {wanted}")

    def assert_shows(self, word, text, keys=None, seconds=1, **options):
        """The screen has that text: it looks the same when told to say it, and not otherwise."""
        if SANITIZED:
            self.skipTest("text is slow under the sanitizers, and the sweep of every scene has it")
        options.update(dressed=True, output="last", size="640x360")
        usual, told, other = (self.play(keys, seconds, also=also, **options).picture for also in
                              ({}, {f"words.{word}": text}, {f"words.{word}": text[:-1]}))
        self.assertTrue(usual == told, f"{text} is not on the screen")
        self.assertFalse(usual == other, f"{word} is not on the screen")
