"""Puts any scene through random keys, knowing no more of it than `carom scenes` tells."""
import random
import re
from functools import cache

from carom import ROOT, Case, run

SIZES = ("320x240", "1080x1920", "3840x2160")
LANGUAGES = sorted({"en", *(path.stem for path in ROOT.glob("src/app/assets/words/*.ini"))})
CONTROLS = ("left", "right", "up", "down", "enter")


def registered_scenes():
    """The examples are left out: they are the sandbox, with other values."""
    return [line.split()[0] for line in run("scenes").stdout.splitlines()
            if "(an example" not in line]


def random_keys(dice, seconds):
    """Taps, holds and clicks. Whatever stops the scene is soon undone, so that it does run."""
    lines, time = [], 0
    while (time := time + dice.uniform(0.01, 0.09)) < seconds:
        key = dice.choice(CONTROLS)
        events, = dice.choices((
            [(0, key)],
            [(0, f"{key} down"), (dice.uniform(0, seconds), f"{key} up")],
            [(0, f"pointer {dice.uniform(0.2, 0.6)} {dice.uniform(0.1, 0.5)}"), (0, "btn_left")],
            [(0, "space"), (0.04, "dot"), (0.08, "enter")],
            [(0, "f1"), (0.1, key)],
            [(0, dice.choice(("f3", "7", "backspace", "btn_south", "a")))],
        ), weights=(10, 6, 2, 1, 1, 2))
        lines += [f"{time + delay:.3f} {event}\n" for delay, event in events]
    return "".join(lines)


def extremes(scene):
    """Maps each of the scene's own settings that has a range to its least and greatest value."""
    text = " ".join(run("scenes", scene).stdout.replace("\n  ", "\n@").split()).replace("@ ", "")
    found = {}
    for key, description in re.findall(r"@(\w+) =([^@]*)", text):
        if match := re.search(r"It is a (?:whole )?number from ([-+.\de]*\d) to ([-+.\de]*\d)",
                              description):
            found[key] = match.groups()
        elif "It is on or off" in description:
            found[key] = "off", "on"
        elif match := re.search(r"It is text of at most (\d+) characters", description):
            found[key] = "i", ("Wide words " * int(match[1]))[:int(match[1])]
        elif match := re.search(r"It is (\w+)(?:, \w+)* or (\w+)\.", description):
            found[key] = match.groups()
        else:
            assert re.search(r"It (is text|is a picture file|may repeat)", description), description
    return found


@cache
def is_accepted(scene, pairs):
    """Values that cannot work together must be refused in one line."""
    process = run("check", "/dev/null", *(f"--set={scene}.{key}={value}" for key, value in pairs))
    assert (process.returncode, len(process.stderr.splitlines())) in ((0, 0), (2, 1)), process
    return process.returncode == 0


def workable_extremes(scene, together):
    """Sets of values that among them take each setting to each end of its range that can work.

    With `together` they are as few as can be found; without, each changes as little as it can.
    """
    def works(values):
        return is_accepted(scene, frozenset(values.items()))

    ranges = extremes(scene)
    low, high = ({key: ends[end] for key, ends in ranges.items()} for end in (0, 1))
    waiting = [*low.items(), *high.items()]
    while waiting:
        key, value = waiting.pop(0)
        # An extreme may work only if others make room for it.
        alike = low if value == low[key] else high
        company = [alike, {}] if together else [{}, alike]
        company += [{**high, each: low[each]} for each in ranges if alike is high]
        values = next(filter(works, ({**others, key: value} for others in company)), None)
        if not values:
            continue
        for key, value in list(waiting) if together else []:
            if key not in values and works({**values, key: value}):
                values[key] = value
            if values.get(key) == value:
                waiting.remove((key, value))
        yield values


class Sweep(Case):
    def assert_sound(self, scene, size, seconds, values=None, played=True):
        """The keys, the theme and the language are drawn by a seed that the arguments fix."""
        dice = random.Random(repr((scene, size, values)))
        settings = {"show.language": dice.choice(LANGUAGES),
                    "theme.name": dice.choice(("night", "paper")),
                    **{f"{scene}.{key}": value for key, value in (values or {}).items()}}
        with self.subTest(scene=scene, size=size, settings=settings):
            render = self.render(scene, size=size, seconds=seconds, settings=settings, kiosk=True,
                                 fps=4 if played else 1, seed=dice.randrange(1000),
                                 keys=random_keys(dice, seconds) if played else None)
            self.assertEqual((render["seconds"], render.stderr), (seconds, ""))
            self.assertEqual(render["state"] == "attract", not played)
            self.assertEqual(render["text_faults"], 0)
            self.assert_exact(render)
