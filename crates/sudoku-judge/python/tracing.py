"""Runs the function on one board, and says where it ended and what it held there."""

# ruff: noqa: BLE001 (the learner's code may raise anything)

from __future__ import annotations

import ast
import dataclasses
import dis
import inspect
import linecache
import sys
import time
import traceback
from collections import Counter
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any, NoReturn

from loading import Loaded, rows_of
from values import attributes, is_data, is_own_object
from variables import LONGEST_TO_SHARE_A_LINE, fitted, laid_out, mask_names, written

SECONDS_TO_TRACE = 1
MOST_STEPS_SHOWN = 3
MOST_LINES_SHOWN = 20
# A helper's tables must be written before they change again. That takes time, and a search may
# have millions of calls.
MOST_CALLS_WRITTEN = 1000
# The last helper is shown if its caller ran no more lines than this after it.
LINES_AFTER_A_HELPER = 2
INLINED = (ast.ListComp, ast.SetComp, ast.DictComp)
NAMELESS = {
    "<genexpr>": "a generator",
    "<lambda>": "a lambda",
    "<listcomp>": "a comprehension",
    "<setcomp>": "a comprehension",
    "<dictcomp>": "a comprehension",
}


@dataclasses.dataclass
class Step:
    """A call of one of the learner's functions, or one turn of a generator."""

    code: CodeType | None = None
    # Which call of that code it is, from 1.
    number: int = 0
    line: int = 0
    ending: str = ""
    variables: dict[str, str] = dataclasses.field(default_factory=dict)
    # The name of the latest exception in it, and its line.
    raised: tuple[str, int] | None = None
    result: bool | None = None
    # The first helper that said no, the last that answered, and the one with the most digits.
    first_no: Step | None = None
    last: Step | None = None
    lines_since_last: int = 0
    fullest: Step | None = None
    digits_seen: int = 0
    is_shown_as_fullest: bool = False


