"""Each limit in docs/configuration.md: reached, passed by one, and passed by far.

Memory and CPU time are capped, far above what is needed, so that a runaway fails by itself.
"""
import os
import resource
import struct
import unittest
import zlib

from carom import FULL, ROOT, SANITIZED, Case, run

MIB = 2**20


def capped(megabytes, seconds):
    def cap():
        resource.setrlimit(resource.RLIMIT_CPU, (seconds * (5 if SANITIZED else 1),) * 2)
        # The sanitizers reserve terabytes.
        if not SANITIZED:
            resource.setrlimit(resource.RLIMIT_DATA, (megabytes * MIB,) * 2)
    return cap


def png(width, height, rows=None):
    """One bit a pixel, all black."""
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(
            ">I", zlib.crc32(kind + data))
    pixels = bytes((1 + (width + 7) // 8) * (rows or height))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIB4x", width, height, 1))
            + chunk(b"IDAT", zlib.compress(pixels)) + chunk(b"IEND", b""))


def balls(count):
    return "[sandbox]\nwidth = 3003\nheight = 3003\n" + "".join(
        f"ball={2 + i % 1000 * 3} {2 + i // 1000 * 3} 1 1 1 1\n" for i in range(count))


class Limits(Case):
    def accepted(self, text, *arguments, megabytes=200, seconds=10):
        process = run("check", self.write("carom.ini", text), *arguments,
                      preexec_fn=capped(megabytes, seconds))
        self.assertEqual((process.returncode, process.stderr), (0, ""))
        return process.stdout

    def refused(self, arguments, phrase, megabytes=150, seconds=3):
        if isinstance(arguments, str):
            arguments = ["check", self.write("carom.ini", arguments)]
        process = run(*arguments, preexec_fn=capped(megabytes, seconds))
        self.assertEqual(process.returncode, 2, process.stderr)
        self.assertIn(phrase, process.stderr)

    def hollow(self, name, size, start=b""):
        path = self.write(name, start)
        os.truncate(path, size)
        return path

    def test_counts_and_lengths(self):
        for limit, make, phrase in [
            (16384, lambda n: "#" * n, ":1: the line is longer than the limit of 16384 bytes"),
            (8000, lambda n: "[words]\nrates = " + "x" * n, "the limit of"),
            (200, lambda n: "[gas]\ntitle = " + "ж" * n, ":2: "),
            (1000, lambda n: "[gas]\ncaption = " + "🎱" * n, ":2: "),
            (16, lambda n: "[show]\npin = " + "1" * n, "up to 16"),
            (256, lambda n: "[show]\nplaylist = " + "gas," * n, ":2: "),
            (32, lambda n: f"[scene {'v' * n}]\ntype = gas", ":1: "),
            (200, lambda n: "".join(f"[scene v{i}]\ntype = gas\n" for i in range(n)),
             ":401: there may be at most 200 variants"),
            (1000, lambda n: "[sandbox]\n" + "fill = 1 1 1 1\n" * n, ":1002: "),
            (20000, lambda n: "[sandbox]\n" + "".join(
                f"wall = {i % 200 * 8} {i // 200 % 100 * 9} {i % 200 * 8 + 4} "
                f"{i // 200 % 100 * 9}\n" for i in range(n)), ":20002: "),
        ]:
            with self.subTest(limit=limit, phrase=phrase):
                self.accepted(make(limit))
                self.refused(make(limit + 1), phrase)
                if not SANITIZED:
                    self.refused(make(limit * 10), phrase)

    def test_the_size_of_a_configuration(self):
        self.accepted(("#" * 8191 + "\n") * 4096)
        for path in (self.hollow("a.ini", 32 * MIB + 1), self.hollow("b.ini", 2**35), "/dev/zero"):
            self.refused(["check", path], "larger than the limit of 32")

    @unittest.skipIf(SANITIZED, "it is about memory")
    def test_the_number_of_settings(self):
        self.refused("[show]\n" + "a=\n" * 10**7, ":1100001: the file has more than", 250)

    def test_the_size_of_a_key_script(self):
        render = ["render", "--seconds=0", "--size=64x48", "--scene=sandbox", "--keys"]
        self.assertEqual(run(*render, self.write("a.txt", "#" * 16 * MIB)).returncode, 0)
        for size in (16 * MIB + 1, 2**35):
            self.refused([*render, self.hollow("b.txt", size)], "larger than the limit of 16")

    def test_the_size_of_a_picture(self):
        logo = "[theme]\nlogo = logo\n"
        jpeg = (ROOT / "tests/data/pictures/plain.jpg").read_bytes()
        self.hollow("logo", 64 * MIB, jpeg)
        self.accepted(logo, megabytes=250)
        for size in (64 * MIB + 1, 2**35):
            self.hollow("logo", size, jpeg)
            self.refused(logo, "larger than the limit of 64")
        size_at = jpeg.index(b"\xff\xc0") + 5
        for picture in (png(8192, 8193, 1), png(500000, 500000, 1),
                        jpeg[:size_at] + b"\xf0\0\xf0\0" + jpeg[size_at + 4:]):
            self.write("logo", picture)
            self.refused(logo, "more than the limit of 64 megapixels")

    @unittest.skipUnless(FULL, "make test-full")
    def test_the_largest_picture(self):
        self.write("logo", png(8192, 8192))
        self.accepted("[theme]\nlogo = logo\n", megabytes=400)

    def test_too_many_balls(self):
        self.refused("[sandbox]\nfill = 1000001 0.1 1 1\n", "from 0 to 1000000")
        self.refused("[sandbox]\n" + "fill = 1000000 0.1 1 1\n" * 1000, ":3: ")

    def test_a_hundred_thousand_ball_lines(self):
        """The cap is twenty times the need; comparing each pair of balls would pass it."""
        count = 10000 if SANITIZED else 100000
        self.assertEqual(self.accepted(balls(count), seconds=5).count(" 1 1 1 1\n"), count)

    @unittest.skipUnless(FULL, "make test-full")
    def test_a_million_ball_lines(self):
        self.accepted(balls(10**6), megabytes=1500, seconds=50)
        self.refused(balls(10**6 + 1), "at most 1000000", 400, 10)
