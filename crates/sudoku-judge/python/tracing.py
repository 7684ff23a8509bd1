"""Runs the function on one board, and says where it ended and what it held there."""

# ruff: noqa: BLE001 (the learner's code may raise anything)

from __future__ import annotations

import dataclasses
import inspect
import linecache
import sys
import textwrap
import time
import traceback
from collections.abc import Callable
from types import FrameType
from typing import Any, NoReturn

from loading import Loaded, rows_of
from values import WIDTH, attributes, fitted, is_data, is_own_object, mask_names, variable_lines

SECONDS_TO_TRACE = 1
MOST_STEPS_SHOWN = 3
MOST_LINES_SHOWN = 20
# Writing a helper's variables at once takes time, and a search may have millions of calls.
MOST_CALLS_WRITTEN = 500
# A helper gave the answer if its caller ran no more lines than this after it.
LINES_AFTER_A_HELPER = 2


@dataclasses.dataclass
class Step:
    """A call of one of the learner's functions, or one turn of a generator."""

    name: str = ""
    line: int = 0
    ending: str = ""
    variables: dict[str, object] = dataclasses.field(default_factory=dict)
    # The same as text, where that is made before they can change again.
    written: list[str] | None = None
    # The last helper that answered, and the one that saw the most of the board's digits.
    last: Step | None = None
    lines_since_last: int = 0
    fullest: Step | None = None
    digits_seen: int = 0


class Tracer:
    def __init__(self, loaded: Loaded, board: str, report: Callable[[str], NoReturn]) -> None:
        self.loaded, self.board, self.report = loaded, board, report
        self.rows, self.masks = rows_of(board), mask_names(loaded.tree)
        self.open_steps, self.calls_written = [Step()], 0
        self.deadline = time.monotonic() + SECONDS_TO_TRACE

    def on_event(self, frame: FrameType, event: str, result: object) -> Any:
        if frame.f_code.co_filename != self.loaded.path:
            return None
        if event == "call":
            self.open_steps.append(Step())
        elif event == "return":
            self.on_return(frame, result)
        elif event == "line":
            self.open_steps[-1].lines_since_last += 1
            if time.monotonic() > self.deadline:
                stack = reversed(list(traceback.walk_stack(frame)))
                self.report(self.story(self.steps_of(list(stack), "was still running")))
        return self.on_event

    def on_return(self, frame: FrameType, result: object) -> None:
        step, caller = self.open_steps.pop(), self.open_steps[-1]
        is_generator = frame.f_code.co_flags & inspect.CO_GENERATOR
        is_answer = isinstance(result, bool) or result is None and not is_generator
        is_outermost = len(self.open_steps) == 1
        if not is_answer and not is_outermost:
            return
        verb = "yielded" if is_generator else "returned"
        self.fill(step, frame, frame.f_lineno, f"{verb} {result}" if is_answer else verb)
        caller.last, caller.lines_since_last = step, 0
        if isinstance(result, bool) and self.calls_written < MOST_CALLS_WRITTEN:
            self.calls_written += 1
            step.written = variable_lines(step.variables, self.masks)
            text = "".join(step.written)
            step.digits_seen = sum(text.count(f"'{digit}'") for digit in set(self.board) - {"."})
            step.digits_seen += step.fullest.digits_seen if step.fullest else 0
            if not caller.fullest or step.digits_seen >= caller.fullest.digits_seen:
                caller.fullest = step

    def fill(self, step: Step, frame: FrameType, line: int, ending: str) -> Step:
        step.name, step.line, step.ending = frame.f_code.co_name, line, ending
        used = {
            name: frame.f_globals[name] for name in frame.f_code.co_names if name in frame.f_globals
        }
        own_globals = {
            name: it for name, it in used.items() if it is not self.loaded.given.get(name)
        }
        for name, value in {**frame.f_locals, **own_globals}.items():
            if name == "self" and is_own_object(value):
                step.variables.update({f"self.{key}": it for key, it in attributes(value).items()})
            elif name.isidentifier() and is_data(value) and not self.is_the_board(value):
                step.variables[name] = value
        return step

    def is_the_board(self, value: object) -> bool:
        """The report has drawn it already, unless the function has changed it."""
        return value is self.rows and self.rows == rows_of(self.board)

    def steps_of(self, stack: list[tuple[FrameType, int]], ending: str) -> list[Step]:
        own = [
            (frame, line) for frame, line in stack if frame.f_code.co_filename == self.loaded.path
        ]
        steps = [self.fill(Step(), frame, line, "was waiting") for frame, line in shortened(own)]
        for step in steps[-1:]:
            step.ending = ending
        return steps

    def steps_to_the_answer(self, answer: object) -> list[Step]:
        """One helper's no decides. For a yes, all had a say, and the one with the digits says most."""
        steps, step = [], self.open_steps[0].last
        while step:
            steps.append(step)
            last = step.last if step.lines_since_last <= LINES_AFTER_A_HELPER else None
            step = step.fullest if answer is True and step.fullest else last
        return shortened(steps)

    def story(self, steps: list[Step]) -> str:
        lines, shown = [], set[str]()
        for step in steps:
            who = {"<genexpr>": "a generator", "<lambda>": "a lambda", "<listcomp>": "a list"}
            source = linecache.getline(self.loaded.path, step.line).strip()
            lines.append(
                fitted(
                    f"{who.get(step.name, step.name)} {step.ending} on line {step.line}: {source}"
                )
            )
            variables = (
                variable_lines(step.variables, self.masks) if step.written is None else step.written
            )
            fresh = [text for text in variables if text not in shown]
            shown.update(fresh)
            lines += [f"    {line}" for line in wrapped(fresh, MOST_LINES_SHOWN // len(steps) - 1)]
        return "\n".join(lines)


def wrapped(texts: list[str], room: int) -> list[str]:
    """In at most `room` lines. Where that is too few, each text is cut to one."""
    lines = [
        line for text in texts for line in textwrap.wrap(text, WIDTH, subsequent_indent="    ")
    ]
    if len(lines) <= room:
        return lines
    lines = [fitted(text) for text in texts]
    return (
        lines if len(lines) <= room else [*lines[: room - 1], f"and {len(lines) - room + 1} more"]
    )


def shortened(steps: list[Any]) -> list[Any]:
    """The outermost, and the last few."""
    return steps[:1] + steps[1:][1 - MOST_STEPS_SHOWN :]


def trace(loaded: Loaded, board: str, report: Callable[[str], NoReturn]) -> NoReturn:
    """`report` gets the text and ends the process, since the function may never return."""
    tracer = Tracer(loaded, board, report)
    sys.settrace(tracer.on_event)
    try:
        answer = loaded.call(tracer.rows)
    except (Exception, SystemExit) as error:
        sys.settrace(None)
        report(
            tracer.story(tracer.steps_of(list(traceback.walk_tb(error.__traceback__)), "crashed"))
        )
    sys.settrace(None)
    report(tracer.story(tracer.steps_to_the_answer(answer)))
