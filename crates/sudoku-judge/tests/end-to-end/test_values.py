"""The shortened text of a value reads back as that value."""

import ast
import random
import re
import sys
import unittest
from collections import Counter, defaultdict, deque
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

sys.path.append(str(Path(__file__).resolve().parents[2] / "python"))

from values import Writer
from variables import CUT, laid_out, written

SCALARS = [0, 0, 1, 9, 260, 1 << 40 | 8, -1, False, True, None, ".", ".", "", "5", "a  b", 1 / 3]
TOKEN = r"'[^']*'|[\w.-]+|\S"


class SameAs(NamedTuple):
    key: Any


def resolved(entries: dict[Any, Any]) -> dict[Any, Any]:
    return {key: entries[it.key] if isinstance(it, SameAs) else it for key, it in entries.items()}


class Reader:
    """Reads a value's text as docs/practice/README.md explains it."""

    def __init__(self, text: str) -> None:
        self.tokens = deque(re.findall(TOKEN, text))

    def take(self, *words: str) -> bool:
        is_there = tuple(islice(self.tokens, len(words))) == words
        for _ in words if is_there else []:
            self.tokens.popleft()
        return is_there

    def values(self, end: str) -> list[Any]:
        values = []
        while not self.take(end):
            values.append(self.value())
            self.take(",")
        return values

    def value(self) -> Any:
        token = self.tokens.popleft()
        if token == "the":
            assert self.take("same") and self.tokens.popleft() and self.take("as", "[")
            return SameAs(*self.values("]"))
        if token in "[{":
            return self.sequence() if token == "[" else self.braces()
        if token == "(":
            return tuple(self.values(")"))
        if self.take("("):
            inside = self.values(")")
            if token == "bits":
                return sum(1 << at for at in inside)
            if token == "defaultdict":
                return defaultdict(set, *inside)
            return {"set": set, "deque": deque, "Counter": Counter}[token](*inside)
        return ast.literal_eval(token)

    def sequence(self) -> list[Any]:
        entries: dict[int, Any] = {}
        while not self.take("]"):
            if self.take("all"):
                count = int(self.tokens.popleft())
                assert self.take("others") or self.take("are")
                entries = dict.fromkeys(range(len(entries) + count), self.value()) | entries
            elif self.tokens[1] == "times":
                count, *_ = (self.tokens.popleft() for _ in range(6))
                entries = dict(enumerate([self.value()] * int(count)))
            elif self.tokens[1] == ":":
                at = int(self.tokens.popleft())
                self.take(":")
                entries[at] = self.value()
            else:
                entries[len(entries)] = self.value()
            self.take(",")
        return [value for _, value in sorted(resolved(entries).items())]

    def braces(self) -> Any:
        entries, members = dict[Any, Any](), set()
        while not self.take("}"):
            keys = self.values(")") if self.take("each", "of", "(") else [self.value()]
            if self.take(":"):
                entries |= dict.fromkeys(keys, self.value())
            else:
                members.update(keys)
            self.take(",")
        return members or resolved(entries)


def any_value(rng: random.Random, depth: int) -> Any:
    if depth == 0 or rng.random() < 0.2:
        return rng.choice(SCALARS)
    usual, length = rng.getrandbits(8), rng.choice([0, 1, 2, 5, 9])
    # Most entries are equal, as in a solution's tables.
    seeds = [usual if rng.random() < 0.7 else rng.getrandbits(8) for _ in range(length)]
    items = [any_value(random.Random(seed), depth - 1) for seed in seeds]
    keys = [rng.choice([at, str(at), (at, "5")]) for at in range(length)]
    pairs = list(zip(keys, items, strict=True))
    shared = [items[:1] * length, items + items[:1]]
    tables = [dict(pairs), defaultdict(set, pairs), Counter(keys), set(keys)]
    return rng.choice([items, items, tuple(items), deque(items), *shared, *tables])


def with_types(value: Any) -> Any:
    """For a comparison in which 0 is not False."""
    if isinstance(value, dict):
        return type(value), {key: with_types(it) for key, it in value.items()}
    if isinstance(value, (list, tuple, deque)):
        return type(value), [with_types(it) for it in value]
    return type(value), value


class Values(unittest.TestCase):
    def test_shortened_text_reads_back(self) -> None:
        rng, shortened = random.Random(36), 0
        for _ in range(3000):
            value = any_value(rng, 3)
            text = Writer(is_mask=rng.random() < 0.3).value(value)
            self.assertEqual(with_types(Reader(text).value()), with_types(value), text)
            shortened += bool(re.search("all \\d|each of|times the", text))
        self.assertGreater(shortened, 500)

    def test_what_has_no_room_is_said_to_be_left_out(self) -> None:
        ring: list[Any] = [1]
        ring.append(ring)
        for value in ring, list(range(500)), [0] * 9999, 7**9999, "5" * 999:
            self.assertIn("left out>", written({"it": value}, set())["it"])
        lines = laid_out(written({f"v{n}": list(range(50 + n)) for n in range(9)}, set()), 4)
        self.assertTrue(lines[0].endswith(CUT))
        self.assertEqual(lines[3:], ["<6 more lines are left out>"])
