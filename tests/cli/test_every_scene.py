"""Every scene, as it comes, on the smallest, the tallest and the largest screen."""
import unittest

from carom import FULL, SANITIZED, scene_names
from sweep import SIZES, Sweep, registered_scenes


class EveryScene(Sweep):
    def test_under_random_keys_at_each_size(self):
        longer = 4 if FULL else 1
        for scene in scene_names():
            self.assert_sound(scene, SIZES[0], 4 * longer)
        if SANITIZED:
            return  # There the test of extremes takes each scene to both of the larger screens.
        for scene in scene_names() if FULL else registered_scenes():
            for size in SIZES[1:]:
                self.assert_sound(scene, size, 0.25 * longer)

    @unittest.skipUnless(FULL, "only in the full run")
    def test_left_alone_through_its_whole_story(self):
        for scene in scene_names():
            self.assert_sound(scene, SIZES[0], 45, played=False)
