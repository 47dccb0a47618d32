"""carom bench gives an answer that its own table supports."""
import re
import unittest

from carom import FULL, Case, run


@unittest.skipUnless(FULL, "it takes ten seconds")
class Bench(Case):
    def test_the_answer_is_the_most_balls_that_were_held(self):
        process = run("bench", "--size=640x480", "--format=rgb565")
        self.assertEqual(process.returncode, 0, process.stderr)
        trials = [(int(balls), float(cost) * 60 / 1000)
                  for balls, cost in re.findall(r"^ +(\d+) +([\d.]+) +\d+%$", process.stdout, re.M)]
        answer = int(re.search(r"holds (\d+) balls", process.stdout)[1])
        self.assertIn(answer, [balls for balls, load in trials if load < 0.801])
        self.assertEqual([balls for balls, load in trials if load < 0.799 and balls > answer], [])
