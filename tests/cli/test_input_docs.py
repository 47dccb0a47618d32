"""docs/input.md says what the program does."""
import re

from carom import ROOT, Case, run, taps

PAGE = (ROOT / "docs/input.md").read_text()
SAMPLES = re.findall(r"```ini\n(.*?)```", PAGE, re.S)


class InputPage(Case):
    def test_the_table_of_keys_is_the_programs_own(self):
        effective = run("check", self.write("empty.ini", "")).stdout
        section = re.search(r"^\[keys\]\n(.*?)^\[", effective, re.S | re.M)[1]
        table = re.findall(r"^\| `(\w+)` \|.*\| `(.*)` \|$", PAGE, re.M)
        self.assertEqual(table, re.findall(r"^(\w+) = (.*)$", section, re.M))
        self.assertTrue(table)

    def test_the_samples_load(self):
        for sample in SAMPLES:
            process = run("check", self.write("sample.ini", sample))
            self.assertEqual((process.returncode, process.stderr), (0, ""))

    def test_the_arcade_sample_binds_what_it_says(self):
        config = "[show]\nplaylist = gas, bounce\n" + SAMPLES[1]
        render = self.render(config=config, keys=taps(0.1, "space", "leftalt"), seconds=0.3)
        self.assertEqual((render["scene"], render["state"]), ("bounce", "gallery"))
