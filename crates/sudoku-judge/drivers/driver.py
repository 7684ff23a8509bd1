"""Runs the solution in solution.py. README.md in this folder has the protocol."""

# ruff: noqa: S102, BLE001 (running the learner's code, whatever it raises, is the job)

import ast
import faulthandler
import io
import os
import sys
import time
import traceback
import types
from collections.abc import Callable
from pathlib import Path
from typing import TextIO

import python2

Board = list[list[str]]

# What LeetCode imports, as `import NAME` and then as `from NAME import *`.
MODULES = (
    "typing array string re datetime collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json builtins"
)


def load() -> Callable[[Board], object]:
    # Under another name than __main__, the file's own main does not run. Dataclasses look it up.
    names = vars(sys.modules.setdefault("solution", types.ModuleType("solution")))
    for module in MODULES.split():
        exec(f"from {module} import *", names)
    exec(f"import {MODULES.replace(' ', ', ')}", names)
    path = Path(__file__).with_name("solution.py")
    tree = ast.parse(path.read_bytes(), path)
    if "python2" in sys.argv:
        names.update(python2.NAMES)
        tree = python2.Rules().visit(tree)
    call: Callable[[Board], object] = eval("lambda board: Solution().isValidSudoku(board)", names)
    try:
        exec(compile(tree, path, "exec"), names)
    except (EOFError, SystemExit):
        # A script may end so. That does no harm if its class or function is there by then.
        if call.__code__.co_names[0] not in names:
            sys.exit(f"{path.name} asks for input, or exits, before it has defined the function.")
    return call


def rows(line: str) -> Board:
    return [list(line[start : start + 9]) for start in range(0, 81, 9)]


def serve(requests: TextIO, replies: TextIO) -> None:
    is_valid = load()
    for output in replies, sys.stderr:
        print("\x1e!", end="", file=output, flush=True)
    if "watch" in sys.argv:
        faulthandler.dump_traceback_later(1, exit=True)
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
            # The text "false" is no verdict.
            answer = repr(answer) if isinstance(answer, str) else answer
        print(f"\x1e~{answer}", file=replies, flush=True)


# The judge reads UTF-8, whatever PYTHONIOENCODING says.
for stream in sys.stdout, sys.stderr:
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")
# The solution finds standard input empty, however it reads it.
requests = os.fdopen(os.dup(0))
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
try:
    serve(requests, sys.stdout)
except Exception as error:
    # The learner has no use for this file's frames.
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if frame.filename.endswith("solution.py")]
    sys.exit("".join(report.format()).rstrip())
