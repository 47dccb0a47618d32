"""Runs the program for the command-line tests, and reads what it writes."""
import csv
import json
import os
import struct
import subprocess
import tempfile
import unittest
import zlib
from collections import namedtuple
from functools import cached_property
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("CAROM") or str(ROOT / "build/carom")
SANITIZED = bool(os.environ.get("CAROM_SANITIZED"))
FULL = bool(os.environ.get("CAROM_FULL")) and not SANITIZED

Row = namedtuple("Row", "frame time id x y vx vy radius mass")


def run(*arguments, **options):
    """Runs carom, and returns the finished process with its output as text."""
    options = {"text": True, "stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE,
               "stderr": subprocess.PIPE, "timeout": 900, **options}
    return subprocess.run([PROGRAM, *map(str, arguments)], **options)


def scene_names():
    return [line.split()[0] for line in run("scenes").stdout.splitlines()]


def taps(start, *keys, gap=0.1):
    """A key script that taps the keys one after another."""
    return "".join(f"{start + gap * i:.3f} {key}\n" for i, key in enumerate(keys))


class Picture:
    """A PNG as carom writes them: 8-bit RGB, each row stored plain or less the row above."""

    def __init__(self, path):
        data = Path(path).read_bytes()
        self.width, self.height = struct.unpack(">II", data[16:24])
        packed, place = b"", 8
        while place < len(data):
            size, kind = struct.unpack(">I4s", data[place:place + 8])
            packed += data[place + 8:place + 8 + size] * (kind == b"IDAT")
            place += size + 12
        raw, size = zlib.decompress(packed), 3 * self.width
        # A whole row is added at once, as one integer whose bytes cannot carry into each other.
        low, high = (int.from_bytes(bytes([bits]) * size, "big") for bits in (0x7f, 0x80))
        above, self.rows = 0, []
        for start in range(0, len(raw), size + 1):
            assert raw[start] in (0, 2), "an unexpected PNG filter"
            row = int.from_bytes(raw[start + 1:start + 1 + size], "big")
            above = ((row & low) + (above & low)) ^ ((row ^ above) & high) if raw[start] else row
            self.rows.append(above.to_bytes(size, "big"))

    def __eq__(self, other):
        return self.rows == other.rows

    def __getitem__(self, point):
        """The colour at (x, y), as 0xRRGGBB."""
        x, y = map(int, point)
        return int.from_bytes(self.rows[y][3 * x:3 * x + 3], "big")


class Render:
    """What one `carom render` left. Indexing gives the report's fields."""

    def __init__(self, folder, process):
        self.folder, self.stderr = folder, process.stderr
        self.report = json.loads((folder / "report.json").read_text())
        self.readings = self.report["readings"]

    def __getitem__(self, field):
        return self.report[field]

    @cached_property
    def trace(self):
        with open(self.folder / "trace.csv", newline="") as file:
            return [Row(int(row[0]), float(row[1]), int(row[2]), *map(float, row[3:]))
                    for row in list(csv.reader(file))[1:]]

    def frame(self, number=None):
        """The trace's rows of one frame: by default, the last."""
        number = self.trace[-1].frame if number is None else number
        return [row for row in self.trace if row.frame == number]

    @cached_property
    def picture(self):
        return Picture(self.folder / "last.png")

    @cached_property
    def pictures(self):
        return [Picture(path) for path in sorted(self.folder.glob("frames/*.png"))]


class Case(unittest.TestCase):
    """A test with a folder of its own."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="carom-")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, content):
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def render(self, scene=None, *arguments, seconds=1, size="320x240", settings=None, keys=None,
               config=None, trace=False, output=None, **options):
        """Runs `carom render`, which must succeed. `output` is "last" or "frames".

        `settings` maps SECTION.KEY to a value or a list of them; `keys` and `config` are the texts
        of those files; any other keyword is an option, such as fps=30 or kiosk=True.
        """
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        options.update(scene=scene, seconds=seconds, size=size, report=folder / "report.json",
                       trace=trace and folder / "trace.csv",
                       keys=keys and self.write("keys.txt", keys),
                       config=config and self.write("carom.ini", config),
                       output=output and f"{folder}/" + {"last": "last.png",
                                                         "frames": "frames/"}[output])
        words = [f"--{name}" if value is True else f"--{name}={value}"
                 for name, value in options.items()
                 if value not in (None, "") and value is not False]
        for key, values in (settings or {}).items():
            words += [f"--set={key}={value}"
                      for value in (values if isinstance(values, list) else [values])]
        process = run("render", *words, *arguments)
        self.assertEqual(process.returncode, 0, process.stderr)
        return Render(folder, process)

    def assert_refused(self, arguments, *phrases, status=2):
        """carom must exit with that status and one line that has each phrase."""
        process = run(*arguments)
        self.assertEqual(process.returncode, status, process.stderr)
        self.assertEqual(len(process.stderr.splitlines()), 1, process.stderr)
        for phrase in phrases:
            self.assertIn(phrase, process.stderr)

    def assert_exact(self, render, tolerance=1e-9):
        """The ledger closes, and nothing overlaps or has escaped."""
        booked = render["energy_start"] + render["work"] + render["heat"]
        scale = max(abs(render[field]) for field in ("energy", "energy_start", "work", "heat"))
        self.assertLessEqual(abs(render["energy"] - booked), tolerance * scale)
        self.assertLessEqual(render["worst_overlap"], 1e-9)
