"""The command."""

from __future__ import annotations

import argparse
import contextlib
import io
import os
import sys
from pathlib import Path

from answering import answer_in_turn
from asking import SECONDS_FOR_A_BOARD, TO_ANSWER, ask, is_right_on, shrunk, what_it_held
from from_the_judge import KEEPS_THE_FRACTION, ONLY_AS_PYTHON_2, ONLY_AS_PYTHON_3, PYTHON_2
from loading import Solution
from picking import CannotRun
from python2_syntax import is_python_2
from report import show
from suite import boards

KEEPS_STATE = "By itself, this board is answered rightly. Is anything kept from earlier boards?"


def passes_as_python_3(solution: Solution, to_ask: list[str]) -> bool:
    """That a file is Python 2 is only a guess, so it passes if it is right by either rules."""
    with contextlib.suppress(CannotRun):
        return not ask(solution._replace(dialect="python3"), to_ask, SECONDS_FOR_A_BOARD).finding
    return False


def passed(to_ask: list[str], *notes: str) -> int:
    print(f"Passed: all {len(to_ask)} answers are right.", *notes, sep="\n")
    return 0


def check(path: str, function: str | None) -> int:
    if not path.lower().endswith(".py"):
        raise CannotRun("is no .py file. `sudoku judge` takes other languages.")
    source = Path(path).read_bytes()
    if b"\0" in source:
        raise CannotRun("is not UTF-8 text: save it as that.")
    solution, to_ask = Solution(path, os.path.abspath(path), "guess", function), list(boards())
    try:
        run = ask(solution, to_ask, SECONDS_FOR_A_BOARD)
    except CannotRun:
        if is_python_2(source.decode("utf-8-sig", "replace")) and passes_as_python_3(
            solution, to_ask
        ):
            return passed(to_ask, ONLY_AS_PYTHON_3)
        raise
    if not run.finding:
        if not run.as_python_2:
            return passed(to_ask)
        return passed(
            to_ask, PYTHON_2 if passes_as_python_3(solution, to_ask) else ONLY_AS_PYTHON_2
        )
    if run.as_python_2 and passes_as_python_3(solution, [run.finding.board, *to_ask]):
        return passed(to_ask, ONLY_AS_PYTHON_3)

    if is_right_on(solution, run.finding.board):
        held = what_it_held(solution, to_ask[: run.right_answers], run.finding)
        show(run.finding, held, [KEEPS_STATE])
        return 1
    finding, notes = shrunk(solution, run.finding)
    if run.as_python_2:
        notes.append(PYTHON_2)
    elif b"/" in source and is_right_on(solution._replace(dialect="floor"), finding.board):
        notes.append(KEEPS_THE_FRACTION)
    show(finding, what_it_held(solution, [], finding), notes)
    return 1


def main() -> int:
    if sys.argv[1:] == [TO_ANSWER]:
        answer_in_turn()
    # A solution may print what the terminal's encoding lacks.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = argparse.ArgumentParser(
        description="Checks a Python solution to LeetCode 36, as it stands in the editor.",
        epilog="The exit status is 0 for a pass, 1 for a wrong solution, and 2 if the file can't be run.",
    )
    parser.add_argument("file")
    parser.add_argument("--function", metavar="NAME", help="the one to check, such as Mine.check")
    arguments = parser.parse_args()
    try:
        return check(arguments.file, arguments.function)
    except CannotRun as why:
        print(f"error: {arguments.file} {why}", file=sys.stderr)
    except OSError as error:
        print(f"error: cannot run {arguments.file}: {error}", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 2


if __name__ == "__main__":
    sys.exit(main())
