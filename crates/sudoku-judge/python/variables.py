"""Lays a function's variables out in a few lines."""

# ruff: noqa: BLE001 (a value may do anything when it is looked at)

from __future__ import annotations

import ast
import textwrap
from collections.abc import Mapping

from values import Writer, is_changeable

WIDTH = 88
LONGEST_VALUE = 3 * WIDTH - 40
LONGEST_TO_SHARE_A_LINE = 20
CUT = "… <the rest is left out>"


def mask_names(tree: ast.Module) -> set[str]:
    """The variables that are set to `1 << …`, or that are ORed or XORed with something in place."""

    def name_of(node: ast.AST) -> str:
        if isinstance(node, ast.Subscript):
            return name_of(node.value)
        return str(getattr(node, "attr", None) or getattr(node, "id", ""))

    def is_one_bit(node: ast.AST) -> bool:
        is_shift = isinstance(node, ast.BinOp) and isinstance(node.op, ast.LShift)
        return is_shift and getattr(getattr(node, "left", None), "value", None) == 1

    masks: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.AugAssign) and isinstance(node.op, (ast.BitOr, ast.BitXor)):
            masks.add(name_of(node.target))
        elif isinstance(node, ast.Assign) and is_one_bit(node.value):
            masks.update(map(name_of, node.targets))
    return masks


def written(variables: Mapping[str, object], masks: set[str]) -> dict[str, str]:
    """Each variable's value as text."""
    texts, first_names = {}, dict[int, str]()
    for name, value in variables.items():
        kind = type(value).__name__
        earlier = first_names.setdefault(id(value), name) if is_changeable(value) else name
        try:
            text = Writer(name.rpartition(".")[2] in masks).value(value)
        except Exception:
            text = f"<a {kind} that can't be shown>"
        is_alias = earlier != name
        texts[name] = f"the same {kind} as {earlier}" if is_alias else fitted(text, LONGEST_VALUE)
    return texts


def laid_out(texts: dict[str, str], room: int) -> list[str]:
    """In at most `room` lines. Short values share lines, and come first."""
    short, long = list[str](), []
    for name, text in texts.items():
        item = f"{name} = {text}"
        if len(text) > LONGEST_TO_SHARE_A_LINE or text[:1] in "[{":
            long.append(item)
        elif short and len(short[-1]) + len(item) < WIDTH - 2:
            short[-1] += f", {item}"
        else:
            short.append(item)
    lines = short + [line for item in long for line in wrapped(item)]
    if len(lines) <= room:
        return lines
    lines = [fitted(line) for line in short + long]
    if len(lines) <= room:
        return lines
    return [*lines[: room - 1], f"<{len(lines) - room + 1} more lines are left out>"]


def wrapped(text: str) -> list[str]:
    return textwrap.wrap(text, WIDTH, subsequent_indent="    ", break_on_hyphens=False)


def fitted(line: str, width: int = WIDTH) -> str:
    line = "".join(letter if letter.isprintable() else " " for letter in line[: width + 1])
    return line if len(line) <= width else line[: width - len(CUT)] + CUT
