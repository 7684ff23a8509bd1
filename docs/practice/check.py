#!/usr/bin/env python3
"""Checks a Python solution to LeetCode 36, as it stands in the editor: check.py FILE

It needs Python 3.9 or later, and nothing else.

`cargo pages` makes this file from the modules that its headings name. Edit those.
"""

# ruff: noqa: S102, BLE001, I001 (it runs the learner's code, and its imports are merged)

from __future__ import annotations

import __future__
import argparse
import ast
import builtins
import contextlib
import dataclasses
import faulthandler
import functools
import inspect
import io
import itertools
import json
import linecache
import math
import os
import random
import re
import subprocess
import sys
import tempfile
import textwrap
import threading
import time
import tokenize
import traceback
import types
import warnings
from collections import deque
from collections.abc import Callable, ItemsView, Iterable, Iterator, KeysView, Mapping, ValuesView
from itertools import combinations, islice, product
from pathlib import Path
from types import FrameType
from typing import Any, NamedTuple, NoReturn


# ---- crates/sudoku-judge/python/python2_syntax.py
# Tells Python 2.7, which LeetCode calls "Python", from Python 3, and rewrites its syntax.

# Python 3's own tokenizer refuses some of Python 2.
TOKEN = re.compile(
    r"""\#.*
    | [a-zA-Z]{0,2} (?: "{3}(?s:\\.|.)*?"{3} | '{3}(?s:\\.|.)*?'{3}
                      | "(?s:\\.|[^"\n])*" | '(?s:\\.|[^'\n])*' )
    | \w+ | \\\n | [ \t\f]+ | <> | >> | (?s:.)""",
    re.VERBOSE,
)
SIGNS_OF_PYTHON_2 = re.compile(
    r"class Solution\(object\)|\bxrange\(|\bprint +[\"\w]|\.(has_key|iter(items|keys|values))\("
)


def is_python_2(text: str) -> bool:
    """It is in LeetCode's template for that, or has what only Python 2 has, and nothing newer."""
    tokens = (token for token in TOKEN.findall(text) if not token.startswith("#"))
    code = "".join('""' if token.endswith(("'", '"')) else token for token in tokens)
    has_signs = SIGNS_OF_PYTHON_2.search(code) is not None
    if tree := parsed(text):
        return has_signs and not has_newer_syntax(tree)
    if tree := parsed(in_new_syntax(text)):
        return not has_newer_syntax(tree)
    return has_signs and "->" not in code


def parsed(text: str) -> ast.Module | None:
    with contextlib.suppress(SyntaxError), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(text)
    return None


def has_newer_syntax(tree: ast.Module) -> bool:
    def is_newer(node: ast.AST) -> bool:
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "print":
            return bool(node.keywords) and "print_function" not in future_features(tree)
        if isinstance(node, (ast.Tuple, ast.List, ast.Set)):
            return any(isinstance(item, ast.Starred) for item in node.elts)
        is_annotated = getattr(node, "annotation", None) or getattr(node, "returns", None)
        newer = ("JoinedStr", "NamedExpr", "Nonlocal", "YieldFrom", "Match")
        return bool(is_annotated) or type(node).__name__ in newer

    return any(map(is_newer, ast.walk(tree)))


def future_features(tree: ast.Module) -> set[str]:
    imports = (node for node in tree.body if isinstance(node, ast.ImportFrom))
    return {name.name for node in imports if node.module == "__future__" for name in node.names}


def in_new_syntax(text: str) -> str:
    """The same program, as Python 3 can parse it. Every line keeps its number."""
    print_is_a_function = re.search(r"(?m)^from __future__ import .*print_function", text)
    new: list[str] = []
    depth, last, statement = 0, "\n", ""
    for token in TOKEN.findall(text):
        is_space = token.isspace() and token != "\n" or token == "\\\n"
        if is_space:
            starts_a_line = not new or new[-1] == "\n"
            new.append(token.expandtabs(8) if starts_a_line else token)
            continue
        is_outermost = depth == 0
        if is_outermost and token[0] in "\n;#":
            new.append(")" if statement == "print" else "")
            statement = ""
        # A colon also begins a lambda's body, but no statement can follow there.
        starts_a_statement = is_outermost and last in ("\n", ";", ":")

        if starts_a_statement and token == "print" and not print_is_a_function:
            statement, written = token, "print_statement("
        elif starts_a_statement and token == "except":
            statement, written = token, token
        elif statement == "print" and last == "print" and token == ">>":
            written = "to_file, "
        elif statement == "except" and is_outermost and token in (",", ":"):
            statement, written = "", " as " if token == "," else token
        else:
            written = in_new_spelling(token)
        new.append(written)
        depth += (token in "([{") - (token in ")]}")
        last = token
    return "".join(new) + (")" if statement == "print" else "")


