"""Asks the solution about boards, in a process of its own."""

from __future__ import annotations

import contextlib
import json
import linecache
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from answering import MOST_SHOWN, VERSION_NOTE, Job
from from_the_judge import MAY_NOT_BE_MINIMAL
from loading import Solution
from picking import CannotRun
from suite import blanked

SECONDS_FOR_A_BOARD = 2
SECONDS_TO_SHRINK = 3
MOST_MEBIBYTES = 768
# The argument with which this file is the solution's process.
TO_ANSWER = "--answer-in-turn"


class Finding(NamedTuple):
    board: str
    got: str
    outcome: str
    printed: str


class Run(NamedTuple):
    as_python_2: bool
    right_answers: int
    finding: Finding | None
    held: str


def mebibytes_of(process: int) -> int:
    """What it really holds, on Linux. Libraries such as numpy reserve far more than they use."""
    with contextlib.suppress(OSError):
        if held := re.search(rb"VmRSS:\s*(\d+) kB", Path(f"/proc/{process}/status").read_bytes()):
            return int(held[1]) >> 10
    return 0


def environment() -> dict[str, str]:
    """Without Python's own variables, which can hide a module or skip assertions."""
    kept = (name for name in os.environ if not name.startswith("PYTHON") or name == "PYTHONHOME")
    # Without a seed, sets have another order in each run.
    return {name: os.environ[name] for name in kept} | {"PYTHONHASHSEED": "36"}


def replies_to(job: Job) -> tuple[str, str, bool]:
    """What the process replies, what it prints last, and whether it takes too much memory."""
    # The system deletes such files by itself, even if this process is killed.
    with tempfile.TemporaryFile() as request, tempfile.TemporaryFile() as log:
        request.write(json.dumps(job).encode())
        request.seek(0)
        command = [sys.executable, "-Xutf8", __file__, TO_ANSWER]
        with subprocess.Popen(
            command, env=environment(), stdin=request, stdout=subprocess.PIPE, stderr=log
        ) as process:
            replies, is_too_large = None, False
            try:
                while replies is None:
                    with contextlib.suppress(subprocess.TimeoutExpired):
                        replies = process.communicate(timeout=0.04)[0]
                    if replies is None and mebibytes_of(process.pid) > MOST_MEBIBYTES:
                        is_too_large = True
                        process.kill()
            finally:
                process.kill()
        log.seek(0)
        return (
            replies.decode(errors="replace"),
            log.read(MOST_SHOWN).decode(errors="replace"),
            is_too_large,
        )


def hang_in(stack: str, path: str) -> str:
    said = "a hang: a loop does not end, or a search takes too long."
    # The stack has other letters than ASCII only as escapes, so the file is known by its ending.
    ending = re.split(r"[^ -~]", path)[-1]
    if place := re.search(rf'{re.escape(ending)}", line (\d+)', stack):
        line = linecache.getline(path, int(place[1])).strip()
        said += f" It was here:\n\n    {path}:{place[1]}: {line[:100]}"
    return said


def ask(solution: Solution, to_ask: list[str], seconds: float, traces: str | None = None) -> Run:
    """Asks a fresh process about the boards, and gives it so many seconds for each."""
    replies, printed, is_too_large = replies_to(Job(solution, to_ask, seconds, traces, os.getpid()))
    replies, *stack = re.split(r"(?m)^Timeout \(", replies, maxsplit=1)
    lines = replies.splitlines()
    events, right_answers = dict(map(json.loads, filter(None, lines))), lines.count("")
    if "cannot run" in events:
        raise CannotRun(events["cannot run"])

    if "wrong" in events:
        got = events["wrong"]
    elif is_too_large:
        got = f"too much memory: it was stopped at the limit of {MOST_MEBIBYTES} MiB."
    elif stack:
        got = hang_in(stack[0], solution.path)
    else:
        got = "a crash: Python itself ended, and gave no answer."
    if "loaded" not in events:
        raise CannotRun(f"fails before it is given a board, with {got}\n\n{VERSION_NOTE}")
    outcome, wrong = events.get("outcome", "other"), to_ask[right_answers:]
    finding = Finding(wrong[0], got, outcome, printed) if wrong else None
    return Run(events["loaded"], right_answers, finding, events.get("held", ""))


def is_right_on(solution: Solution, board: str) -> bool:
    with contextlib.suppress(CannotRun):
        return not ask(solution, [board], SECONDS_FOR_A_BOARD / 2).finding
    return False


def what_it_held(solution: Solution, earlier: list[str], finding: Finding) -> str:
    """On the finding's board, after the `earlier` ones. Whatever goes wrong here, the finding stands."""
    with contextlib.suppress(CannotRun):
        return ask(solution, [*earlier, finding.board], SECONDS_FOR_A_BOARD, finding.outcome).held
    return ""


def shrunk(solution: Solution, finding: Finding) -> tuple[Finding, list[str]]:
    """Blanks cells for as long as the answer stays wrong. The note says if that was cut short."""
    deadline = time.monotonic() + SECONDS_TO_SHRINK
    while time.monotonic() < deadline:
        filled = [cell for cell in range(81) if finding.board[cell] != "."]
        pieces = [
            filled[i : i + size] for size in (27, 9, 3, 1) for i in range(0, len(filled), size)
        ]
        smaller = [blanked(finding.board, piece) for piece in pieces]
        found = ask(solution, smaller, SECONDS_FOR_A_BOARD / 2).finding
        if found is None:
            return finding, []
        finding = found
    return finding, [MAY_NOT_BE_MINIMAL]