class Tracer:
    def __init__(self, loaded: Loaded, board: str, report: Callable[[str, str], NoReturn]) -> None:
        self.loaded, self.board, self.report = loaded, board, report
        self.rows, self.masks = rows_of(board), mask_names(loaded.tree)
        self.open_steps, self.calls_written = [Step()], 0
        self.calls, self.results = Counter[CodeType](), Counter[tuple[object, object]]()
        self.deadline = time.monotonic() + SECONDS_TO_TRACE

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        if frame.f_code.co_filename != self.loaded.path:
            return None
        if event == "call":
            self.calls[frame.f_code] += 1
            self.open_steps.append(Step(frame.f_code, self.calls[frame.f_code]))
        elif event == "exception":
            self.open_steps[-1].raised = argument[0].__name__, frame.f_lineno
        elif event == "return":
            self.on_return(frame, argument)
        elif event == "line":
            self.open_steps[-1].lines_since_last += 1
            if time.monotonic() > self.deadline:
                stack = reversed(list(traceback.walk_stack(frame)))
                self.report("other", self.story(self.steps_of(list(stack), "was still running")))
        return self.on_event

    def on_return(self, frame: FrameType, result: object) -> None:
        """Python calls this however a call ends. Only its last instruction tells how."""
        step, caller = self.open_steps.pop(), self.open_steps[-1]
        is_generator = frame.f_code.co_flags & inspect.CO_GENERATOR
        has_returned = dis.opname[frame.f_code.co_code[frame.f_lasti]].startswith("RETURN")
        line = frame.f_lineno
        if isinstance(result, bool) or result is None and has_returned and not is_generator:
            ending = f"{'returned' if has_returned else 'yielded'} {result}"
        elif step.raised and not has_returned and not is_generator:
            ending, line = f"raised {step.raised[0]}", step.raised[1]
        elif caller is self.open_steps[0]:
            ending = "returned"
        else:
            caller.first_no = caller.first_no or step.first_no
            return
        step.result = result if isinstance(result, bool) else None
        self.results[step.code, step.result] += 1
        if result is False or ending.startswith("raised"):
            caller.first_no = caller.first_no or step
        self.calls_written += 1
        has_time = self.calls_written <= MOST_CALLS_WRITTEN or caller is self.open_steps[0]
        self.fill(step, frame, line, ending, with_tables=has_time)
        caller.last, caller.lines_since_last = step, 0
        if isinstance(result, bool) and has_time:
            text = "".join(step.variables.values())
            step.digits_seen = sum(text.count(f"'{digit}'") for digit in set(self.board) - {"."})
            step.digits_seen += step.fullest.digits_seen if step.fullest else 0
            if not caller.fullest or step.digits_seen >= caller.fullest.digits_seen:
                caller.fullest = step

    def fill(self, step: Step, frame: FrameType, line: int, ending: str, with_tables: bool) -> Step:
        step.code, step.line, step.ending = frame.f_code, line, ending
        variables = self.variables_of(frame)
        simple = {name: it for name, it in variables.items() if isinstance(it, (int, str))}
        step.variables = dict.fromkeys(variables, "<left out>")
        step.variables |= written(variables if with_tables else simple, self.masks)
        return step

    def variables_of(self, frame: FrameType) -> dict[str, object]:
        """Its own, those of `self`, and the file's globals that it reads."""
        named = [name for name in frame.f_code.co_names if name in frame.f_globals]
        own = [name for name in named if frame.f_globals[name] is not self.loaded.given.get(name)]
        in_sight = dict(frame.f_locals)
        in_sight |= {name: frame.f_globals[name] for name in own if name not in in_sight}
        variables: dict[str, object] = {}
        for name, value in in_sight.items():
            if name == "self" and is_own_object(value):
                variables |= {f"self.{key}": it for key, it in attributes(value).items()}
            elif name.isidentifier() and is_data(value) and not self.is_the_board(value):
                variables[name] = value
        return variables

    def is_the_board(self, value: object) -> bool:
        """The report has drawn it already, unless the function has changed it."""
        return value is self.rows and self.rows == rows_of(self.board)

    def steps_of(self, stack: list[tuple[FrameType, int]], ending: str) -> list[Step]:
        """The calls that were under way. Only those that will be shown get their variables."""
        own = [(frame, at) for frame, at in stack if frame.f_code.co_filename == self.loaded.path]
        steps = [Step() for _ in own]
        for step, (frame, line) in shortened(list(zip(steps, own))):
            self.fill(step, frame, line, "was waiting", with_tables=True)
            if ending == "was still running":
                for name in self.names_in_doubt(line) & set(step.variables):
                    step.variables[name] = "<left out>"
        for step in steps[-1:]:
            step.ending = ending
        return steps

    def names_in_doubt(self, line: int) -> set[str]:
        """From Python 3.12, a comprehension's variables hide the function's own while it runs."""
        names: set[str] = set()
        for node in ast.walk(self.loaded.tree) if sys.version_info >= (3, 12) else []:
            if isinstance(node, INLINED) and node.lineno <= line <= (node.end_lineno or line):
                targets = (it for loop in node.generators for it in ast.walk(loop.target))
                names |= {target.id for target in targets if isinstance(target, ast.Name)}
        return names

    def steps_to_the_answer(self, answer: object) -> list[Step]:
        """A no follows the first helper's no. For a yes, the one with the digits says most."""
        steps, step = [], self.open_steps[0].last
        while step:
            steps.append(step)
            last = step.last if step.lines_since_last <= LINES_AFTER_A_HELPER else None
            if answer is True and step.fullest:
                step = step.fullest
                step.is_shown_as_fullest = True
            elif answer is False and not (last and self.says_no_with_true(last)):
                step = step.first_no
            else:
                step = last
        return steps

    def says_no_with_true(self, step: Step) -> bool:
        """A helper such as `has_repeat` says False time and again, and its one True ends it all."""
        trues, falses = (self.results[step.code, result] for result in (True, False))
        return step.result is True and trues == 1 and falses > 1

    def heading(self, step: Step) -> list[str]:
        """Which call it was, if there were others, and how it ended."""
        assert step.code
        who, calls = NAMELESS.get(step.code.co_name, step.code.co_name), self.calls[step.code]
        source = linecache.getline(self.loaded.path, step.line).strip()
        ending = fitted(f"{who} {step.ending} on line {step.line}: {source}")
        if calls == 1:
            return [ending]
        noun = "turn" if step.code.co_flags & inspect.CO_GENERATOR else "call"
        which = f"{noun} {step.number}" if step.number else "one that had not ended"
        why = ", which held the most digits" if step.is_shown_as_fullest else ""
        return [f"Of {calls} {noun}s of {who}, this is {which}{why}:", ending]

    def story(self, all_steps: list[Step]) -> str:
        lines, shown, steps = list[str](), dict[str, str](), shortened(all_steps)
        for place, step in enumerate(steps):
            if place == 1 and len(all_steps) > len(steps):
                lines.append(f"<{len(all_steps) - len(steps)} calls in between are left out>")
            texts = {
                name: "as above"
                if shown.get(name) == text and len(text) > LONGEST_TO_SHARE_A_LINE
                else text
                for name, text in step.variables.items()
            }
            heading = self.heading(step)
            body = laid_out(texts, MOST_LINES_SHOWN // len(steps) - 1)
            lines += heading + [f"    {line}" for line in body]
            shown |= step.variables
        return "\n".join(lines)


def shortened(steps: list[Any]) -> list[Any]:
    """The outermost, and the last few."""
    return steps[:1] + steps[1:][1 - MOST_STEPS_SHOWN :]


def trace(loaded: Loaded, board: str, outcome: str, report: Callable[[str], NoReturn]) -> NoReturn:
    """`report` gets the text and ends the process, since the function may never return.

    The text is empty unless this run has the finding's `outcome`, which it need not if it is random.
    """
    tracer = Tracer(loaded, board, lambda got, story: report(story if got == outcome else ""))
    sys.settrace(tracer.on_event)
    try:
        answer = loaded.call(tracer.rows)
    except (Exception, SystemExit) as error:
        sys.settrace(None)
        stack = list(traceback.walk_tb(error.__traceback__))
        tracer.report("crash", tracer.story(tracer.steps_of(stack, "crashed")))
    sys.settrace(None)
    tracer.report(outcome_of(answer), tracer.story(tracer.steps_to_the_answer(answer)))


def outcome_of(answer: object) -> str:
    """`true` or `false` for a verdict, and else `other`, as for a hang. The fourth is `crash`."""
    verdicts = {"True": "true", "1": "true", "False": "false", "0": "false"}
    return "other" if isinstance(answer, str) else verdicts.get(str(answer), "other")
