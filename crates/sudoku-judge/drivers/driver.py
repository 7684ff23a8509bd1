"""Runs the solution in solution.py. README.md in this folder has the protocol."""

# ruff: noqa: S102, BLE001 (running the learner's code, whatever it raises, is the job)

import io
import sys
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any, TextIO

Board = list[list[str]]

# What LeetCode imports, as `import NAME` and then as `from NAME import *`.
MODULES = (
    "typing string re datetime collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json builtins"
)


def load() -> Callable[[Board], object]:
    names: dict[str, Any] = {}
    for module in MODULES.split():
        exec(f"from {module} import *", names)
    exec(f"import {MODULES.replace(' ', ', ')}", names)
    # Under another name than __main__, the file's own main does not run.
    names["__name__"] = "solution"
    path = Path(__file__).with_name("solution.py")
    exec(compile(path.read_bytes(), path, "exec"), names)
    if hasattr(names.get("Solution"), "isValidSudoku"):
        solution = names["Solution"]
        return lambda board: solution().isValidSudoku(board)
    function: Callable[[Board], object] | None = names.get("isValidSudoku")
    return function or sys.exit("There is no Solution.isValidSudoku.")


def rows(line: str) -> Board:
    return [list(line[start : start + 9]) for start in range(0, 81, 9)]


def serve(requests: TextIO, replies: TextIO) -> None:
    is_valid = load()
    lines: list[str] = []
    for line in requests:
        if " " in line:
            first, count = map(int, line.split())
            boards = [rows(lines[(first + n) % len(lines)]) for n in range(count)]
            valid, start = 0, time.perf_counter_ns()
            for board in boards:
                valid += 1 if is_valid(board) else 0
            answer: object = f"{time.perf_counter_ns() - start} {valid}"
        else:
            lines.append(line)
            answer = is_valid(rows(line))
        print(f"\x1e~{answer}", file=replies, flush=True)


requests, sys.stdin = sys.stdin, io.StringIO()
try:
    serve(requests, sys.stdout)
except Exception as error:
    # The learner has no use for this file's frames.
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if frame.filename != __file__]
    sys.exit("".join(report.format()).rstrip())
