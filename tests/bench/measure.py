"""What the benchmarks share: running carom, taking turns, and printing tables."""
import json
import os
import platform
import random
import re
import statistics
import struct
import subprocess
import tempfile
import time
import zlib
from pathlib import Path

# Lives until the benchmark ends.
_folder = tempfile.TemporaryDirectory(prefix="carom-bench-")
FOLDER = Path(_folder.name)


def machine():
    found = re.search(r"^model name\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.M)
    return f"{found[1] if found else platform.machine()}, {os.cpu_count()} cores"


def write(name, content):
    path = FOLDER / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def render(carom, *arguments, **options):
    """Runs `carom render`, and returns its report. Keywords are options: seconds=2, paced=True.

    Added to the report are `process` (wall_ms and cpu_ms, of the whole process) and
    `physics` and `draw`, in CPU ms a frame.
    """
    report = FOLDER / "report.json"
    words = [f"--{name}" if value is True else f"--{name}={value}"
             for name, value in options.items() if value is not False]
    command = [str(word) for word in (carom, "render", f"--report={report}", *words, *arguments)]
    started = time.monotonic()
    process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    wall_ms = 1e3 * (time.monotonic() - started)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    result = json.loads(report.read_text())
    result["process"] = {"wall_ms": wall_ms, "cpu_ms": 1e3 * (usage.ru_utime + usage.ru_stime)}
    # The first frame is set-up, and is not in cpu_ms.
    result.update({part: ms / max(result["frames"] - 1, 1)
                   for part, ms in result["cpu_ms"].items()})
    return result


def interleave(runners, rounds=5):
    """Calls each of a dict's functions in turn, again and again, and returns each one's median."""
    results = [{name: run() for name, run in runners.items()} for _ in range(rounds)]
    return {name: statistics.median(result[name] for result in results) for name in runners}


def figure(value):
    """Three significant digits, or the whole number."""
    if isinstance(value, str):
        return value
    return f"{value:,.0f}" if isinstance(value, int) or value >= 100 else f"{value:#.3g}"


def verdict(value, least=None, most=None, unit=""):
    """The two cells that put a figure beside its target."""
    met = value >= least if most is None else value <= most
    target = f"≥ {least:g}{unit}" if most is None else f"≤ {most:g}{unit}"
    return figure(value) + unit, target + ("" if met else " **missed**")


def table(title, heads, rows):
    """Prints Markdown, each row as soon as it is measured."""
    print(f"\n### {title}\n\n| {' | '.join(heads)} |\n{'|---' * len(heads)}|")
    for row in rows:
        print(f"| {' | '.join(map(figure, row))} |", flush=True)


def photograph(width, height):
    """A PNG that packs about as badly as a photograph does: slow changes under a fine grain."""
    path = FOLDER / f"photograph-{width}x{height}.png"
    if path.exists():
        return path
    size, chance = 3 * width, random.Random(1)
    waves = bytes(abs(x // 3 * (3 + x % 3) * 100 // width % 400 - 200) for x in range(2 * size))
    grain = int.from_bytes(b"\x07" * size, "big")
    packer = zlib.compressobj(1)

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(
            ">I", zlib.crc32(kind + data))

    with path.open("wb") as file:
        file.write(b"\x89PNG\r\n\x1a\n")
        file.write(chunk(b"IHDR", struct.pack(">II5B", width, height, 8, 2, 0, 0, 0)))
        for y in range(height):
            row = int.from_bytes(waves[3 * (y * width // height):][:size], "big")
            row += chance.getrandbits(8 * size) & grain
            if data := packer.compress(b"\0" + row.to_bytes(size, "big")):
                file.write(chunk(b"IDAT", data))
        file.write(chunk(b"IDAT", packer.flush()) + chunk(b"IEND", b""))
    return path