def in_new_spelling(token: str) -> str:
    if re.fullmatch(r"(\d+|0[xob][\da-f]+)l", token, re.IGNORECASE):
        return token[:-1]
    return "!=" if token == "<>" else token


# ---- crates/sudoku-judge/python/python2_meaning.py
# Gives a program the meaning that it has in Python 2.7, as far as this problem needs.

# What goes wrong here, and would not in the real Python 2.
NOT_IMITATED = re.compile(
    r"not supported between instances|keyword argument.*'cmp'|'cmp' is an invalid keyword"
    r"|sort\(\) takes no positional|sorted expected 1 argument|translate\(\) takes exactly"
    r"|name '(apply|buffer|coerce|execfile|file|intern|reload|StandardError)' is not defined"
    r"|has no attribute '(decode|next|maketrans|atoi|letters|lowercase|uppercase|div|func_\w+)'"
    r"|No module named '(sets|Queue|c?StringIO|UserDict|UserList|__builtin__)'"
)


def old_division(a: Any, b: Any) -> Any:
    return a // b if isinstance(a, int) and isinstance(b, int) else a / b


class OldDivisor:
    """`a /= OldDivisor(b)` works out `a` only once, as `a /= b` does."""

    def __init__(self, divisor: Any) -> None:
        self.divisor = divisor

    def __rtruediv__(self, dividend: Any) -> Any:
        return old_division(dividend, self.divisor)


def old_filter(test: Any, items: Iterable[Any]) -> Any:
    kept = list(filter(test, items))
    return (
        "".join(kept) if isinstance(items, str) else tuple(kept) if type(items) is tuple else kept
    )


def old_map(function: Any, *lists: Iterable[Any]) -> list[Any]:
    if len(lists) == 1:
        return list(map(function, *lists) if function else lists[0])
    rows = itertools.zip_longest(*lists)
    return list(itertools.starmap(function, rows) if function else rows)


def old_round(number: float, digits: int = 0) -> float:
    return math.copysign(math.floor(abs(number) * 10.0**digits + 0.5) / 10.0**digits, number)


TO_FILE = object()
VIEWS = (KeysView, ValuesView, ItemsView)


def print_statement(*values: Any) -> None:
    """`print >>file, a` comes as `print_statement(to_file, file, a)`."""
    is_to_file = values and values[0] is TO_FILE
    print(*values[2:] if is_to_file else values, file=values[1] if is_to_file else sys.stdout)


class OldModule:
    """A module, with some of its names changed."""

    def __init__(self, module: object, **changed: object) -> None:
        vars(self).update(vars(module), **changed)


def old_names() -> dict[str, Any]:
    """The names that a program starts with, where they differ."""

    def listed(function: Callable[..., Any]) -> Callable[..., list[Any]]:
        return lambda *arguments: list(function(*arguments))

    rounding = {"floor": lambda x: float(math.floor(x)), "ceil": lambda x: float(math.ceil(x))}
    iterators = {"imap": map, "izip": zip, "ifilter": filter, "izip_longest": itertools.zip_longest}
    iterators["ifilterfalse"] = itertools.filterfalse
    modules: dict[str, Any] = {
        "math": OldModule(math, **rounding),
        "itertools": OldModule(itertools, **iterators),
    }
    vars(sys)["maxint"] = sys.maxsize

    def old_import(name: str, *rest: Any) -> Any:
        return modules.get(name) or __import__(name, *rest)

    return {
        "__builtins__": {**vars(builtins), "__import__": old_import},
        **modules,
        **rounding,
        **iterators,
        "range": listed(range),
        "zip": listed(zip),
        "map": old_map,
        "filter": old_filter,
        "round": old_round,
        "xrange": range,
        "long": int,
        "unicode": str,
        "basestring": str,
        "unichr": chr,
        "raw_input": input,
        "reduce": functools.reduce,
        "cmp": lambda a, b: (a > b) - (a < b),
        # What the rewritten program calls.
        "print_statement": print_statement,
        "to_file": TO_FILE,
        "old_division": old_division,
        "OldDivisor": OldDivisor,
        "view_as_list": lambda value: list(value) if isinstance(value, VIEWS) else value,
        "view_as_iterator": iter,
    }


