#!/usr/bin/env python3
"""Checks a Python solution to LeetCode 36, as it stands in the editor: check.py FILE

It needs Python 3.9 or later, and nothing else.

`cargo pages` makes this file from the modules that its headings name. Edit those.
"""

# ruff: noqa: S102, BLE001, I001 (it runs the learner's code, and its imports are merged)

from __future__ import annotations

import os
import sys


def end_after_a_crash(kind: type[BaseException], error: BaseException, _: object) -> None:
    """Python would end with status 1, which is that of a wrong solution."""
    sys.__excepthook__(kind, error, error.__traceback__)
    os._exit(2)


sys.excepthook = end_after_a_crash

# Another exercise may be saved as `heapq.py`, and must not be imported in place of Python's module.
USERS_FOLDERS = [os.path.dirname(os.path.realpath(__file__))]
USERS_FOLDERS += map(os.path.realpath, os.environ.get("PYTHONPATH", "").split(os.pathsep))
PYTHONS_FOLDERS = (os.path.dirname(os.__file__), os.path.join(sys.base_exec_prefix, "DLLs"))
sys.path[:] = [
    folder
    for folder in sys.path
    if folder.startswith(PYTHONS_FOLDERS) or os.path.realpath(folder) not in USERS_FOLDERS
]

import __future__
import argparse
import ast
import builtins
import contextlib
import dataclasses
import dis
import faulthandler
import functools
import inspect
import io
import itertools
import json
import linecache
import math
import random
import re
import subprocess
import tempfile
import textwrap
import threading
import time
import tokenize
import traceback
import types
import warnings
from collections import Counter, deque
from collections.abc import Callable, ItemsView, Iterable, Iterator, KeysView, Mapping, ValuesView
from itertools import combinations, product
from pathlib import Path
from types import CodeType, FrameType
from typing import Any, NamedTuple, NoReturn


# ---- crates/sudoku-judge/python/from_the_judge.py
# Made by `cargo pages` from the judge's notes.rs, cases.rs and few_faults.rs, which explain it.

PYTHON_2 = "It looks like LeetCode's language \"Python\", so it was judged by the rules of Python 2, where `/` on whole numbers rounds down. Python 3 has `//` for that, and `range` for `xrange`."
ONLY_AS_PYTHON_2 = "It passes only by the rules of Python 2, where `/` on whole numbers rounds down. The same file fails as Python 3. On LeetCode, choose \"Python\", and not \"Python3\"."
ONLY_AS_PYTHON_3 = "It looks like Python 2, but passes only as Python 3. On LeetCode, choose \"Python3\"."
KEEPS_THE_FRACTION = "With `//` in place of `/`, this board is answered rightly. In Python 3, `/` keeps the fraction."
MAY_NOT_BE_MINIMAL = "Shrinking ran out of time, so this board may not be minimal: a smaller one may fail too."
WHAT_IT_HELD = "What your code held:"
EXAMPLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
SAME_TOTALS = ["491249574", "237423789", "234523451"]
FEW_FAULTS = [
    (["543681719976352284182479365498536172231947658657128493869213547315794826724865931", "164298753597634812813527694249163578672859341385471269431786925956342187728915436", "478936215513472689691285743156347928289651374734198562865729431327514896942863157"], ["123456789", "234567891", "345678912", "456789123", "567891234", "678912345", "789123456", "891234567", "912345678"]),
    (["781921256569834743234576198193485672428697315675312984952743861816259437347168529", "296548173128763954517934628849176235435291867673852491362415789984327516751689342", "925348617261795384187634529736129845842561973519872436378456192453917268694283751"], ["475612389", "162345789"]),
    (["812371293645954876739628145576483912924167538381592467168239754457816329293745681", "281946375793564128132857694956371842845192736467283951619435287374628519528719463", "872569413321647589193854267746123895938712654215938746657481932469375128584296371"], ["156237489"]),
    (["213132321546546465798798978387615249621489753459273816132967584865324197974851632", "123456789231564897312645978456789123564897231645978312789123456897231564978312645"], ["159267348", "267348159", "348159267"]),
    (["534578512672195348198342567859761423426853791713924856961537284287419635345286179", "534678912652195348195342567859761423426853791713924856961537284287419635345286179"], ["123456789"]),
    (["554558512672195348198342567859761423426853791713924856961537284287419635345286179", "554678912655195348195342567859761423426853791713924856961537284287419635345286179"], ["123456789"]),
]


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
METHOD = re.compile(r"(?mi)^\s*def is_?valid_?sudoku\(\s*self\s*,")
DEFINITIONS = (ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)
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
    sys.dont_write_bytecode = True

    text = text_of(solution.path)
    if METHOD.search(text) and not re.search(r"(?m)^\s*class\b", text):
        raise CannotRun("has a method with no class: put it, indented, under `class Solution:`.")
    as_python_2 = solution.dialect == "guess" and is_python_2(text)
    names = prelude(solution.home)
    if as_python_2:
        names.update(old_names())
    given = dict(names)
    # Last, so that the files beside it hide no module of Python's.
    sys.path.append(os.path.dirname(solution.home))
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
    """Returns the errors of the script's own main code, which may fail or exit."""
    features = (getattr(__future__, name, None) for name in future_features(tree))
    flags = sum(feature.compiler_flag for feature in features if feature)
    modules = (ast.Module([statement], []) for statement in tree.body)
    statements = [compile(it, solution.path, "exec", flags, dont_inherit=True) for it in modules]
    ignored: list[BaseException] = []
    for at, statement in enumerate(statements):
        try:
            exec(statement, names)
        except (Exception, SystemExit) as error:
            # Tests below the function can't be defined without the library that they import.
            lacks_an_import = any(isinstance(earlier, ImportError) for earlier in ignored)
            follows_from_it = lacks_an_import and isinstance(error, NameError)
            if follows_from_it or is_main_code(tree.body[at:], meant(names, solution.function)):
                ignored.append(error)
            elif isinstance(error, (EOFError, SystemExit)):
                raise CannotRun(
                    "asks for input, or exits, before it has defined the function."
                ) from None
            else:
                raise
    return ignored


