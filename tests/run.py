#!/usr/bin/env python3
"""Runs the unit programs and the command-line tests, one on each core.

Usage: run.py BUILD_FOLDER [WORD...]   Only files with one of the words in their name are run.
"""
import os
import re
import shlex
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TESTS = Path(__file__).resolve().parent


def count_cmocka(output):
    return (len(re.findall(r"^\[       OK \]", output, re.M)),
            sum(map(int, re.findall(r"^\[  SKIPPED \] .*?(\d+) test\(s\)", output, re.M))))


def count_unittest(output):
    ran = sum(map(int, re.findall(r"^Ran (\d+) tests? in", output, re.M)))
    skipped = sum(map(int, re.findall(r"skipped=(\d+)", output)))
    return ran - skipped, skipped


def find_jobs(build):
    emulator = shlex.split(os.environ.get("CAROM_EMULATOR", ""))
    for source in sorted(TESTS.glob("unit/test_*.c")):
        yield f"unit/{source.stem}", [*emulator, build / "tests/unit" / source.stem], count_cmocka
    for source in sorted(TESTS.glob("cli/test_*.py")):
        command = [sys.executable, "-m", "unittest", "discover", "-s", source.parent, "-p",
                   source.name]
        yield f"cli/{source.stem}", command, count_unittest


def run_job(job):
    """Returns (passed, failed, skipped); a file that fails or runs nothing is one failure."""
    name, command, count = job
    started = time.monotonic()
    result = subprocess.run(command, cwd=TESTS.parent, stdin=subprocess.DEVNULL, text=True,
                            errors="replace", stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    passed, skipped = count(result.stdout)
    if result.returncode or passed + skipped == 0:
        print(f"{result.stdout}\nFAILED {name}", flush=True)
        return 0, 1, 0
    print(f"ok {name:36} {passed:3} tests {time.monotonic() - started:6.1f} s", flush=True)
    return passed, 0, skipped


def main(build, *words):
    build = Path(build).resolve()
    os.environ["CAROM"] = str(build / "carom")
    os.environ["LSAN_OPTIONS"] = f"suppressions={TESTS}/leaks.supp:print_suppressions=0"
    jobs = [job for job in find_jobs(build) if not words or any(word in job[0] for word in words)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed, failed, skipped = map(sum, zip((0, 0, 0), *pool.map(run_job, jobs)))
    print(f"{passed} passed, {failed} failed, {skipped} skipped")
    return 1 if failed or not passed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
