#!/usr/bin/env python3
"""Times carom's solver beside Chipmunk2D and Box2D, and prints a Markdown table.

Usage: physics.py BUILD_FOLDER [BALLS...]   Only the rows with those numbers of balls are run.

Every engine starts from the same settled gas: equal balls of radius 1 in a 16:9 box, at a mean
speed of 30 radii a second. A frame is 1/60 s, and includes reading every position.
"""
import csv
import json
import math
import subprocess
import sys
import tempfile
from array import array
from collections import namedtuple
from pathlib import Path

ROUNDS = 3
# Balls, cover, and the frames that carom, Chipmunk2D and Box2D run in each round.
ROWS = [(1000, 0.1, 2400, 600, 300), (1000, 0.3, 1200, 600, 300), (1000, 0.6, 600, 600, 300),
        (10000, 0.1, 600, 90, 20), (10000, 0.3, 360, 60, 20), (10000, 0.6, 180, 60, 20),
        (100000, 0.3, 90, 6, 2)]

Result = namedtuple("Result", "ms drift overlap collisions", defaults=[None])
Gas = namedtuple("Gas", "width height balls")


def render(carom, width, height, lines, *options):
    """Runs a sandbox, and returns its report and, if `options` ask for one, its trace."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "carom.ini").write_text("\n".join([
            "[theme]", "overlay = off", "[sandbox]", f"width = {width!r}", f"height = {height!r}",
            *lines, ""]))
        subprocess.run([Path(carom).resolve(), "render", "--config=carom.ini", "--scene=sandbox",
                        "--size=320x240", "--report=report.json", *options], cwd=folder, check=True)
        trace = folder / "trace.csv"
        return (json.loads((folder / "report.json").read_text()),
                list(csv.DictReader(trace.read_text().splitlines())) if trace.exists() else None)


def box_for(count, cover):
    height = math.sqrt(count * math.pi / cover * 9 / 16)
    return height * 16 / 9, height


def settled_gas(carom, count, cover):
    box = box_for(count, cover)
    _, trace = render(carom, *box, [f"fill = {count} 1 1 33.85"], "--seconds=1", "--fps=1",
                      "--trace=trace.csv")
    return Gas(*box, [[float(row[key]) for key in ("x", "y", "vx", "vy")]
                      for row in trace[-count:]])


def time_sandbox(carom, width, height, lines, frames):
    report, _ = render(carom, width, height, lines, f"--seconds={frames / 60}")
    if abs(report["simulated_seconds"] - frames / 60) > 1e-6:
        sys.exit("carom did not run the whole time")
    return Result(report["cpu_ms"]["physics"] / frames,
                  report["energy"] / report["energy_start"] - 1, report["worst_overlap"],
                  report["collisions"] / frames)


def time_carom(carom, gas, frames):
    lines = ["ball = {!r} {!r} {!r} {!r} 1 1".format(*ball) for ball in gas.balls]
    return time_sandbox(carom, gas.width, gas.height, lines, frames)


def time_peer(command, gas, frames):
    """Runs a program that is built on physics_peer.c."""
    numbers = array("d", [gas.width, gas.height, len(gas.balls), frames])
    for ball in gas.balls:
        numbers.extend(ball)
    output = subprocess.run(command, input=numbers.tobytes(), stdout=subprocess.PIPE, check=True)
    return Result(*map(float, output.stdout.splitlines()[-1].split()))


def interleave(*runs):
    """The fastest result of each, over rounds in which they take turns."""
    rounds = [[run() for run in runs] for _ in range(ROUNDS)]
    return [min(results) for results in zip(*rounds)]


def print_row(*cells):
    print("| " + " | ".join(cells) + " |", flush=True)


def print_head(*titles):
    print_row(*titles)
    print_row(*["---"] * len(titles))


def format_ms(ms):
    return f"{ms:.3g}" if ms < 100 else f"{ms:,.0f}"


def time_row(build, count, cover, *frames):
    carom, peers = build / "carom", build / "tests/bench"
    gas = settled_gas(carom, count, cover)
    results = own, chipmunk, box2d = interleave(
        lambda: time_carom(carom, gas, frames[0]),
        lambda: time_peer([peers / "physics_chipmunk"], gas, frames[1]),
        lambda: time_peer([peers / "physics_box2d"], gas, frames[2]))
    print_row(f"{count:,}", f"{cover:.0%}", format_ms(own.ms),
              *(f"{format_ms(peer.ms)} ({peer.ms / own.ms:.1f}x)" for peer in (chipmunk, box2d)),
              f"{own.ms * 1e6 / own.collisions:.0f}",
              ", ".join(f"{result.drift:.0e}" for result in results),
              ", ".join(f"{result.overlap:.2g}" for result in results))


def main(build, *counts):
    print(f"Physics: CPU ms a frame, the best of {ROUNDS} interleaved rounds. Drift and overlap are"
          " those of carom, Chipmunk2D and Box2D, at the end of each one's run.\n")
    print_head("Balls", "Cover", "carom", "Chipmunk2D", "Box2D 2.4", "carom, ns a collision",
               "Energy drift", "Worst overlap, radii")
    for row in ROWS:
        if not counts or str(row[0]) in counts:
            time_row(Path(build), *row)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