def is_main_code(from_here_on: list[ast.stmt], functions: list[str]) -> bool:
    """Main code has no `class` or `def`, and comes after the last definition of the function."""
    if not functions or any(isinstance(node, DEFINITIONS) for node in ast.walk(from_here_on[0])):
        return False
    parts = {part for function in functions for part in function.split(".")}
    nodes = (node for statement in from_here_on for node in ast.walk(statement))
    return not any(name_defined_by(node) in parts for node in nodes)


def name_defined_by(node: ast.AST) -> str | None:
    if isinstance(node, DEFINITIONS):
        return node.name
    if isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Store):
        return node.id if isinstance(node, ast.Name) else node.attr
    return None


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
# Writes a value. It is shortened only in ways that lose nothing, or that say what is left out.

MOST_VALUES = 3000
DEEPEST = 5
# So many equal entries are written once.
FEWEST_TO_GROUP = 4
LISTS = (list, deque, bytearray)
CHANGEABLE = (*LISTS, set, dict)


def is_own_object(value: object) -> bool:
    return type(value).__module__ == MODULE and not isinstance(value, (*CHANGEABLE, tuple))


def is_changeable(value: object) -> bool:
    return isinstance(value, CHANGEABLE) or is_own_object(value)


def is_data(value: object) -> bool:
    is_code = isinstance(value, (types.ModuleType, staticmethod, classmethod, property, Iterator))
    return not callable(value) and not is_code


def attributes(value: object) -> dict[str, object]:
    """Those of its class too, where a table may have been kept by mistake."""
    everything = {**vars(type(value)), **getattr(value, "__dict__", {})}
    for name, slot in list(everything.items()):
        if isinstance(slot, types.MemberDescriptorType):
            # One that is not set counts as code, and so is not shown.
            everything[name] = getattr(value, name, attributes)
    return {name: it for name, it in everything.items() if name[:2] != "__" and is_data(it)}


class Writer:
    """Writes one variable. It never calls the `repr` of a learner's own class."""

    def __init__(self, is_mask: bool) -> None:
        self.is_mask = is_mask
        self.values_left = MOST_VALUES

    def value(self, value: Any, depth: int = 0) -> str:
        kind = type(value).__name__
        if type(value) is int:
            return as_bits(value) if self.is_mask and value > 0 else as_number(value)
        if is_own_object(value):
            value = attributes(value)
            if self.has_room_for(len(value), depth):
                fields = (f"{name}={self.value(it, depth + 1)}" for name, it in value.items())
                return f"{kind}({', '.join(fields)})"
        elif isinstance(value, (*CHANGEABLE, tuple, frozenset)):
            if self.has_room_for(len(value), depth):
                text = self.collection(value, depth + 1)
                return text if type(value) in (list, dict, set, tuple) else f"{kind}({text})"
        elif hasattr(value, "tolist"):
            # The `repr` of a numpy array leaves out what is in the middle.
            if getattr(value, "size", 0) <= self.values_left:
                plain = value.tolist()
                text = self.value(plain, depth)
                return f"{kind}({text})" if isinstance(plain, list) else text
        else:
            return repr(value)
        return f"<a {kind}, left out>"

    def has_room_for(self, values: int, depth: int) -> bool:
        has_room = depth < DEEPEST and values <= self.values_left
        self.values_left -= values if has_room else 0
        return has_room

    def key(self, value: Any, depth: int) -> str:
        """A key or a member, which is never a mask."""
        is_mask, self.is_mask = self.is_mask, False
        text = self.value(value, depth)
        self.is_mask = is_mask
        return text

    def collection(self, value: Any, depth: int) -> str:
        if isinstance(value, dict):
            entries = [(self.key(key, depth), it) for key, it in dict.items(value)]
            return self.dictionary(self.texts(entries, depth))
        if isinstance(value, (set, frozenset)):
            members = ", ".join(sorted(self.key(it, depth) for it in value))
            return f"{{{members}}}" if members else "set()"
        if isinstance(value, tuple):
            items = ", ".join(self.value(it, depth) for it in value)
            return f"({items},)" if len(value) == 1 else f"({items})"
        if len(value) > 1 and is_changeable(value[0]) and all(it is value[0] for it in value):
            kind = type(value[0]).__name__
            return f"[{len(value)} times the same {kind}: {self.value(value[0], depth)}]"
        return self.sequence(self.texts([(str(at), it) for at, it in enumerate(value)], depth))

    def texts(self, entries: list[tuple[str, Any]], depth: int) -> list[tuple[str, str]]:
        """Each key with its value as text. One object in two places is pointed out."""
        texts, first_keys = [], dict[int, str]()
        for key, value in entries:
            if is_changeable(value) and id(value) in first_keys:
                texts.append((key, f"the same {type(value).__name__} as [{first_keys[id(value)]}]"))
            else:
                first_keys[id(value)] = key
                texts.append((key, self.value(value, depth)))
        return texts

    def sequence(self, texts: list[tuple[str, str]]) -> str:
        whole = ", ".join(text for _, text in texts)
        usual, others = split_off_the_usual(texts)
        if usual is None:
            return f"[{whole}]"
        rest = f"all {len(texts) - len(others)}{' others' if others else ' are'} {usual}"
        return f"[{min(whole, ', '.join([*others, rest]), key=len)}]"

    def dictionary(self, texts: list[tuple[str, str]]) -> str:
        usual, others = split_off_the_usual(texts)
        if usual is not None:
            others.append(
                f"each of ({', '.join(k for k, text in texts if text == usual)}): {usual}"
            )
        return f"{{{', '.join(others)}}}"


