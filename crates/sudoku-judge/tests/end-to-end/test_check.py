"""Tries docs/practice/check.py as a learner would: python3 -m unittest discover crates/sudoku-judge/tests/end-to-end"""

import os
import select
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

from solutions_to_try import CRASH, DATACLASS, KEYS, RIGHT, SAYS_IT

PRACTICE = Path(__file__).resolve().parents[4] / "docs/practice"


class Check(unittest.TestCase):
    def check(self, status: int, said: str, text: str) -> str:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "mine.py").write_text(text, encoding="utf-8")
            call = [sys.executable, str(PRACTICE / "check.py"), "mine.py"]
            run = subprocess.run(call, cwd=folder, capture_output=True, text=True, check=False)
        self.assertEqual(run.returncode, status, run.stdout + run.stderr)
        self.assertRegex(run.stdout + run.stderr, f"(?s){said}")
        return run.stdout

    def test_right_solutions_pass(self) -> None:
        self.check(0, "^Passed", RIGHT["mine.py"].replace("HERE", "print('✓')"))
        self.check(0, "^Passed", f"sys.stdout.reconfigure(encoding='utf-8')\n{DATACLASS}")

    def test_text_is_no_answer(self) -> None:
        self.check(1, "Got: +'True'", SAYS_IT)

    def test_the_page_shows_a_real_finding_whose_link_leads_to_the_visualizer(self) -> None:
        finding = self.check(1, "Expected: True", (PRACTICE / "mistake.py").read_text())
        story, link = finding.split("Step through it: ")
        self.assertIn(story, (PRACTICE / "README.md").read_text(encoding="utf-8"))
        page = Path(url2pathname(urlparse(link.strip()).path)).read_text()
        visualizer = (PRACTICE.parent / "visualizer/index.html").as_uri()
        self.assertNotIn("#", link)
        self.assertIn(f'url={visualizer}#board={story.splitlines()[15]}"', page)

    def test_the_folder_of_links_is_private_and_never_relative(self) -> None:
        with tempfile.TemporaryDirectory() as home:
            cache = Path(home, ".cache/valid-sudoku")
            cache.mkdir(parents=True, mode=0o755)
            call = [sys.executable, str(PRACTICE / "check.py"), str(PRACTICE / "mistake.py")]
            environment = {"HOME": home, "XDG_CACHE_HOME": "here"}
            subprocess.run(call, cwd=home, env=environment, capture_output=True, check=False)
            self.assertEqual((os.listdir(home), len(os.listdir(cache))), ([".cache"], 1))
            self.assertEqual(cache.stat().st_mode & 0o777, 0o700)

    def test_a_downloaded_copy_says_how_to_see_the_board(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            copy = shutil.copy(PRACTICE / "check.py", folder)
            call = [sys.executable, copy, str(PRACTICE / "mistake.py")]
            run = subprocess.run(call, capture_output=True, text=True, check=False)
        self.assertIn('choose "Paste a board"', run.stdout)

    def test_shrinking_that_runs_out_of_time_says_so(self) -> None:
        slow = "import time\ndef isValidSudoku(g):\n blanks = sum(row.count('.') for row in g)\n"
        slow += f" time.sleep(0.6 if 0 < blanks < 50 else 0)\n return blanks > 50 and {KEYS}"
        self.check(1, "may not be minimal", slow)

    def test_a_board_is_shrunk(self) -> None:
        misses = f"def isValidSudoku(g): return sum(row.count('.') for row in g) < 40 or {KEYS}"
        line = self.check(1, "Expected: False", misses).splitlines()[15]
        self.assertEqual((len(line), line.count(".")), (81, 39))

    def test_a_crash_and_a_hang_are_explained(self) -> None:
        crashes = RIGHT["mine.py"].replace("HERE", CRASH["py"])
        self.check(1, r"\n\.*7\.*\n.*a crash.*mine.py., line 8.*printed:\s*looking at 7", crashes)
        self.check(
            1, "a hang.*printed:\\s*here", "def isValidSudoku(g):\n print('here')\n while 1: 0"
        )
        self.check(1, "a crash", "import os\ndef isValidSudoku(g): os._exit(0)")
        self.check(1, "end in a `return`", "def isValidSudoku(g): pass")

    def test_kept_state_is_pointed_out(self) -> None:
        self.check(
            1,
            "kept from earlier boards",
            f"def isValidSudoku(g, s=[]): return s.append(1) or len(s) < 9 and {KEYS}",
        )

    def test_a_file_that_cannot_run_is_status_2(self) -> None:
        self.check(2, "line 1.*SyntaxError", "def isValidSudoku(g) return")
        self.check(2, "not UTF-8", "d\0e\0f\0")
        self.check(2, "no_such_library", "def isValidSudoku(g): import no_such_library")

    def test_a_crash_of_its_own_is_status_2(self) -> None:
        source = (PRACTICE / "check.py").read_text(encoding="utf-8")
        for place in "import argparse", "def boards", "def complaint_about":
            with tempfile.TemporaryDirectory() as folder:
                broken = Path(folder, "check.py")
                broken.write_text(source.replace(f"\n{place}", f"\n{place}_"), encoding="utf-8")
                call = [sys.executable, str(broken), str(PRACTICE / "mistake.py")]
                run = subprocess.run(call, capture_output=True, text=True, check=False)
            self.assertEqual(run.returncode, 2, run.stdout + run.stderr)

    def test_nothing_is_left_when_it_is_killed(self) -> None:
        for number, loop in (
            (signal.SIGHUP, "while 1: 0"),
            (signal.SIGKILL, "sum(itertools.count())"),
        ):
            with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as spare:
                # The pipe is open for as long as the solution's process lives.
                os.mkfifo(Path(folder, "alive"))
                text = f"alive = open('alive', 'w')\ndef isValidSudoku(g):\n {loop}"
                Path(folder, "mine.py").write_text(text)
                call = [sys.executable, str(PRACTICE / "check.py"), "mine.py"]
                with (
                    subprocess.Popen(call, cwd=folder, env={"TMPDIR": spare}) as check,
                    Path(folder, "alive").open() as alive,
                ):
                    time.sleep(0.3)
                    check.send_signal(number)
                    self.assertEqual(select.select([alive], [], [], 20)[0], [alive])
                self.assertEqual(os.listdir(spare), [])
