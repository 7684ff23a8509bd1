"""Writes variables so that two digits stand out. It never calls a learner's own `repr`."""

# ruff: noqa: BLE001 (a value may do anything when it is looked at)

from __future__ import annotations

import ast
import types
from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import Any

from picking import MODULE

WIDTH = 88
LONGEST_TEXT = 3 * WIDTH - 20
MOST_ENTRIES = 300
MOST_VALUES = 3000
DEEPEST = 4
LISTS = (list, deque, bytearray)
CHANGEABLE = (*LISTS, set, dict)


def is_own_object(value: object) -> bool:
    return type(value).__module__ == MODULE and not isinstance(value, (*CHANGEABLE, tuple))


def is_data(value: object) -> bool:
    is_code = isinstance(value, (types.ModuleType, staticmethod, classmethod, property, Iterator))
    return not callable(value) and not is_code


def attributes(value: object) -> dict[str, object]:
    """Those of its class too, where a table may have been kept by mistake."""
    everything = {**vars(type(value)), **getattr(value, "__dict__", {})}
    return {name: it for name, it in everything.items() if name[:2] != "__" and is_data(it)}


def mask_names(tree: ast.Module) -> set[str]:
    """The variables that are made from a shift or a power, or from another such variable."""
    masks: set[str] = set()

    def name_of(node: ast.AST) -> str:
        if isinstance(node, ast.Subscript):
            return name_of(node.value)
        return str(getattr(node, "attr", None) or getattr(node, "id", ""))

    def has_bits(node: ast.AST) -> bool:
        return (
            isinstance(node, (ast.LShift, ast.Pow, ast.BitOr, ast.BitXor)) or name_of(node) in masks
        )

    assignments = [it for it in ast.walk(tree) if isinstance(it, (ast.Assign, ast.AugAssign))]
    for assignment in sorted(assignments, key=lambda it: it.lineno):
        if any(map(has_bits, ast.walk(assignment))):
            targets = getattr(assignment, "targets", None) or [getattr(assignment, "target", tree)]
            masks.update(filter(None, map(name_of, targets)))
    return masks


class Writer:
    """Writes one variable. What is empty, zero or false within it comes out as no text."""

    def __init__(self, is_mask: bool) -> None:
        self.is_mask = is_mask
        self.values_left = MOST_VALUES

    def entry(self, value: Any, depth: int) -> str:
        """A value within a list or a dictionary."""
        is_nothing = value is None or isinstance(value, (int, float)) and value == 0
        if is_nothing or isinstance(value, str) and value in ("", "."):
            return ""
        return self.value(value, depth)

    def value(self, value: Any, depth: int = 0) -> str:
        self.values_left -= 1
        if depth > DEEPEST or self.values_left < 0:
            return "…"
        if type(value) is int and self.is_mask and value > 0:
            return as_bits(value)
        if isinstance(value, dict):
            entries = [(self.whole(key, depth), it) for key, it in first(dict.items(value))]
            return self.table("{}", entries, len(value), depth)
        if isinstance(value, LISTS):
            is_a_unit = depth == 0 and 0 < len(value) <= 9 and all(type(it) is str for it in value)
            if is_a_unit:
                return f"[{', '.join(self.whole(it, depth) for it in value)}]"
            entries = [(str(index), it) for index, it in enumerate(first(value))]
            return self.table("[]", entries, len(value), depth)
        if isinstance(value, (set, frozenset)):
            members = sorted(self.whole(it, depth) for it in first(value))
            return f"{{{', '.join(members)}}}" if members else ""
        if is_own_object(value):
            fields = (f"{name}={self.whole(it, depth)}" for name, it in attributes(value).items())
            return f"{type(value).__name__}({', '.join(fields)})"
        if isinstance(value, tuple):
            return f"({', '.join(self.whole(it, depth) for it in first(value))})"
        return as_plain(value)

    def whole(self, value: Any, depth: int) -> str:
        """A key or a member, of which nothing is left out."""
        return as_plain(value) if type(value) is int else self.value(value, depth + 1) or "empty"

    def table(self, brackets: str, entries: list[tuple[str, Any]], length: int, depth: int) -> str:
        values = [value for _, value in entries]
        if len(values) > 1 and is_changeable(values[0]) and all(it is values[0] for it in values):
            kind = type(values[0]).__name__
            return f"{length} times the same {kind}: {self.whole(values[0], depth)}"
        written, first_keys = [], dict[int, str]()
        for key, value in entries:
            earlier = first_keys.setdefault(id(value), key) if is_changeable(value) else key
            is_repeat = earlier != key
            text = (
                f"the same {type(value).__name__} as [{earlier}]"
                if is_repeat
                else self.entry(value, depth + 1)
            )
            written += [(key, text)] if text else []
        is_whole_list = brackets == "[]" and len(written) == len(entries)
        items = [text if is_whole_list else f"{key}: {text}" for key, text in written]
        items += ["…"] if length > len(entries) else []
        return f"{brackets[0]}{', '.join(items)}{brackets[1]}" if items else ""


def is_changeable(value: object) -> bool:
    return isinstance(value, CHANGEABLE) or is_own_object(value)


def first(items: Any) -> list[Any]:
    return list(islice(items, MOST_ENTRIES))


def as_bits(mask: int) -> str:
    if mask < 1 << 16:
        return f"{mask:#b}"
    places = [str(place) for place in range(min(mask.bit_length(), 1000)) if mask >> place & 1]
    return f"bits {' '.join(places)}" if mask.bit_length() <= 1000 else as_plain(mask)


def as_plain(value: Any) -> str:
    if isinstance(value, int) and value.bit_length() > 256:
        return f"a number of {value.bit_length()} bits"
    if type(value) is float:
        return repr(round(value, 3))
    return " ".join(
        repr(value[:WIDTH] if isinstance(value, (str, bytes)) else value).split(" " * 2)
    )


def variable_lines(variables: dict[str, object], masks: set[str]) -> list[str]:
    """Single values share lines, each table has one, and the empty ones are only named."""
    singles, tables, empty, first_names = list[str](), [], [], dict[int, str]()
    for name, value in variables.items():
        earlier = first_names.setdefault(id(value), name) if is_changeable(value) else name
        try:
            text = Writer(name.rpartition(".")[2] in masks).value(value)
        except Exception:
            text = f"a {type(value).__name__} that can't be shown"
        if earlier != name:
            tables.append(f"{name} = the same {type(value).__name__} as {earlier}")
        elif not text:
            empty.append(name)
        elif is_changeable(value) or len(text) > 20:
            tables.append(f"{name} = {text}")
        elif singles and len(singles[-1]) + len(name) + len(text) < WIDTH - 5:
            singles[-1] += f", {name} = {text}"
        else:
            singles.append(f"{name} = {text}")
    lines = singles + tables + ([f"nothing in {', '.join(empty)}"] if empty else [])
    return [fitted(line, LONGEST_TEXT) for line in lines]


def fitted(line: str, width: int = WIDTH) -> str:
    line = "".join(letter if letter.isprintable() else " " for letter in line[: width + 1])
    return line if len(line) <= width else f"{line[: width - 1]}…"
