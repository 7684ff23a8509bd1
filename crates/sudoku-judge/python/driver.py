"""Runs a solution: driver.py COPY HOME DIALECT FUNCTION [MODE]. README.md leads to the protocol."""

# ruff: noqa: BLE001 (running the learner's code, whatever it raises, is the job)

from __future__ import annotations

import faulthandler
import io
import os
import sys
import time
from collections.abc import Iterable
from typing import NoReturn

from loading import Loaded, Solution, describe, describe_crash, load, rows_of
from picking import CannotRun

# The judge reads UTF-8, whatever PYTHONIOENCODING says.
for stream in sys.stdout, sys.stderr:
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")
# The solution may put others in their place.
REPLIES, ERRORS = sys.stdout, sys.stderr


def reply(text: object) -> None:
    REPLIES.write(f"\x1e~{text}\n")
    REPLIES.flush()


def answer_requests(loaded: Loaded, requests: Iterable[str]) -> None:
    is_valid, lines = loaded.call, list[str]()
    for line in requests:
        if " " in line:
            first, count = map(int, line.split())
            boards = [rows_of(lines[(first + n) % len(lines)]) for n in range(count)]
            valid, start = 0, time.perf_counter_ns()
            for board in boards:
                valid += 1 if is_valid(board) else 0
            reply(f"{time.perf_counter_ns() - start} {valid}")
        else:
            lines.append(line)
            answer = is_valid(rows_of(line))
            # The text "false" is no verdict.
            reply(repr(answer) if isinstance(answer, str) else answer)


def reply_and_end(text: str) -> NoReturn:
    for line in text.splitlines():
        reply(line)
    os._exit(0)


def hide_our_modules() -> None:
    """The solution may import a file of its own that has the name of one of them."""
    for file in os.listdir(sys.path.pop(0)):
        sys.modules.pop(file.removesuffix(".py"), None)


def serve(solution: Solution, mode: list[str]) -> None:
    if mode[:1] == ["trace"]:
        # Only here, since it is slow to import and the judge starts this program many times.
        from tracing import trace
    hide_our_modules()
    requests = os.fdopen(os.dup(0))
    try:
        loaded = load(solution)
    except CannotRun:
        raise
    except Exception as error:
        sys.exit(describe(error, solution.path))
    print("\x1e2" if loaded.as_python_2 else "", end="", file=ERRORS)
    for output in REPLIES, ERRORS:
        print("\x1e!", end="", file=output, flush=True)
    if mode[:1] == ["trace"]:
        *earlier, last = requests.read().split()
        for board in earlier:
            loaded.call(rows_of(board))
        trace(loaded, last, mode[1], reply_and_end)
    if mode == ["watch"]:
        faulthandler.dump_traceback_later(1, exit=True, file=ERRORS)
    try:
        answer_requests(loaded, requests)
    except Exception as error:
        sys.exit(describe_crash(error, loaded))


try:
    path, home, dialect, function, *mode = sys.argv[1:]
    serve(Solution(path, home, dialect, function or None), mode)
except CannotRun as why:
    sys.exit(f"\x1e?{why}")
