"""Tries docs/practice/check.py as a learner would: python3 -m unittest discover scripts"""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

from solutions_to_try import (
    ASKS_FIRST,
    CRASH,
    DATACLASS,
    HANG,
    KEYS,
    OLD_PRINTS,
    RIGHT,
    SAYS_IT,
    TRUE_DIVISION,
)

PRACTICE = Path(__file__).resolve().parent.parent / "docs/practice"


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
        self.check(0, "rules of Python 2", OLD_PRINTS)
        self.check(0, "^Passed", f"sys.stdout.reconfigure(encoding='utf-8')\n{DATACLASS}")

    def test_python_3_is_not_excused_by_the_rules_of_python_2(self) -> None:
        annotated = "class Solution(object):\n def isValidSudoku(s, g) -> bool:"
        only_in_a_comment = "# class Solution(object)\nclass Solution:\n def isValidSudoku(s, g):"
        for head in annotated, only_in_a_comment:
            self.check(1, "Expected: False", f"{head} return {TRUE_DIVISION}")

    def test_text_is_no_answer(self) -> None:
        self.check(1, "Got: +'True'", SAYS_IT)

    def test_the_page_shows_a_real_finding_whose_link_leads_to_the_visualizer(self) -> None:
        finding = self.check(1, "Expected: True", (PRACTICE / "mistake.py").read_text())
        story, link = finding.split("Step through it: ")
        self.assertIn(story, (PRACTICE / "README.md").read_text(encoding="utf-8"))
        self.assertTrue(Path(url2pathname(urlparse(link).path)).is_file())

    def test_a_board_is_shrunk(self) -> None:
        misses = f"def isValidSudoku(g): return sum(row.count('.') for row in g) < 40 or {KEYS}"
        line = self.check(1, "Expected: False", misses).splitlines()[15]
        self.assertEqual((len(line), line.count(".")), (81, 39))

    def test_a_crash_and_a_hang_are_explained(self) -> None:
        crashes, hangs = (RIGHT["mine.py"].replace("HERE", slip["py"]) for slip in (CRASH, HANG))
        self.check(1, r"\n\.*7\.*\n.*a crash.*mine.py., line 8.*printed:\s*looking at 7", crashes)
        self.check(1, "a hang", hangs)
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
        self.check(2, "asks for input", ASKS_FIRST)
        self.check(2, "not UTF-8", "d\0e\0f\0")
        self.check(2, "has no isValidSudoku", "def other(g): return True")
        self.check(2, "no_such_library", "def isValidSudoku(g): import no_such_library")
