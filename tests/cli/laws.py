"""What the tests of the exhibits share: seeded runs, abused keys, and the manual's figures."""
import json
import os
import random
import re
import subprocess
from pathlib import Path

from carom import FULL, PROGRAM, ROOT, SANITIZED, Case

SEEDS = range(1, 2 if SANITIZED else 9 if FULL else 4)
KEYS = ("up", "down", "left", "right", "enter")


def hold(key, start, end=None):
    return f"{start:.3f} {key} down\n" + (f"{end:.3f} {key} up\n" if end else "")


def mash(seed, seconds):
    """Presses and releases at random, with any number of keys down at once."""
    chance, down, lines, time = random.Random(seed), set(), [], 0
    while time < seconds:
        key = chance.choice(KEYS)
        lines.append(f"{time:.3f} {key} {'up' if key in down else 'down'}\n")
        down ^= {key}
        time += chance.choice((0.01, 0.04, 0.1, 0.5))
    return "".join(lines)


class Exhibit(Case):
    scene = None
    keeps_time = True  # False for a scene that stops its world on purpose

    def play(self, seconds, keys=None, seed=1, attract=False, overlay=False, options=None,
             **settings):
        """Runs the scene with these settings. Whatever is pressed, the physics must hold."""
        settings = {f"{self.scene}.{key}": value for key, value in settings.items()}
        settings["show.attract"] = "on" if attract else "off"
        settings["theme.overlay"] = "on" if overlay else "off"
        render = self.render(self.scene, seconds=seconds, keys=keys, seed=seed, settings=settings,
                             **{"fps": 1, **(options or {})})
        self.assert_exact(render)
        if self.keeps_time:
            self.assertAlmostEqual(render["simulated_seconds"], seconds, msg="time was slowed")
        return render

    def assert_near(self, value, expected, share):
        self.assertAlmostEqual(value, expected, delta=share * abs(expected))

    def assert_obeys(self, render, name, share):
        self.assert_near(render.readings[name], render.readings[name + "_theory"], share)

    def abuse(self, **settings):
        """Runs with each key held, with all held, and with keys mashed."""
        scripts = [hold(key, 0) for key in KEYS] + ["".join(hold(key, 0) for key in KEYS)]
        return ([self.play(10 if SANITIZED else 30, keys, **settings) for keys in scripts] +
                [self.play(15, mash(seed, 15), seed, overlay=True, **settings) for seed in SEEDS])

    def assert_answers_at_once(self, *keys):
        """Each key changes the very next frame."""
        def next_frame(script):
            options = {"fps": 60, "size": "640x360", "output": "last"}
            return self.play(31 / 60, script, overlay=True, options=options).picture

        untouched = next_frame(None)
        for key in keys:
            self.assertFalse(next_frame(f"0.5 {key}\n") == untouched, key)

    def assert_manual_holds(self, share):
        """Runs each command on the scene's page, and compares the table that follows it."""
        if SANITIZED:
            self.skipTest("the figures are the same under the sanitizers")
        page = (ROOT / f"docs/exhibits/{self.scene}.md").read_text()
        parts = re.findall(r"```sh\n(.*?)```\n\n((?:\|[^\n]*\n)+)", page, re.S)
        self.assertTrue(parts)
        path = f"{Path(PROGRAM).resolve().parent}:{os.environ['PATH']}"
        for commands, table in parts:
            subprocess.run(["sh", "-ec", commands], cwd=self.folder, check=True,
                           env={**os.environ, "PATH": path}, stdout=subprocess.DEVNULL)
            readings = json.loads((self.folder / "report.json").read_text())["readings"]
            rows = re.findall(r"^\| `(\w+)` \|[^|]*\| ([\d.]+) \| ([\d.]*) ?\|$", table, re.M)
            self.assertEqual(len(rows), table.count("\n") - 2)
            for name, measured, theory in rows:
                self.assert_near(readings[name], float(measured), share)
                if theory:
                    self.assert_near(readings[name + "_theory"], float(theory), share)
