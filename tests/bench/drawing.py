"""Erasing and drawing balls over a photograph at 1080p: carom against the libraries that blit."""
import math
import random
import subprocess
from functools import cache

from measure import FOLDER, interleave, photograph, render, table, verdict, write

WIDTH, HEIGHT = 1920, 1080
# Balls, radius, frames a run, and the target over the best of pixman, SDL2 and cairo.
ROWS = [(100, 20, 480, 1.3), (1000, 10, 240, 2), (10_000, 4, 60, 3), (100_000, 1.5, 12, 5),
        (20, 150, 160, 2)]
# cairo draws through pixman and is slower, so only the first table has it.
PEERS = {"pixman": "blit_pixman", "SDL2": "blit_sdl2"}


def sandbox(name, lines):
    """A configuration with one box unit to the pixel."""
    return write(f"{name}.ini",
                 f"[theme]\noverlay = off\nbackground = {photograph(WIDTH, HEIGHT)}\n"
                 f"[sandbox]\nwidth = {WIDTH}\nheight = {HEIGHT}\n" + "".join(lines))


def ball_lines(carom, count, radius):
    """Balls in 64 colours and in no order, each moving 1.5 to 6 pixels a frame."""
    trace = FOLDER / "places.csv"
    render(carom, scene="sandbox", config=sandbox("places", [f"fill = {count} {radius} 1 0"]),
           size="320x180", seconds=0, trace=trace)
    places = [line.split(",")[3:5] for line in trace.read_text().splitlines()[1:]]
    chance = random.Random(count)
    colours = [chance.getrandbits(24) for _ in range(64)]
    for x, y in chance.sample(places, count):
        speed, angle = 60 * chance.uniform(1.5, 6), chance.uniform(0, math.tau)
        yield (f"ball = {x} {y} {speed * math.cos(angle):.2f} {speed * math.sin(angle):.2f} "
               f"{radius} 1 #{chance.choice(colours):06x}\n")


@cache
def workload(carom, count, radius):
    """carom and the peers read the same file."""
    return sandbox(f"balls-{count}-{radius}", ball_lines(carom, count, radius))


def carom_runner(carom, config, frames, layout="xrgb8888", paced=False):
    """At least a second, as carom's time includes the second page's first painting."""
    return lambda: render(carom, scene="sandbox", config=config, seconds=max(frames / 60, 1),
                          format=layout, paced=paced)["draw"]


def peer_runner(program, config, frames, layout="xrgb8888", paced=False):
    """The first run tries every way of using the library; later ones keep to the fastest."""
    way = []

    def run():
        words = [program, config, layout, str(frames), "paced" if paced else "flat-out", *way]
        ms, best = subprocess.check_output(words, text=True).split()
        way[:] = [best]
        return float(ms)
    return run


def compare(build, peers, count, radius, *how, rounds):
    config = workload(build / "carom", count, radius)
    runners = {"carom": carom_runner(build / "carom", config, *how)}
    for name, program in {**peers, "floor": "blit_floor"}.items():
        runners[name] = peer_runner(build / "tests/bench" / program, config, *how)
    times = interleave(runners, rounds)
    return [f"{count:,}, {radius}", *times.values()], min(map(times.get, peers)) / times["carom"]


def print_table(build, title, peers, rows, *how, rounds):
    def measured():
        for count, radius, frames, target in rows:
            cells, ratio = compare(build, peers, count, radius, frames, *how, rounds=rounds)
            yield *cells, *(verdict(ratio, least=target, unit="x") if target
                            else (f"{ratio:.2f}x", "none"))
    table(f"{title} (CPU ms a frame, the median of {rounds} rounds)",
          ["Balls, radius", "carom", *peers, "Floor", "Over the best", "Target"], measured())


def drawing(build):
    print_table(build, "Drawing in XRGB8888", {**PEERS, "cairo": "blit_cairo"}, ROWS, rounds=5)


def rgb565(build):
    print_table(build, "Drawing in RGB565", PEERS, [(*row[:3], 1) for row in ROWS], "rgb565",
                rounds=3)


def paced(build):
    print_table(build, "Drawing at 60 frames a second, so with cold caches", PEERS,
                [(*row[:2], 30, None) for row in ROWS[:3]], "xrgb8888", True, rounds=3)