def call_of(name: str, *arguments: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(name, ast.Load()), [*arguments], []), arguments[0])


class OldMeaning(ast.NodeTransformer):
    def __init__(self, tree: ast.Module) -> None:
        self.rounds_down = "division" not in future_features(tree)
        # Whether a list comprehension at this place can set a variable around it.
        self.can_leak = True

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        is_old = self.rounds_down and isinstance(node.op, ast.Div)
        return call_of("old_division", node.left, node.right) if is_old else node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        if self.rounds_down and isinstance(node.op, ast.Div):
            node.value = call_of("OldDivisor", node.value)
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        method = node.func
        if not isinstance(method, ast.Attribute):
            return node
        if method.attr == "has_key":
            method.attr = "__contains__"
        elif view := re.fullmatch(r"(|iter|view)(items|keys|values)", method.attr):
            method.attr = view[2]
            if view[1] != "view":
                return call_of("view_as_iterator" if view[1] else "view_as_list", node)
        return node

    def visit_ListComp(self, node: ast.ListComp) -> ast.AST:
        """In Python 2, the `i` of `[… for i in …]` is that of the function around it."""
        self.generic_visit(node)
        for loop in node.generators if self.can_leak else []:
            for name in ast.walk(loop.target):
                if isinstance(name, ast.Name) and isinstance(name.ctx, ast.Store):
                    # It becomes `for ..i in … if [i := ..i]`. No program can use such a name itself.
                    leak = ast.NamedExpr(
                        ast.Name(name.id, ast.Store()), ast.Name(f"..{name.id}", ast.Load())
                    )
                    loop.ifs.insert(0, ast.List([leak], ast.Load()))
                    name.id = f"..{name.id}"
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        node.iter = self.within(node.iter, self.visit, can_leak=False)
        node.ifs = [self.visit(test) for test in node.ifs]
        return node

    def visit_FunctionDef(self, node: ast.AST) -> Any:
        return self.within(node, self.generic_visit, can_leak=True)

    def visit_ClassDef(self, node: ast.AST) -> Any:
        return self.within(node, self.generic_visit, can_leak=False)

    visit_GeneratorExp = visit_SetComp = visit_DictComp = visit_ClassDef

    def within(self, node: ast.AST, visit: Callable[[ast.AST], Any], can_leak: bool) -> Any:
        outside, self.can_leak = self.can_leak, can_leak
        node = visit(node)
        self.can_leak = outside
        return node


# ---- crates/sudoku-judge/python/picking.py
# Picks the function to judge, by the rule that `pick.rs` has for the other languages.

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


# ---- crates/sudoku-judge/python/loading.py
# Runs a solution's file as LeetCode would, and calls its function.

# What LeetCode imports, as `from NAME import *` and then as `import NAME`.
PRELUDE = (
    "typing array string re datetime collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json builtins"
)
ONLY_IMITATED = (
    "looks like Python 2, which is only imitated here, and the imitation can't run it. "
    "If LeetCode takes it, rewrite this part as Python 3 would have it:\n"
)


class Solution(NamedTuple):
    # The file to run, and the one that it is a copy of, if it is one.
    path: str
    home: str
    # "guess" takes Python 2's rules if the file looks like that, and "python3" never does.
    # "floor" is Python 3 with `//` for every `/`.
    dialect: str
    function: str | None


class Loaded(NamedTuple):
    call: Callable[[list[list[str]]], object]
    path: str
    tree: ast.Module
    as_python_2: bool
    # The names that the file found there, and the errors of its own main code.
    given: dict[str, object]
    ignored: list[BaseException]


