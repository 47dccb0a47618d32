"""Every scene with each of its settings at both ends of its range, under random keys."""
import os
import unittest
from itertools import cycle

from carom import FULL, SANITIZED
from sweep import SIZES, Sweep, registered_scenes, workable_extremes


def cases(together):
    return [(scene, values) for scene in registered_scenes()
            for values in workable_extremes(scene, together)]


class Extremes(Sweep):
    def test_together(self):
        sizes = cycle(SIZES[1:] if SANITIZED else SIZES)
        for (scene, values), next_size in zip(cases(together=True), sizes):
            for size in SIZES if os.environ.get("CAROM_FULL") else [next_size]:
                self.assert_sound(scene, size, 0.25 if SANITIZED else 0.5, values)

    @unittest.skipUnless(FULL, "only in the full run")
    def test_one_by_one(self):
        for scene, values in cases(together=False):
            self.assert_sound(scene, SIZES[0], 1, values)
