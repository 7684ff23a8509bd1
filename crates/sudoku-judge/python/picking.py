"""Picks the function to judge, by the rule that `pick.rs` has for the other languages."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

MODULE = "solution"
SIGNATURE = "class Solution: def isValidSudoku(self, board: List[List[str]]) -> bool"
# LeetCode's own name comes first, then its other spellings, and then names that are like it.
LIKELIEST_FIRST = [
    r"\bSolution\.isValidSudoku$",
    r"^isValidSudoku$",
    r"(?i)\bis_?valid_?sudoku$",
    r"(?i)((valid|check)\w*sudoku|sudoku\w*(valid|check))\w*$",
]


class CannotRun(Exception):
    """The file can't be judged, whatever the board. The text goes on from the file's name."""


def functions_in(names: Mapping[str, object], prefix: str = "") -> Iterator[str]:
    """The file's own functions and methods, such as `check` and `Mine.check`."""
    for name, value in names.items():
        value = value.__func__ if isinstance(value, (staticmethod, classmethod)) else value
        is_own = getattr(value, "__module__", None) == MODULE
        if not isinstance(value, type):
            is_named_so = re.search(LIKELIEST_FIRST[2], name)
            if callable(value) and (is_own or is_named_so) and not re.match("main$|__", name):
                yield prefix + name
        elif prefix + name == "Solution":
            # Its methods may be inherited.
            members = {key: it for base in value.__mro__[::-1] for key, it in vars(base).items()}
            yield from functions_in(members, "Solution.")
        elif is_own and value.__qualname__ == prefix + name:
            yield from functions_in(vars(value), f"{prefix}{name}.")


def meant(names: Mapping[str, object], wanted: str | None) -> list[str]:
    """The functions that could be the `wanted` one, or else the answer to LeetCode's question."""
    patterns = [f"^{re.escape(wanted)}$", rf"\.{re.escape(wanted)}$"] if wanted else LIKELIEST_FIRST
    functions = list(functions_in(names))
    choices = ([name for name in functions if re.search(pattern, name)] for pattern in patterns)
    return next(filter(None, choices), [])


def pick(names: Mapping[str, object], wanted: str | None) -> str:
    choice = meant(names, wanted)
    if len(choice) == 1:
        return choice[0]
    if choice:
        raise CannotRun(
            f"has several functions that could be meant: {', '.join(choice)}.\n"
            "Pick one with `--function NAME`."
        )
    raise CannotRun(
        f"has no {ascii(wanted or 'isValidSudoku')[1:-1]}. "
        f"Its functions are: {', '.join(functions_in(names)) or 'none'}.\n"
        f"Pick one with `--function NAME`, or declare it as LeetCode does:\n    {SIGNATURE}"
    )