def split_off_the_usual(texts: list[tuple[str, str]]) -> tuple[str | None, list[str]]:
    """The text that many entries have, if any, and the other entries with their keys."""
    # Two values that are left out need not be equal.
    counts = Counter(text for _, text in texts if "left out>" not in text)
    usual = next((text for text, count in counts.most_common(1) if count >= FEWEST_TO_GROUP), None)
    return usual, [f"{key}: {text}" for key, text in texts if text != usual]


def as_number(number: int) -> str:
    bits = number.bit_length()
    return str(number) if bits <= 1000 else f"<a number of {bits} bits, left out>"


def as_bits(mask: int) -> str:
    if mask < 1 << 16:
        return f"{mask:#b}"
    if mask.bit_length() > 1000:
        return as_number(mask)
    return f"bits({', '.join(str(at) for at in range(mask.bit_length()) if mask >> at & 1)})"


# ---- crates/sudoku-judge/python/variables.py
# Lays a function's variables out in a few lines.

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


# ---- crates/sudoku-judge/python/tracing.py
# Runs the function on one board, and says where it ended and what it held there.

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


# ---- crates/sudoku-judge/python/report.py
# What is printed about a wrong answer.

HOW_TO_SEE_IT = (
    'To step through it, open the guide\'s visualizer, choose "Paste a board", and paste the line\n'
    "of 81 characters above. In a copy of valid-sudoku, that page is docs/visualizer/index.html."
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


def cache_folder() -> Path:
    """Only its owner may read it, since it shows which boards their code got wrong."""
    chosen = Path(os.environ.get("LOCALAPPDATA" if os.name == "nt" else "XDG_CACHE_HOME", ""))
    usual = "Library/Caches" if sys.platform == "darwin" else ".cache"
    folder = (chosen if chosen.is_absolute() else Path.home() / usual) / "valid-sudoku"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder.chmod(0o700)
    return folder


def link_to(board: str) -> str | None:
    """Windows and macOS drop the `#…` of a link to a file. So this links to a page that goes on there."""
    visualizer = Path(__file__).resolve().parent.parent / "visualizer" / "index.html"
    with contextlib.suppress(OSError, RuntimeError):
        if visualizer.exists():
            page = cache_folder() / f"{board.replace('.', '0')}.html"
            target = f"{visualizer.as_uri()}#board={board}"
            page.write_text(f'<meta http-equiv="refresh" content="0; url={target}">\n')
            return page.as_uri()
    return None


def show(finding: Finding, held: str, notes: list[str]) -> None:
    print(f"Failed. The solution fails on this board:\n\n{drawn(finding.board)}\n")
    print(f"Expected: {expectation(finding.board)}\nGot:      {finding.got}")
    if held:
        print(f"\n{WHAT_IT_HELD}\n")
        print(textwrap.indent(held, "    "))
    if finding.printed:
        print(f"\nOn this board it printed:\n\n{finding.printed.rstrip()}")
    for note in notes:
        print(f"\n{note}")
    link = link_to(finding.board)
    print(f"\nStep through it: {link}" if link else f"\n{HOW_TO_SEE_IT}")


# ---- crates/sudoku-judge/python/command.py
# The command.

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
