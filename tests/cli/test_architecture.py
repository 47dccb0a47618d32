"""Holds src/ to the table of folders in docs/architecture.md."""
import re
import subprocess
import unittest
from pathlib import Path

from carom import PROGRAM, ROOT

CORE = ("base", "physics", "settings", "view", "scenes", "show")
# Memory, text and arithmetic that IEEE 754 defines to the last bit. The rest is the compiler's.
PURE = re.compile(r"(m|c|re|aligned_)alloc(array)?|free|abort|qsort|mem\w+|str\w+|v?snprintf"
                  r"|to(low|upp)er|sqrtf?|floorf?|ceilf?|round|trunc|fmod|frexp|ldexp|nextafter"
                  r"|_\w+")
# Running out of memory is said before the abort, and ARM asks the kernel whether it has NEON.
EXCEPTIONS = {"alloc.o": {"stderr", "fputs", "fwrite", "fprintf"}, "simd.o": {"getauxval"}}


def allowed_uses():
    rows = re.findall(r"^\| `(\w+)` \|.*\| (.*) \|$", (ROOT / "docs/architecture.md").read_text(),
                      re.M)
    return {folder: {folder, *re.findall(r"`(\w+)`", uses)} for folder, uses in rows}


def symbols(path):
    lines = subprocess.check_output(["nm", "--format=sysv", path], text=True).splitlines()
    rows = [[field.strip() for field in line.split("|")] for line in lines if "|" in line]
    return [(row[0], row[-1]) for row in rows]


class Architecture(unittest.TestCase):
    def test_each_folder_includes_only_what_it_may(self):
        allowed = allowed_uses()
        self.assertEqual(set(allowed), {path.name for path in (ROOT / "src").iterdir()})
        for folder, uses in allowed.items():
            for path in (ROOT / "src" / folder).rglob("*.[ch]"):
                used = set(re.findall(r'^#include "(\w+)/', path.read_text(), re.M))
                self.assertLessEqual(used, uses, path)

    def test_the_core_is_pure(self):
        build = Path(PROGRAM).parent
        tables = {path: symbols(path) for folder in CORE
                  for path in (build / "src" / folder).glob("*.o")
                  if list((ROOT / "src" / folder).glob(path.name.split(".")[0] + ".*c"))}
        self.assertGreater(len(tables), 40)
        own = {name for table in tables.values() for name, section in table if section != "*UND*"}
        for path, table in tables.items():
            needed = {name for name, section in table
                      if section == "*UND*" and not PURE.fullmatch(name)}
            self.assertEqual(needed - own - EXCEPTIONS.get(path.name, set()), set(), path)
            mutable = [name for name, section in table
                       if re.fullmatch(r"\.t?(bss|data)(\.rel(\.local)?)?", section)
                       and not name.startswith(("_", "."))]
            self.assertEqual(mutable, [], path)
