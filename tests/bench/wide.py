"""Everything else that takes time, at its usual size and at ten times that."""
import math
import random
from functools import partial

from measure import FOLDER, photograph, render, table, write

# The second has ten times the pixels.
SCREENS = ("1280x720", "4048x2276")
CROWD = {"scene": "sandbox", "set": "sandbox.fill=3000 6 1 100", "seconds": 0.5}
GREEK = "Κάθε σφαίρα κινείται σε ευθεία ώσπου να συναντήσει άλλη. 每个小球都沿直线运动。"


def taps(*keys):
    script = "".join(f"{0.1 + 0.1 * i:.1f} {key}\n" for i, key in enumerate(keys))
    return {"keys": write(f"keys-{'-'.join(keys)}.txt", script), "seconds": 0.2 + 0.1 * len(keys)}


def screen_cases():
    """Each is a name, then the arguments and options of `carom render`."""
    yield "Gallery, moving about", [], taps("esc", *["right"] * 12, "down", "down")
    yield "Form, changing values", [], {"scene": "gas", **taps("esc", *["right", "down"] * 6)}
    yield "Help, opened and shut", [], {"scene": "gas", **taps(*["f1"] * 8)}
    yield "Fades", ["--set=show.playlist=gas,worm", "--set=show.duration=1"], {"seconds": 2.5}
    yield "Text in two scripts", [f"--set=gas.caption={GREEK}"], {"scene": "gas", **taps("f3", "r")}
    for degrees in 0, 90, 180:
        yield f"3,000 balls, turned {degrees}°", [f"--set=display.rotate={degrees}"], CROWD
    for layout in "xbgr8888", "rgb888", "bgr888", "rgb565", "xrgb1555":
        yield f"3,000 balls in `{layout}`", [], {**CROWD, "format": layout}


def screen_row(carom, name, arguments, options):
    small, large = (render(carom, *arguments, size=size, **options) for size in SCREENS)
    return (name, small["draw"], large["draw"], f"{large['draw'] / small['draw']:.1f}x",
            small["frame_ms"]["max"], large["frame_ms"]["max"])


def table_of(count, lines):
    """A sandbox that grows with its contents, so that the cover stays the same."""
    side = math.ceil(math.sqrt(count))
    text = f"[sandbox]\nwidth = {10 * side}\nheight = {10 * side}\n"
    places = ((i % side * 10 + 5, i // side * 10 + 5) for i in range(count))
    return write("table.ini", text + "".join(lines(places, random.Random(count), count)))


def ball_lines(places, chance, _):
    for x, y in places:
        yield f"ball = {x} {y} {chance.uniform(-40, 40):.3f} {chance.uniform(-40, 40):.3f} 2.5 1\n"


def wall_lines(places, chance, count):
    for x, y in places:
        run, rise = chance.uniform(-3, 3), chance.uniform(1, 3)
        yield f"wall = {x - run:.3f} {y - rise:.3f} {x + run:.3f} {y + rise:.3f}\n"
    yield f"fill = {count} 1 1 30\n"


def mixed_lines(_, chance, count):
    for share, radius in (0.002, 20), (0.05, 5), (0.948, 1):
        yield f"fill = {round(share * count)} {radius} {radius**2} {30 / radius}\n"


def gravity_lines(_, chance, count):
    yield f"gravity = 20\nfill = {count} 2.5 1 60\n"


def table_row(carom, name, lines, count):
    def run(count):
        report = render(carom, scene="sandbox", config=table_of(count, lines), seconds=0.5)
        return (report["process"]["cpu_ms"] - sum(report["cpu_ms"].values()),
                report["physics"] + report["draw"])
    small, large = run(count), run(10 * count)
    return (f"{name}: {count:,} and {10 * count:,}", small[0], large[0], small[1], large[1],
            f"{large[1] / small[1]:.1f}x")


def photograph_ms(carom, size):
    return render(carom, scene="gas", set=f"theme.background={photograph(*size)}",
                  seconds=0)["process"]["cpu_ms"]


def output_ms(carom, output, size):
    """What writing each frame adds."""
    run = partial(render, carom, scene="gas", size=size, seconds=0.2)
    report = run(output=output)
    return (report["process"]["cpu_ms"] - run()["process"]["cpu_ms"]) / report["frames"]


def file_row(name, run, sizes):
    small, large = map(run, sizes)
    return name, small, large, f"{large / small:.1f}x"


def wide(build):
    carom = build / "carom"
    table(f"Drawing at {' and '.join(SCREENS)} (CPU ms a frame)",
          ["What", "Mean, small", "Mean, large", "Growth", "Worst, small", "Worst, large"],
          (screen_row(carom, *case) for case in screen_cases()))
    table("Sandboxes at 1080p (CPU ms)",
          ["What", "Start, small", "Start, large", "Frame, small", "Frame, large", "Growth"],
          (table_row(carom, *case) for case in [
              ("`ball` lines", ball_lines, 10_000), ("Walls, with as many balls", wall_lines, 2000),
              ("Balls of radius 1, 5 and 20", mixed_lines, 2000),
              ("Balls under gravity", gravity_lines, 2000)]))
    screens = " and ".join(SCREENS)
    table("Files (CPU ms)", ["What", "Small", "Large", "Growth"], (file_row(*case) for case in [
        ("Start with a PNG photograph of 2.4 and 24 megapixels", partial(photograph_ms, carom),
         [(1897, 1265), (6000, 4000)]),
        (f"A PNG of {screens}", partial(output_ms, carom, f"{FOLDER}/frames/"), SCREENS),
        (f"A video frame of {screens}", partial(output_ms, carom, "-"), SCREENS)]))
