#!/usr/bin/env python3
"""Times carom as it is shipped, and prints Markdown tables. Usage: bench.py BUILD [PART...]"""
import sys
from pathlib import Path

import drawing
import measure
import physics
import show
import wide

PARTS = {"physics": physics.main, "drawing": drawing.drawing, "rgb565": drawing.rgb565,
         "paced": drawing.paced, "frame": show.frame, "light": show.light, "scenes": show.scenes,
         "wide": wide.wide}


def main(build=None, *names):
    if not build or not set(names) <= set(PARTS):
        return f"{__doc__}\nThe parts are: {' '.join(PARTS)}"
    print(f"Measured on {measure.machine()}.\n", flush=True)
    for name in names or PARTS:
        PARTS[name](Path(build).resolve())
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
