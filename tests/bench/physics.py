#!/usr/bin/env python3
"""Times carom's solver beside Chipmunk2D and Box2D, and prints Markdown tables.

Usage: physics.py BUILD_FOLDER

Every engine starts from the same settled gas: equal balls of radius 1 in a 16:9 box, at a mean
speed of 30 radii a second. A frame is 1/60 s, and includes reading every position.
"""
import csv
import math
import random
import subprocess
import sys
from array import array
from collections import namedtuple
from functools import partial
from pathlib import Path

from measure import FOLDER, figure, render, table, verdict, write

ROUNDS = 3
# Balls, cover, the target over Chipmunk2D, and a round's frames of carom, Chipmunk2D and Box2D.
ROWS = [(1000, 0.1, 6, 2400, 600, 150), (1000, 0.3, 4.5, 1200, 600, 150),
        (1000, 0.6, 2.6, 600, 600, 150), (10000, 0.1, 6, 600, 90, 10),
        (10000, 0.3, 4.5, 360, 60, 10), (10000, 0.6, 3, 180, 60, 10), (100000, 0.3, 6, 120, 6, 1)]

Result = namedtuple("Result", "ms drift overlap collisions", defaults=[None])
Gas = namedtuple("Gas", "width height balls")


def render_sandbox(carom, box, lines, **options):
    """The screen is small, as the peers draw nothing."""
    text = "[theme]\noverlay = off\n[sandbox]\nwidth = {!r}\nheight = {!r}\n".format(*box)
    return render(carom, config=write("physics.ini", text + "\n".join(lines)), scene="sandbox",
                  size="320x240", **options)


def box_for(count, cover):
    height = math.sqrt(count * math.pi / cover * 9 / 16)
    return height * 16 / 9, height


def fill(count, radius=1, speed=33.85):
    """Balls of one density and one temperature."""
    return f"fill = {count} {radius} {radius ** 2} {speed / radius}"


def settled_gas(carom, count, cover):
    box, trace = box_for(count, cover), FOLDER / "trace.csv"
    render_sandbox(carom, box, [fill(count)], seconds=1, fps=1, trace=trace)
    rows = list(csv.DictReader(trace.read_text().splitlines()))[-count:]
    return Gas(*box, [[float(row[key]) for key in ("x", "y", "vx", "vy")] for row in rows])


def time_sandbox(carom, box, lines, frames):
    report = render_sandbox(carom, box, lines, seconds=frames / 60)
    if abs(report["simulated_seconds"] - frames / 60) > 1e-6:
        sys.exit("carom slowed time, so its frames are not comparable")
    return Result(report["physics"], report["energy"] / report["energy_start"] - 1,
                  report["worst_overlap"], report["collisions"] / frames)


def time_carom(carom, gas, frames):
    lines = ["ball = {!r} {!r} {!r} {!r} 1 1".format(*ball) for ball in gas.balls]
    return time_sandbox(carom, gas[:2], lines, frames)


def time_peer(command, gas, frames):
    """Runs a program that is built on physics_peer.c."""
    numbers = array("d", [gas.width, gas.height, len(gas.balls), frames])
    for ball in gas.balls:
        numbers.extend(ball)
    output = subprocess.run(command, input=numbers.tobytes(), stdout=subprocess.PIPE, check=True)
    return Result(*map(float, output.stdout.splitlines()[-1].split()))


def best_of_rounds(*runs):
    rounds = [[run() for run in runs] for _ in range(ROUNDS)]
    return [min(results) for results in zip(*rounds)]


def against_peers(build):
    carom, peers, nanoseconds = build / "carom", build / "tests/bench", {}

    def row(count, cover, target, *frames):
        gas = settled_gas(carom, count, cover)
        results = own, chipmunk, box2d = best_of_rounds(
            partial(time_carom, carom, gas, frames[0]),
            partial(time_peer, [peers / "physics_chipmunk"], gas, frames[1]),
            partial(time_peer, [peers / "physics_box2d"], gas, frames[2]))
        nanoseconds[count, cover] = own.ms * 1e6 / own.collisions
        return (count, f"{cover:.0%}", own.ms, chipmunk.ms,
                f"{figure(box2d.ms)} ({box2d.ms / own.ms:.0f}x)",
                *verdict(chipmunk.ms / own.ms, least=target, unit="x"),
                ", ".join(f"{result.drift:.0e}" for result in results),
                ", ".join(f"{result.overlap:.2g}" for result in results))

    table(f"Physics: CPU ms a frame, the best of {ROUNDS} interleaved rounds",
          ["Balls", "Cover", "carom", "Chipmunk2D", "Box2D 2.4", "Over Chipmunk2D", "Target",
           "Energy drift of the three", "Their worst overlap, in radii"],
          (row(*arguments) for arguments in ROWS))
    costs = [nanoseconds[count, 0.3] for count in (1000, 10000, 100000)]
    table("A collision at 30% cover: CPU ns",
          ["1,000 balls", "10,000", "100,000", "100,000 over 10,000", "Target"],
          [[*costs, *verdict(costs[2] / costs[1], most=2, unit="x")]])


def other_tables(count):
    """Each has the same density and speeds at any count."""
    width, height = box_for(count, 0.2)
    chance = random.Random(1)
    places = [(chance.uniform(5, width - 5), chance.uniform(5, height - 5), chance.uniform(0, 7))
              for _ in range(count // 5)]
    return {
        "Equal balls": [fill(count)],
        "Under gravity": [fill(count), f"gravity = {300 / height}"],
        "One in 20 of radius 5": [fill(count), fill(count // 20, 5)],
        "One in 1,000 of radius 20": [fill(count), fill(count // 1000, 20)],
        "One ball of half the height": [fill(count), fill(1, height / 4)],
        "A short wall to five balls": [fill(count)] + [
            f"wall = {x} {y} {x + 4 * math.cos(turn)} {y + 4 * math.sin(turn)}"
            for x, y, turn in places],
        "A blast into balls at rest": [
            fill(count, speed=0), f"ball = {width / 2} {height / 2} {34 * count ** 0.5} 9 1 1"],
    }


def beyond_the_gas(build):
    sizes = {10000: 120, 100000: 40}
    tables = {count: other_tables(count) for count in sizes}

    def row(name):
        small, large = (time_sandbox(build / "carom", box_for(count, 0.2), tables[count][name],
                                     frames) for count, frames in sizes.items())
        return (name, small.ms, large.ms,
                *(result.ms * 1e6 / result.collisions for result in (small, large)))

    table("Other tables: physics alone",
          ["Table", "10,000 balls: ms a frame", "100,000", "10,000: ns a collision", "100,000"],
          map(row, tables[10000]))


def main(build):
    against_peers(Path(build))
    beyond_the_gas(Path(build))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
