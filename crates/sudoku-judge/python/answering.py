"""The solution's own process, which ends by itself if the solution hangs or its parent is gone."""

# ruff: noqa: BLE001 (running the learner's code, whatever it raises, is the job)

from __future__ import annotations

import faulthandler
import io
import json
import os
import sys
import threading
import time
import traceback
from typing import NamedTuple, NoReturn

from loading import Loaded, Solution, describe, describe_crash, load, rows_of
from oracle import is_valid
from picking import CannotRun
from tracing import outcome_of, trace

SECONDS_TO_LOAD = 5
MOST_SHOWN = 2000
VERSION_NOTE = f"This was tried with Python {sys.version.split()[0]}."


class Job(NamedTuple):
    solution: Solution
    boards: list[str]
    seconds_for_each: float
    # To trace the last board in place of checking the answers: the outcome that it had before.
    traces: str | None
    parent: int


class Replies:
    """A line of JSON for each event. An empty line is a right answer."""

    def __init__(self) -> None:
        self.pipe = os.fdopen(os.dup(1), "w", 1)
        os.dup2(2, 1)
        self.renew_at = 0.0

    def send(self, kind: str, value: object) -> None:
        print(json.dumps([kind, value]), file=self.pipe)

    def end(self, kind: str, text: str) -> NoReturn:
        self.send(kind, text)
        os._exit(0)

    def set_time_limit(self, seconds: float) -> None:
        """After that long, Python writes its stack to the pipe and exits, whatever it is doing."""
        slack = seconds / 8
        if time.monotonic() > self.renew_at:
            faulthandler.dump_traceback_later(seconds + slack, exit=True, file=self.pipe)
            self.renew_at = time.monotonic() + slack


def exit_with_parent(parent: int) -> None:
    # On Windows the id stays, and it is the broken pipe or the time limit that ends this process.
    while os.name == "nt" or os.getppid() == parent:
        time.sleep(0.1)
    os._exit(0)


def complaint_about(loaded: Loaded, board: str) -> tuple[str, str] | None:
    """The outcome, as `trace` takes it, and the same for people."""
    try:
        answer = loaded.call(rows_of(board))
        if (outcome := outcome_of(answer)) == outcome_of(is_valid(board)):
            return None
        no_value = "None. Does every path end in a `return`?"
        return outcome, no_value if answer is None else repr(answer)
    except (Exception, SystemExit) as error:
        report = f"{describe_crash(error, loaded)}\n\n{VERSION_NOTE}"
        if "ModuleNotFoundError" in report:
            raise CannotRun(f"needs a library that is missing:\n{report}") from None
        return "crash", f"a crash.\n\n{report}"


def answer(job: Job, replies: Replies) -> None:
    replies.set_time_limit(SECONDS_TO_LOAD)
    try:
        loaded = load(job.solution)
    except CannotRun:
        raise
    except Exception as error:
        report = describe(error, job.solution.path)
        raise CannotRun(f"fails before it is given a board:\n{report}\n\n{VERSION_NOTE}") from None
    replies.send("loaded", loaded.as_python_2)
    replies.renew_at = 0

    for place, board in enumerate(job.boards, 1):
        # Only what it prints on the last board is kept.
        sys.stdout.flush()
        os.lseek(2, 0, os.SEEK_SET)
        os.ftruncate(2, 0)
        replies.set_time_limit(job.seconds_for_each)
        if job.traces and place == len(job.boards):
            trace(loaded, board, job.traces, lambda text: replies.end("held", text))
        complaint = complaint_about(loaded, board)
        if complaint and not job.traces:
            sys.stdout.flush()
            replies.send("outcome", complaint[0])
            replies.end("wrong", complaint[1][-MOST_SHOWN:])
        print(file=replies.pipe)


def answer_in_turn() -> NoReturn:
    solution, *rest = json.load(sys.stdin)
    job, replies = Job(Solution(*solution), *rest), Replies()
    threading.Thread(target=exit_with_parent, args=[job.parent], daemon=True).start()
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            # Line by line, so that what is printed outlasts a hang.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", line_buffering=True)
    try:
        answer(job, replies)
    except CannotRun as why:
        replies.end("cannot run", str(why))
    except Exception:
        replies.end("cannot run", f"was not checked. check.py failed:\n{traceback.format_exc()}")
    os._exit(0)