class EmptyInput(io.RawIOBase):
    """Standard input. A loop that reads on and on, and never looks for the end, is stopped."""

    reads = 0

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, _: Any) -> int:
        self.reads += 1
        if self.reads % 1000 == 0:
            raise EOFError
        return 0


def rows_of(board: str) -> list[list[str]]:
    return [list(board[start : start + 9]) for start in range(0, 81, 9)]


def load(solution: Solution) -> Loaded:
    """Call this once in a process. The solution then finds standard input empty."""
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    sys.stdin = io.TextIOWrapper(io.BufferedReader(EmptyInput()))
    sys.argv = [solution.home]
    sys.path.append(os.path.dirname(solution.home))
    sys.dont_write_bytecode = True

    text = text_of(solution.path)
    as_python_2 = solution.dialect == "guess" and is_python_2(text)
    names = prelude(solution.home)
    if as_python_2:
        names.update(old_names())
    given = dict(names)
    try:
        tree = python_2_tree(text, solution.path) if as_python_2 else python_3_tree(text, solution)
        ignored = run_statements(tree, solution, names)
    except Exception as error:
        if as_python_2 and (isinstance(error, SyntaxError) or NOT_IMITATED.search(str(error))):
            raise CannotRun(ONLY_IMITATED + describe(error, solution.path)) from None
        raise
    # As on LeetCode, each board gets a new object.
    call = eval(f"lambda board: {pick(names, solution.function).replace('.', '().')}(board)", names)
    return Loaded(call, solution.path, tree, as_python_2, given, ignored)


def text_of(path: str) -> str:
    with open(path, "rb") as file:
        encoding = "utf-8-sig"
        with contextlib.suppress(SyntaxError):
            encoding = tokenize.detect_encoding(file.readline)[0]
    with open(path, encoding=encoding, errors="replace") as file:
        text = file.read()
    # Tracebacks quote from here.
    linecache.cache[path] = (len(text), None, [f"{line}\n" for line in text.split("\n")], path)
    return text


def prelude(home: str) -> dict[str, Any]:
    # Under another name than __main__, the file's own main does not run. Dataclasses look it up.
    names = vars(sys.modules.setdefault(MODULE, types.ModuleType(MODULE)))
    for module in PRELUDE.split():
        exec(f"from {module} import *", names)
    exec(f"import {PRELUDE.replace(' ', ', ')}", names)
    names["__file__"] = home
    return names


def python_2_tree(text: str, path: str) -> ast.Module:
    tree = ast.parse(in_new_syntax(text), path)
    return ast.fix_missing_locations(OldMeaning(tree).visit(tree))  # type: ignore[no-any-return]


def python_3_tree(text: str, solution: Solution) -> ast.Module:
    tree = ast.parse(text, solution.path)
    for node in ast.walk(tree) if solution.dialect == "floor" else []:
        if isinstance(node, (ast.BinOp, ast.AugAssign)) and isinstance(node.op, ast.Div):
            node.op = ast.FloorDiv()
    return tree


def run_statements(
    tree: ast.Module, solution: Solution, names: dict[str, Any]
) -> list[BaseException]:
    """Once the function is defined, a statement may fail or exit: it is the script's own main code."""
    features = (getattr(__future__, name, None) for name in future_features(tree))
    flags = sum(feature.compiler_flag for feature in features if feature)
    modules = (ast.Module([statement], []) for statement in tree.body)
    statements = [compile(it, solution.path, "exec", flags, dont_inherit=True) for it in modules]
    ignored: list[BaseException] = []
    for statement in statements:
        try:
            exec(statement, names)
        except (Exception, SystemExit) as error:
            if meant(names, solution.function):
                ignored.append(error)
            elif isinstance(error, (EOFError, SystemExit)):
                raise CannotRun(
                    "asks for input, or exits, before it has defined the function."
                ) from None
            else:
                raise
    return ignored


