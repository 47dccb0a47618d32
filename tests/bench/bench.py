#!/usr/bin/env python3
"""Times carom as it is shipped, and prints Markdown tables. Usage: bench.py BUILD [PART...]"""
import sys
from pathlib import Path

import drawing
import measure

PARTS = {part.__name__: part for part in (drawing.drawing, drawing.rgb565, drawing.paced)}


def main(build=None, *names):
    if not build or not set(names) <= set(PARTS):
        return f"{__doc__}\nThe parts are: {' '.join(PARTS)}"
    print(f"Measured on {measure.machine()}.", flush=True)
    for name in names or PARTS:
        PARTS[name](Path(build).resolve())
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
