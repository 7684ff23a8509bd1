"""Gives a program the meaning that it has in Python 2.7, as far as this problem needs."""

from __future__ import annotations

import ast
import builtins
import functools
import itertools
import math
import re
import sys
from collections.abc import Callable, ItemsView, Iterable, KeysView, ValuesView
from typing import Any

from python2_syntax import future_features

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
