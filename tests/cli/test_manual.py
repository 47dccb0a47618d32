"""The README and docs/ tell the truth: their samples load, commands run and links lead somewhere.

Each page is followed from top to bottom in a folder of its own. A block whose first line is
`# NAME.EXTENSION` is saved under that name. Any other .ini file that a command reads is the page's
latest `ini` block, and a picture that a block names is a stand-in.
"""
import json
import re
import shlex
import shutil
import unittest
from pathlib import Path

from carom import ROOT, SANITIZED, Case, run

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.M | re.S)
COMMAND = re.compile(r"^ *(?:\$ )?(?:sudo )?(?:\./)?(?:build/)?carom "
                     r"((?:render|check|scenes|words|sample)\b.*)", re.M)
SHORTENED = ["--seconds=0.05", "--size=320x240"]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text()), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def within_folder(text):
    """Whole paths lose their folders, so that nothing outside the test's own is touched."""
    return re.sub(r"(?<=[ =>])/(?:[\w.-]+/)*(?=\w)", "", text)


class Manual(Case):
    def check_sample(self, text):
        text = re.sub(r"(?m)^(?:logo|background|picture) *=.*", lambda line: within_folder(line[0]),
                      text)
        for name in re.findall(r"= *([\w./ -]+\.(?:png|jpe?g|svg))\b", text, re.I):
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / "tests/data/pictures/palette.png", self.folder / name)
        process = run("check", self.write("latest", text))
        self.assertEqual((process.returncode, process.stderr), (0, ""))

    def run_command(self, line):
        line, _, saved_as = re.split(r" \| | && | +# ", within_folder(line))[0].partition(">")
        words = shlex.split(line)
        files = [word.split("=")[-1] for word in words if word.endswith(".ini")]
        for name in files:
            if (ROOT / name).exists():
                (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(ROOT / name, self.folder / name)
            elif not (self.folder / name).exists():
                (self.folder / name).symlink_to("latest")
        if words[0] == "check" and not files:
            words.append("latest")
        process = run(*words, *SHORTENED * (words[0] == "render"), cwd=self.folder, text=False)
        self.assertEqual((process.returncode, process.stderr), (0, b""))
        if saved_as:
            self.write(Path(saved_as.strip()).name, process.stdout)

    def follow(self, page):
        self.setUp()
        self.write("latest", "")
        tried = 0
        for language, text in BLOCK.findall(page.read_text()):
            if name := re.match(r"# ([\w-]+\.\w+)\n", text):
                self.write(name[1], text)
            steps = [(self.check_sample, text)] * (language == "ini")
            if language in ("sh", "console"):
                steps = [(self.run_command, line)
                         for line in COMMAND.findall(text.replace("\\\n", " "))]
            for step, argument in steps:
                with self.subTest(page=page.name, text=argument):
                    step(argument)
            tried += len(steps)
        return tried

    @unittest.skipIf(SANITIZED, "it is about the pages, not about memory")
    def test_samples_load_and_commands_run(self):
        self.assertGreater(sum(map(self.follow, PAGES)), 15)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            text = BLOCK.sub("", page.read_text())
            for link in re.findall(r"(?:\]\(|src=\")(?!\w+:)([^)\" ]+)", text):
                with self.subTest(page=page.name, link=link):
                    path, _, anchor = link.partition("#")
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))

    def test_every_command_option_and_field_is_described(self):
        commands = re.findall(r"^  (\w+) ", run("--help").stdout, re.M)
        options = re.findall(r"^  (--\w+)", run("render", "--help").stdout, re.M)
        fields = json.loads(run("render", *SHORTENED, "--scene=sandbox", "--report=-").stdout)
        text = (ROOT / "docs/commands.md").read_text()
        for name in [f"carom {command}" for command in commands] + options + list(fields):
            self.assertRegex(text, f"`{name}[ `]", name)
