"""Whole frames of the show at 1080p: against the peers, on a small board's budget, by scene."""
import subprocess
from functools import partial

import physics
from drawing import HEIGHT, WIDTH, peer_runner, sandbox
from measure import FOLDER, interleave, render, table, verdict, write

STORY_SECONDS = 40  # show.duration


def playlist(carom):
    lines = subprocess.check_output([carom, "scenes"], text=True).splitlines()
    return [line.split()[0] for line in lines
            if not line.startswith(("sandbox", "testcard")) and "example of" not in line]


def crowd(carom):
    """The solver's workload of 10,000 balls at 30% cover, and the same scaled to the screen."""
    gas = physics.settled_gas(carom, 10_000, 0.3)
    scale = min(WIDTH / gas.width, HEIGHT / gas.height) * (1 - 1e-9)
    return gas, sandbox("crowd", (
        f"ball = {' '.join(str(scale * number) for number in ball)} {scale} 1 "
        f"#{0x3f9a71 * (i % 64 + 1) % 2**24:06x}\n" for i, ball in enumerate(gas.balls)))


def frame(build):
    gas, config = crowd(build / "carom")

    def whole():
        report = render(build / "carom", scene="sandbox", config=config, seconds=3)
        return report["physics"] + report["draw"]
    ms = interleave({
        "carom": whole,
        "physics": lambda: physics.time_peer([build / "tests/bench/physics_chipmunk"], gas, 60).ms,
        "drawing": peer_runner(build / "tests/bench/blit_pixman", config, 60)})
    table("A whole frame of 10,000 balls (CPU ms)",
          ["carom", "Chipmunk2D", "pixman", "Over both", "Target"],
          [[*ms.values(),
            *verdict((ms["physics"] + ms["drawing"]) / ms["carom"], least=4, unit="x")]])


def resident_mb(*command):
    """A child of this script would count the script's own memory as its peak."""
    process = subprocess.run(["time", "--format=%M", *command], check=True, text=True,
                             stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    return int(process.stderr.split()[-1]) / 1024


def frames_until_shown(carom):
    """Counts from a press between frames 6 and 7 to the first picture that it alters."""
    for name, keys in ("still", ""), ("pressed", "0.105 f1\n"):
        render(carom, scene="gas", seconds=0.2, keys=write("keys.txt", keys),
               output=f"{FOLDER / name}/")
    return next(int(path.stem) for path in sorted((FOLDER / "still").iterdir())
                if path.read_bytes() != (FOLDER / "pressed" / path.name).read_bytes()) - 6


def light(build):
    carom = build / "carom"

    def rows():
        paced = render(carom, scene="gas", seconds=10, paced=True)
        start = render(carom, scene="gas", seconds=0)
        share = (paced["process"]["cpu_ms"] - start["process"]["cpu_ms"]) / 100
        yield "`gas` at 60 frames a second: share of a core", *verdict(share, most=3, unit="%")
        starts = interleave({
            name: lambda how=how: render(carom, seconds=0, **how)["process"]["wall_ms"]
            for name, how in (("`gas`", {"scene": "gas"}), ("the playlist", {}))})
        for name, ms in starts.items():
            yield f"Start {name}, draw one frame and exit", *verdict(ms, most=150, unit=" ms")
        fill = "sandbox.fill=10000 3.5 1 100"
        megabytes = resident_mb(carom, "render", "--scene=sandbox", f"--set={fill}", "--seconds=2")
        yield "Resident with 10,000 balls and two pages", *verdict(megabytes, most=64, unit=" MB")
        yield "Frames from a key to its picture", *verdict(frames_until_shown(carom), most=1)
        steady = render(carom, scene="sandbox", set=fill, seconds=10)
        for name, report in ("10,000 balls", steady), ("`gas`, paced", paced):
            spread = report["frame_ms"]["p99"] / report["frame_ms"]["median"]
            yield f"99th percentile over the median: {name}", *verdict(spread, most=3, unit="x")
    table("Lightness", ["What", "Measured", "Target"], rows())


def worst_on_entry(carom, scene):
    other = "worm" if scene == "gas" else "gas"
    return render(carom, f"--set=show.playlist={other},{scene}", "--set=show.duration=1",
                  seconds=1.6)["frame_ms"]["max"]


def scenes(build):
    carom = build / "carom"

    def row(scene):
        report = render(carom, scene=scene, seconds=STORY_SECONDS)
        entry = interleave({"ms": partial(worst_on_entry, carom, scene)}, rounds=3)["ms"]
        return (f"`{scene}`", report["balls"], report["physics"], report["draw"],
                report["frame_ms"]["median"], *verdict(report["frame_ms"]["p99"], most=8),
                *verdict(entry, most=16))
    table(f"Each scene playing itself for {STORY_SECONDS} s (CPU ms a frame)",
          ["Scene", "Balls", "Mean physics", "Mean drawing", "Median", "99th percentile", "Target",
           "Worst at the change to it", "Target"], map(row, playlist(carom)))
