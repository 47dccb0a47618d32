"""The desktop preview, in a window on an X server of its own."""
import json
import os
import subprocess
import unittest
from pathlib import Path

from carom import FULL, PROGRAM, ROOT, Case


@unittest.skipUnless(FULL, "it needs an X server")
class Preview(Case):
    def test_make_run_opens_a_window_that_takes_keys_and_a_new_size(self):
        subprocess.run([ROOT / ".ci/packages", "preview", "desktop"], check=True)
        report = self.folder / "report.json"
        visit = ("timeout 60 xdotool search --sync --onlyvisible --class carom windowsize 640 480 "
                 "mousemove --window %1 9 9 sleep 2 key --delay 500 Next space keydown q")
        subprocess.run(
            ["xvfb-run", "-a", "sh", "-ec",
             f"make run BUILD={Path(PROGRAM).parent} ARGS='--set=show.playlist=gas,bounce "
             f"--seconds=60 --report={report}' & {visit}; wait $!"],
            cwd=ROOT, env={"PATH": os.environ["PATH"], "HOME": self.folder}, check=True,
            timeout=300, stdout=subprocess.DEVNULL)
        ended = json.loads(report.read_text())
        self.assertEqual((ended["scene"], ended["state"], ended["display"]["width"]),
                         ("bounce", "paused", 640))
