"""Runs a solution's file as LeetCode would, and calls its function."""

# ruff: noqa: S102 (running the learner's code, whatever it raises, is the job)

from __future__ import annotations
import __future__

import ast
import contextlib
import io
import linecache
import os
import re
import sys
import tokenize
import traceback
import types
from collections.abc import Callable
from typing import Any, NamedTuple

from picking import MODULE, CannotRun, meant, pick
from python2_meaning import NOT_IMITATED, OldMeaning, old_names
from python2_syntax import future_features, in_new_syntax, is_python_2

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
