"""Runs code that was written for Python 2.7 on Python 3, as far as this problem needs."""

import ast
import functools
from collections.abc import Callable
from typing import Any


def divide(a: Any, b: Any) -> Any:
    return a // b if isinstance(a, int) and isinstance(b, int) else a / b


def as_list(function: Callable[..., Any]) -> Callable[..., list[Any]]:
    return lambda *arguments: list(function(*arguments))


NAMES: dict[str, Any] = {
    "judge_divide": divide,
    "xrange": range,
    "long": int,
    "unicode": str,
    "basestring": str,
    "unichr": chr,
    "reduce": functools.reduce,
    **{function.__name__: as_list(function) for function in (range, map, filter, zip)},
}
METHODS = {
    "has_key": "__contains__",
    "iteritems": "items",
    "iterkeys": "keys",
    "itervalues": "values",
}


class Rules(ast.NodeTransformer):
    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        if not isinstance(node.op, ast.Div):
            return node
        call = ast.Call(ast.Name("judge_divide", ast.Load()), [node.left, node.right], [])
        return ast.fix_missing_locations(ast.copy_location(call, node))

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        if isinstance(node.op, ast.Div):
            node.op = ast.FloorDiv()
        return self.generic_visit(node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        node.attr = METHODS.get(node.attr, node.attr)
        return self.generic_visit(node)