def describe(error: BaseException, path: str) -> str:
    """The traceback, with only the learner's own lines."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if frame.filename == path]
    return "".join(report.format()).rstrip()


def describe_crash(error: BaseException, loaded: Loaded) -> str:
    """The same for a crash on a board, unless the solution may not be to blame for it."""
    report = describe(error, loaded.path)
    if loaded.as_python_2 and NOT_IMITATED.search(report.rpartition("\n")[2]):
        raise CannotRun(ONLY_IMITATED + report) from None
    if isinstance(error, NameError) and loaded.ignored:
        earlier = describe(loaded.ignored[0], loaded.path)
        return f"While the file was loaded:\n{earlier}\n\nAnd then:\n{report}"
    return report


# ---- crates/sudoku-judge/python/values.py
# Writes variables so that two digits stand out. It never calls a learner's own `repr`.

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


# ---- crates/sudoku-judge/python/tracing.py
# Runs the function on one board, and says where it ended and what it held there.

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


# ---- crates/sudoku-judge/python/oracle.py
# The right answer. A board is 81 characters in reading order, with dots for blanks.

DIGITS = "123456789"
ROWS = [[9 * r + c for c in range(9)] for r in range(9)]
COLUMNS = [[9 * r + c for r in range(9)] for c in range(9)]
BOXES = [[b // 3 * 27 + b % 3 * 3 + i // 3 * 9 + i % 3 for i in range(9)] for b in range(9)]
UNITS = {
    f"{kind} {number}": cells
    for kind, units in (("row", ROWS), ("column", COLUMNS), ("box", BOXES))
    for number, cells in enumerate(units, 1)
}


def repeats(board: str) -> Iterator[tuple[str, int, int]]:
    """Each cell that repeats a digit, as its unit, the digit's first cell and itself."""
    for unit, cells in UNITS.items():
        first: dict[str, int] = {}
        for cell in cells:
            if board[cell] != "." and first.setdefault(board[cell], cell) != cell:
                yield unit, first[board[cell]], cell


def is_valid(board: str) -> bool:
    return not any(repeats(board))


# ---- crates/sudoku-judge/python/suite.py
# The boards to ask about.

EXAMPLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
# Nine digits with repeats, whose sum and product, sum of squares, or XOR is that of 1 to 9.
SAME_TOTALS = ["491249574", "237423789", "234523451"]

# Complete grids with as few faulty units as can be. The fault that matters is in row 1 of a
# family's first grid, and in box 1 of the others.
# Beside them is what to put for their digits 1 to 9.
FEW_FAULTS = [
    (  # A unit has one digit twice.
        [
            "543681719976352284182479365498536172231947658657128493869213547315794826724865931",
            "164298753597634812813527694249163578672859341385471269431786925956342187728915436",
            "478936215513472689691285743156347928289651374734198562865729431327514896942863157",
        ],
        [DIGITS[shift:] + DIGITS[:shift] for shift in range(9)],
    ),
    (  # Two digits twice, with every sum and XOR right, or else every product.
        [
            "781921256569834743234576198193485672428697315675312984952743861816259437347168529",
            "296548173128763954517934628849176235435291867673852491362415789984327516751689342",
            "925348617261795384187634529736129845842561973519872436378456192453917268694283751",
        ],
        ["475612389", "162345789"],
    ),
    (  # Three digits twice, with the sums of the squares right too.
        [
            "812371293645954876739628145576483912924167538381592467168239754457816329293745681",
            "281946375793564128132857694956371842845192736467283951619435287374628519528719463",
            "872569413321647589193854267746123895938712654215938746657481932469375128584296371",
        ],
        ["156237489"],
    ),
    (  # Digits three times, and none twice.
        [
            "213132321546546465798798978387615249621489753459273816132967584865324197974851632",
            "123456789231564897312645978456789123564897231645978312789123456897231564978312645",
        ],
        ["159267348", "267348159", "348159267"],
    ),
    (  # A solved grid with a 5 written three times into one unit.
        [
            "534578512672195348198342567859761423426853791713924856961537284287419635345286179",
            "534678912652195348195342567859761423426853791713924856961537284287419635345286179",
        ],
        [DIGITS],
    ),
    (  # A solved grid with a 5 written five times into one unit.
        [
            "554558512672195348198342567859761423426853791713924856961537284287419635345286179",
            "554678912655195348195342567859761423426853791713924856961537284287419635345286179",
        ],
        [DIGITS],
    ),
]


