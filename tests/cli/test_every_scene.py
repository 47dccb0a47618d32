"""Every scene, as it comes, on the smallest, the tallest and the largest screen."""
import unittest

from carom import FULL, scene_names
from sweep import SIZES, Sweep


class EveryScene(Sweep):
    def test_under_random_keys_at_each_size(self):
        for scene in scene_names():
            for size in SIZES:
                seconds = 4 if size == SIZES[0] else 0.25
                self.assert_sound(scene, size, seconds * (4 if FULL else 1))

    @unittest.skipUnless(FULL, "only in the full run")
    def test_left_alone_through_its_whole_story(self):
        for scene in scene_names():
            self.assert_sound(scene, SIZES[0], 45, played=False)
