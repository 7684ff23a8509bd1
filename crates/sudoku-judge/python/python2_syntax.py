"""Tells Python 2.7, which LeetCode calls "Python", from Python 3, and rewrites its syntax."""

from __future__ import annotations

import ast
import contextlib
import re
import warnings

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
