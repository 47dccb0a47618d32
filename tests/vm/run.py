#!/usr/bin/env python3
"""Runs each class of the tests in this folder in a process of its own, a few at a time.

Usage: run.py [WORD...]   Only classes with one of the words in FILE.CLASS are run.
CAROM_GUESTS is how many run at once: by default, one on each core.
"""
import os
import sys
import time
import unittest
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import guest


def class_names(suite):
    for test in suite:
        if isinstance(test, unittest.TestSuite):
            yield from class_names(test)
        else:
            yield test.id().rpartition(".")[0]


def cpu_seconds():
    return sum(os.times()[:4])


def run_class(name):
    """Returns how many tests passed and failed."""
    started, used, result = time.monotonic(), cpu_seconds(), unittest.TestResult()
    unittest.defaultTestLoader.loadTestsFromName(name).run(result)
    faults = result.errors + result.failures
    failed = {getattr(test, "test_case", test).id() for test, _ in faults}
    passed = max(0, result.testsRun - len(result.skipped) - len(failed))
    report = "".join(f"FAILED {test}\n{trace}\n" for test, trace in faults)
    if passed or failed:
        print(f"{report}{'FAILED' if failed else 'ok'} {name:36} {passed:3} passed "
              f"{time.monotonic() - started:4.0f} s ({cpu_seconds() - used:.0f} s of CPU)",
              flush=True)
    return passed, len(failed)


def main(*words):
    loader = unittest.TestLoader()
    names = dict.fromkeys(class_names(loader.discover(Path(__file__).parent)))
    if loader.errors:
        return "".join(loader.errors)
    guest.installed_disk()
    chosen = [name for name in names if not words or any(word in name for word in words)]
    with ProcessPoolExecutor(int(os.environ.get("CAROM_GUESTS") or os.cpu_count())) as pool:
        passed, failed = map(sum, zip((0, 0), *pool.map(run_class, chosen)))
    print(f"{passed} passed, {failed} failed")
    return 1 if failed or not passed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
