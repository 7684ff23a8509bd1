#!/usr/bin/env python3
"""Holds `sudoku judge` and check.py to one table of cases: check-python.py SUDOKU PYTHON_2"""

import os
import re
import runpy
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from python_cases import CASES, NOT_IMITATED, PASSES, PYTHON_2, RIGHT

SUDOKU, REAL_PYTHON_2 = (str(Path(argument).resolve()) for argument in sys.argv[1:])
ROOT = Path(__file__).resolve().parents[4]
CHECK = ROOT / "docs/practice/check.py"
DRIVER = ROOT / "crates/sudoku-judge/python"
# Ends with status 0 if the file is right on each line's board, and with 1 if it is not.
REFEREE = """
import math, sys
names = {"math": math}
execfile(sys.argv[1], names)
for board, valid in map(str.split, sys.stdin):
    rows = [list(board[start : start + 9]) for start in range(0, 81, 9)]
    assert str(names["Solution"]().isValidSudoku(rows)) == valid
"""


def real_status(file: Path, text: str, boards: str) -> str:
    file.write_text(text)
    command = [REAL_PYTHON_2, "-c", REFEREE, str(file)]
    run = subprocess.run(command, input=boards, text=True, capture_output=True, check=False)
    assert "SyntaxError" not in run.stderr, run.stderr
    return str(run.returncode)


def python_2_cases(folder: Path) -> dict[str, tuple[str, ...]]:
    check = runpy.run_path(str(CHECK))
    boards = "".join(f"{board} {check['is_valid'](board)}\n" for board in check["boards"]())
    cases: dict[str, tuple[str, ...]] = {}
    for name, text in PYTHON_2.items():
        cases[name] = real_status(folder / name, text, boards), "rules of Python 2", text
    assert {case[0] for case in cases.values()} == {"0", "1"}
    for name, text in NOT_IMITATED.items():
        assert real_status(folder / name, text, boards) == "0", name
        cases[name] = "2", "only imitated", text
    return cases


def case_with_own_modules(folder: Path) -> tuple[str, ...]:
    """It imports the files beside it, which have the names of the driver's modules."""
    imports = ""
    for module in DRIVER.glob("*.py"):
        (folder / module.name).write_text("MINE = True\n")
        imports += f"from {module.stem} import MINE\n"
    assert imports
    return *PASSES, imports + RIGHT


def passes(folder: Path, name: str, case: tuple[str, ...]) -> bool:
    status, said, text, *flags = case
    (folder / name).write_text(text)
    for tool in [SUDOKU, "judge", "--timeout", "3"], [sys.executable, "check.py"]:
        command = [*tool, name, *flags]
        # None of these may change a result.
        odd = {
            "PYTHONPATH": os.pathsep.join(
                [str(folder / "elsewhere"), str(Path(os.__file__).parent)]
            ),
            "PYTHONSAFEPATH": "1",
            "PYTHONOPTIMIZE": "1",
        }
        environment = os.environ | (odd if name == "odd_environment.py" else {})
        run = subprocess.run(
            command, cwd=folder, env=environment, text=True, capture_output=True, check=False
        )
        output = run.stdout + run.stderr
        if run.returncode != int(status) or not re.search(said, output, re.DOTALL):
            print(f"FAILED: {command}: expected {status} and {said!r}, and got:\n{output}")
            return False
    print(f"status {status}  {name}")
    return True


def main() -> int:
    with tempfile.TemporaryDirectory() as temporary, ThreadPoolExecutor(2) as pool:
        # It must run with nothing of the project around it.
        folder = Path(temporary)
        shutil.copy(CHECK, folder)
        cases = CASES | python_2_cases(folder)
        for exercise in "array", "copy", "heapq", "json", "platform", "random", "string":
            (folder / f"{exercise}.py").write_text("raise SystemExit('another exercise')\n")
        (folder / "elsewhere").mkdir()
        for exercise in "argparse", "array":
            shutil.copy(folder / "array.py", folder / "elsewhere" / f"{exercise}.py")
        cases["odd_environment.py"] = (
            *PASSES,
            f"assert (is_on := True)\n{RIGHT}".replace("return", "return is_on and"),
        )
        cases["own_modules.py"] = case_with_own_modules(folder)
        return (
            0 if all(list(pool.map(lambda name: passes(folder, name, cases[name]), cases))) else 1
        )


if __name__ == "__main__":
    sys.exit(main())
