"""What make gives a packager and a newcomer."""
import os
import re
import subprocess
import unittest
from pathlib import Path

from carom import PROGRAM, ROOT, SANITIZED, Case, run, scene_names

BUILD = Path(PROGRAM).parent


def make(*arguments):
    return subprocess.check_output(["make", "-C", ROOT, f"BUILD={BUILD}", *arguments], text=True,
                                   stdin=subprocess.DEVNULL, env={"PATH": os.environ["PATH"]})


@unittest.skipIf(SANITIZED, "these test the Makefile, not the program")
class Making(Case):
    def test_install_stages_everything_and_keeps_the_owners_configuration(self):
        places = (f"DESTDIR={self.folder}", "PREFIX=/opt/hall")
        config, prefix = self.folder / "etc/carom/carom.ini", self.folder / "opt/hall"
        make("install", *places)
        self.assertIn("ExecStart=/opt/hall/bin/carom run --kiosk",
                      (prefix / "lib/systemd/system/carom.service").read_text())
        self.assertTrue((prefix / "share/man/man5/carom.ini.5").stat().st_size)
        subprocess.run(["bin/carom", "render", "--config=share/carom/examples/pool.ini",
                        "--seconds=0", "--size=320x240"], cwd=prefix, check=True,
                       stdout=subprocess.DEVNULL)
        config.write_text("[show]\nidle = 30\n")
        make("install", *places)
        make("uninstall", *places)
        self.assertEqual([path for path in self.folder.rglob("*") if path.is_file()], [config])
        self.assertEqual(config.read_text(), "[show]\nidle = 30\n")

    def test_make_run_saves_pictures_where_there_is_no_screen(self):
        said = make("run", "ARGS=--size=320x240 --seconds=5")
        self.assertIn("Average FPS: 60.00", said)
        pictures = Path(re.search("The pictures are in (.*)", said)[1])
        self.assertEqual(sorted(os.listdir(pictures)), ["000000.png", "000300.png"])

    def test_the_manuals_new_scene_takes_one_file_and_one_line(self):
        manual = (ROOT / "docs/architecture.md").read_text()
        registry = (ROOT / "src/scenes/registry.c").read_text()
        registry = registry.replace("SCENE(gas)", "SCENE(gas) SCENE(rain)")
        sources = (self.write("rain.c", re.search("```c\n(.*?)```", manual, re.S)[1]),
                   self.write("registry.c", registry))
        program = self.folder / "carom"
        make("--eval", f"rain: ; $(COMPILE) -Werror -o {program} {sources[0]} {sources[1]} "
             "$(BUILD)/src/app/main.o $(BUILD)/libcarom.a $(LIBRARY_LIBS)", "rain")
        report = subprocess.check_output([program, "render", "--scene=rain", "--set=rain.count=7",
                                          "--seconds=1", "--size=320x240", "--report=/dev/stdout"])
        self.assertIn(b'"balls": 7,', report)


class Manual(Case):
    def test_the_manual_page_has_every_command_and_option(self):
        page = (ROOT / "docs/carom.1.scd").read_text()
        for command in re.findall(r"^  ([a-z]+) ", run("--help").stdout, re.M):
            self.assertIn(f"*{command}*", page)
            for option in set(re.findall("--[a-z]+", run(command, "--help").stdout)) - {"--help"}:
                self.assertIn(f"*{option}*", page)

    def complete(self, *words):
        script = """source /usr/share/bash-completion/bash_completion; source docs/carom.bash
            COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_LINE="$*"; COMP_POINT=${#COMP_LINE}
            _carom; echo "${COMPREPLY[@]}" """
        return subprocess.check_output(["bash", "-c", script, "bash", PROGRAM, *words], cwd=ROOT,
                                       text=True).split()

    def test_the_shell_completes_commands_options_and_scenes(self):
        self.assertEqual(self.complete("ren"), ["render"])
        self.assertEqual(self.complete("render", "--tr"), ["--trace"])
        self.assertEqual(self.complete("render", "--scene", ""), scene_names())