def with_clues(clues: Iterable[tuple[int, str]], rest: str = "." * 81) -> str:
    cells = list(rest)
    for cell, digit in clues:
        cells[cell] = digit
    return "".join(cells)


def blanked(board: str, cells: Iterable[int]) -> str:
    return with_clues(((cell, ".") for cell in cells), board)


def relabelled(board: str, digits: str) -> str:
    return board.translate(str.maketrans(DIGITS, digits))


def from_complete_to_sparse(grid: str, unit: list[int]) -> list[str]:
    """The grid, then less one cell, and then with ever fewer clues and a fault in `unit` alone."""
    alone = blanked(grid, (later for _, _, later in repeats(grid) if later not in unit))
    repeated = grid[min(first for _, first, _ in repeats(alone))]
    harmless = next(cell for cell in unit if grid[cell] != repeated)

    def one_in(step: int) -> str:
        return blanked(alone, (cell for cell in range(81) if cell % step and cell not in unit))

    def one_digit(board: str) -> str:
        return blanked(board, (cell for cell in unit if board[cell] != repeated))

    thinned = [one_in(2), one_in(5), one_digit(one_in(4)), one_digit(one_in(81))]
    return [grid, blanked(grid, [80]), alone, blanked(alone, [harmless]), *thinned]


def everywhere(board: str) -> Iterator[str]:
    """Moves the first row to every row and column, and the first box to every box."""
    for down, across in product(range(3), repeat=2):
        rows = [(r // 3 + down) % 3 * 3 + (r + across) % 3 for r in range(9)]
        columns = [(c // 3 + across) % 3 * 3 + (c + down) % 3 for c in range(9)]
        moved = "".join(board[9 * r + c] for r in rows for c in columns)
        yield moved
        yield "".join(moved[9 * (8 - c) + r] for r in range(9) for c in range(9))


def boards() -> Iterator[str]:
    """About 21,000 boards. Small ones come first, since they are the easiest to think about."""
    yield from ["." * 81, "55".ljust(81, "."), EXAMPLE, SOLVED]
    # It is valid, and has no solution.
    yield with_clues([*enumerate("12345678"), (COLUMNS[8][4], "9")])
    yield from (with_clues([clue]) for clue in product(range(81), DIGITS))

    peers = sorted({pair for cells in UNITS.values() for pair in combinations(cells, 2)})
    yield from (with_clues([(a, d), (b, d)]) for (a, b), d in product(peers, DIGITS))
    for n, (a, b) in enumerate(combinations(range(81), 2)):
        yield with_clues([(a, DIGITS[n % 9]), (b, DIGITS[n % 9])])
    for cells in UNITS.values():
        yield from (with_clues(zip(cells, d * n)) for d, n in product("159", range(3, 10)))
        yield from (with_clues(zip(cells, digits)) for digits in SAME_TOTALS)
    yield from (relabelled(SOLVED, digits) for digits in [*SAME_TOTALS, "5" * 9])

    for grids, labels in FEW_FAULTS:
        for (place, grid), digits in product(enumerate(grids), labels):
            unit = BOXES[0] if place else ROWS[0]
            for board in from_complete_to_sparse(relabelled(grid, digits), unit):
                yield from everywhere(board)
    yield from (with_clues([(a, SOLVED[b]), (b, SOLVED[a])], SOLVED) for a, b in peers)
    yield from (with_clues([(a, DIGITS[int(SOLVED[a]) % 9])], SOLVED) for a in range(81))

    # Puzzles of every density, each also with one more digit, which may or may not fit.
    rng = random.Random(36)
    for solution in list(everywhere(SOLVED)) * 60:
        solution = relabelled(solution, "".join(rng.sample(DIGITS, 9)))
        puzzle = blanked(solution, rng.sample(range(81), rng.randrange(81)))
        yield from [puzzle, with_clues([(rng.randrange(81), rng.choice(DIGITS))], puzzle)]


# ---- crates/sudoku-judge/python/answering.py
# The solution's own process, which ends by itself if the solution hangs or its parent is gone.

ANSWERS = {False: ("False", "0"), True: ("True", "1")}
SECONDS_TO_LOAD = 5
MOST_SHOWN = 2000


class Job(NamedTuple):
    solution: Solution
    boards: list[str]
    seconds_for_each: float
    # Whether to trace the last board, in place of checking the answers.
    traces: bool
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


def complaint_about(loaded: Loaded, board: str) -> str | None:
    try:
        answer = loaded.call(rows_of(board))
        if not isinstance(answer, str) and str(answer) in ANSWERS[is_valid(board)]:
            return None
        return "None. Does every path end in a `return`?" if answer is None else repr(answer)
    except (Exception, SystemExit) as error:
        report = describe_crash(error, loaded)
        if "ModuleNotFoundError" in report:
            raise CannotRun(f"needs a library that is missing:\n{report}") from None
        return f"a crash.\n\n{report}"


def answer(job: Job, replies: Replies) -> None:
    replies.set_time_limit(SECONDS_TO_LOAD)
    try:
        loaded = load(job.solution)
    except CannotRun:
        raise
    except Exception as error:
        report = describe(error, job.solution.path)
        raise CannotRun(f"fails before it is given a board:\n{report}") from None
    replies.send("loaded", loaded.as_python_2)
    replies.renew_at = 0

    for place, board in enumerate(job.boards, 1):
        # Only what it prints on the last board is kept.
        sys.stdout.flush()
        os.lseek(2, 0, os.SEEK_SET)
        os.ftruncate(2, 0)
        replies.set_time_limit(job.seconds_for_each)
        if job.traces and place == len(job.boards):
            trace(loaded, board, lambda text: replies.end("held", text))
        complaint = complaint_about(loaded, board)
        if complaint and not job.traces:
            sys.stdout.flush()
            replies.end("wrong", complaint[-MOST_SHOWN:])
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
    os._exit(0)


# ---- crates/sudoku-judge/python/asking.py
# Asks the solution about boards, in a process of its own.

SECONDS_FOR_A_BOARD = 2
SECONDS_TO_SHRINK = 3
MOST_MEBIBYTES = 768
# The argument with which this file is the solution's process.
TO_ANSWER = "--answer-in-turn"


class Finding(NamedTuple):
    board: str
    got: str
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


def replies_to(job: Job) -> tuple[str, str, bool]:
    """What the process replies, what it prints last, and whether it takes too much memory."""
    # The system deletes such files by itself, even if this process is killed.
    with tempfile.TemporaryFile() as request, tempfile.TemporaryFile() as log:
        request.write(json.dumps(job).encode())
        request.seek(0)
        command = [sys.executable, "-Xutf8", __file__, TO_ANSWER]
        with subprocess.Popen(
            command, stdin=request, stdout=subprocess.PIPE, stderr=log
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


def ask(solution: Solution, to_ask: list[str], seconds: float, traces: bool = False) -> Run:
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
        raise CannotRun(f"fails before it is given a board, with {got}")
    finding = Finding(to_ask[right_answers], got, printed) if right_answers < len(to_ask) else None
    return Run(events["loaded"], right_answers, finding, events.get("held", ""))


def is_right_on(solution: Solution, board: str) -> bool:
    with contextlib.suppress(CannotRun):
        return not ask(solution, [board], SECONDS_FOR_A_BOARD / 2).finding
    return False


def what_it_held(solution: Solution, to_ask: list[str]) -> str:
    """On the last of these boards. Whatever goes wrong here, the finding stands."""
    with contextlib.suppress(CannotRun):
        return ask(solution, to_ask, SECONDS_FOR_A_BOARD, traces=True).held
    return ""


def shrunk(solution: Solution, finding: Finding) -> Finding:
    """Blanks cells for as long as the answer stays wrong: many at a time first, and then single ones."""
    deadline = time.monotonic() + SECONDS_TO_SHRINK
    while time.monotonic() < deadline:
        filled = [cell for cell in range(81) if finding.board[cell] != "."]
        pieces = [
            filled[i : i + size] for size in (27, 9, 3, 1) for i in range(0, len(filled), size)
        ]
        smaller = [blanked(finding.board, piece) for piece in pieces]
        found = ask(solution, smaller, SECONDS_FOR_A_BOARD / 2).finding
        if found is None:
            break
        finding = found
    return finding


# ---- crates/sudoku-judge/python/report.py
# What is printed about a wrong answer.

MISSING_NAME = re.compile(
    r"\b(Syntax|Name|Attribute|Import)Error|keyword argument|unsupported operand type\(s\) for \|"
)


def drawn(board: str) -> str:
    rule = "+-------+-------+-------+"
    rows = ["| {} {} {} | {} {} {} | {} {} {} |".format(*board[i : i + 9]) for i in range(0, 81, 9)]
    return "\n".join([rule, *rows[:3], rule, *rows[3:6], rule, *rows[6:], rule, board])


def expectation(board: str) -> str:
    for unit, *cells in repeats(board):
        first, second = (f"r{cell // 9 + 1}c{cell % 9 + 1}" for cell in cells)
        return f"False, because {board[cells[0]]} appears twice in {unit}: {first} and {second}."
    return "True, because no row, column or box repeats a digit. Nothing more is asked."


def old_python(report: str) -> str:
    """A paragraph, if this Python is old and the `report` is of something that it may lack."""
    if sys.version_info >= (3, 11) or not MISSING_NAME.search(report):
        return ""
    version = sys.version.split()[0]
    return (
        "\n\nIf LeetCode takes it, the likely cause is the toolchain: "
        f"this is Python {version}, and solutions may need 3.11 or later."
    )


def link_to(board: str) -> str | None:
    """Windows and macOS drop the `#…` of a link to a file. So this links to a page that goes on there."""
    visualizer = Path(__file__).resolve().parent.parent / "visualizer" / "index.html"
    with contextlib.suppress(OSError, RuntimeError):
        if visualizer.exists():
            variable = "LOCALAPPDATA" if os.name == "nt" else "XDG_CACHE_HOME"
            usual = Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache")
            folder = Path(os.environ.get(variable) or usual, "valid-sudoku").absolute()
            folder.mkdir(parents=True, exist_ok=True)
            page = folder / f"{board.replace('.', '0')}.html"
            target = f"{visualizer.as_uri()}#board={board}"
            page.write_text(f'<meta http-equiv="refresh" content="0; url={target}">\n')
            return page.as_uri()
    return None


def show(finding: Finding, held: str, notes: list[str]) -> None:
    print(f"Failed. The solution fails on this board:\n\n{drawn(finding.board)}\n")
    print(
        f"Expected: {expectation(finding.board)}\nGot:      {finding.got}{old_python(finding.got)}"
    )
    if held:
        print("\nWhat your code held, without entries that are empty, zero or false:\n")
        print(textwrap.indent(held, "    "))
    if finding.printed:
        print(f"\nOn this board it printed:\n\n{finding.printed.rstrip()}")
    for note in notes:
        print(f"\n{note}")
    if link := link_to(finding.board):
        print(f"\nStep through it: {link}")


# ---- crates/sudoku-judge/python/command.py
# The command.

AS_PYTHON_2 = "It was run by the rules of Python 2, where `/` on whole numbers rounds down."
ONLY_AS_PYTHON_3 = (
    'It looks like Python 2, but passes only as Python 3. On LeetCode, choose "Python3".'
)
KEEPS_THE_FRACTION = "With `//` in place of `/`, this board is answered rightly. In Python 3, `/` keeps the fraction."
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
        return passed(to_ask, AS_PYTHON_2) if run.as_python_2 else passed(to_ask)
    if run.as_python_2 and passes_as_python_3(solution, [run.finding.board, *to_ask]):
        return passed(to_ask, ONLY_AS_PYTHON_3)

    if is_right_on(solution, run.finding.board):
        show(run.finding, what_it_held(solution, to_ask[: run.right_answers + 1]), [KEEPS_STATE])
        return 1
    finding, notes = shrunk(solution, run.finding), []
    if run.as_python_2:
        notes.append(AS_PYTHON_2)
    elif b"/" in source and is_right_on(solution._replace(dialect="floor"), finding.board):
        notes.append(KEEPS_THE_FRACTION)
    show(finding, what_it_held(solution, [finding.board]), notes)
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
        print(f"error: {arguments.file} {why}{old_python(str(why))}", file=sys.stderr)
    except OSError as error:
        print(f"error: cannot run {arguments.file}: {error}", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 2


if __name__ == "__main__":
    sys.exit(main())
