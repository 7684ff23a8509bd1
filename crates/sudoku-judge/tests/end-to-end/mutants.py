"""Wrong solutions, each a short cut times the kinds of unit times the boards that it applies to.

Some of them are in fact right, since no board can fool them. So a mutant counts only once a
random search, which knows nothing of the judge's boards, has found one that it gets wrong.
"""

import random
from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations, product
from math import prod
from typing import NamedTuple

RIGHT = "len(set(digits)) == len(digits)"


def total(test: str) -> str:
    return f"({test} if len(digits) == 9 else {RIGHT})"


def only_units(test: str) -> str:
    return f"not ({test}) or {RIGHT}"


# Each is the test of one unit, which has a `number` and holds these `digits`. None rejects a valid unit.
SHORT_CUTS = {
    "no check": "True",
    "a count of exactly two": "all(digits.count(d) != 2 for d in digits)",
    "a count of two or three": "all(digits.count(d) not in (2, 3) for d in digits)",
    "a count above two": "all(digits.count(d) <= 2 for d in digits)",
    "an even count": "all(digits.count(d) % 2 for d in digits)",
    "one repeat allowed": "len(set(digits)) >= len(digits) - 1",
    "neighbours only": "all(a != b for a, b in zip(digits, digits[1:]))",
    "not the last digit": "len(set(digits[:-1])) == len(digits[:-1])",
    "not in a full unit": total("True"),
    "only in a full unit": f"len(digits) < 9 or {RIGHT}",
    "the sum": total("sum(digits) == 45"),
    "the product": total("prod(digits) == 362880"),
    "the XOR": total("sum(sum(d >> k & 1 for d in digits) % 2 << k for k in range(4)) == 1"),
    "the sum and the squares": total("sum(digits) == 45 and sum(d * d for d in digits) == 285"),
    "the sum and the ends": total("sum(digits) == 45 and 1 in digits and 9 in digits"),
    "no ones": "all(digits.count(d) == 1 for d in digits if d != 1)",
    "no nines": "all(digits.count(d) == 1 for d in digits if d != 9)",
    "the first unit": only_units("number == 0"),
    "the first three units": only_units("number < 3"),
    "the first seven units": only_units("number < 7"),
    "every third unit": only_units("number % 3 == 0"),
    "every other unit": only_units("number % 2 == 0"),
    "the diagonal": only_units("number in (0, 4, 8)"),
    "the other diagonal": only_units("number in (2, 4, 6)"),
    "not the first unit": only_units("number != 0"),
    "not the middle unit": only_units("number != 4"),
    "not the last unit": only_units("number != 8"),
}
ROWS, COLUMNS, BOXES = "rows", "columns", "boxes"
KINDS = [kinds for count in (1, 2, 3) for kinds in combinations((ROWS, COLUMNS, BOXES), count)]
# The numbers of clues with which it takes the short cut.
SCOPES = [
    range(82),
    range(17),
    range(17, 41),
    range(41, 72),
    range(72, 81),
    range(80, 81),
    range(81, 82),
]

SOURCE = """\
class Solution:
    def isValidSudoku(self, board):
        clues = sum(cell != "." for row in board for cell in row)
        boxes = [[board[b // 3 * 3 + i // 3][b % 3 * 3 + i % 3] for i in range(9)] for b in range(9)]
        for kind, units in ("rows", board), ("columns", zip(*board)), ("boxes", boxes):
            for number, cells in enumerate(units):
                digits = [int(cell) for cell in cells if cell != "."]
                if kind in {kinds} and clues in {scope}:
                    if not ({test}):
                        return False
                elif len(set(digits)) != len(digits):
                    return False
        return True
"""

UNITS = [
    *((ROWS, n, [9 * n + i for i in range(9)]) for n in range(9)),
    *((COLUMNS, n, [9 * i + n for i in range(9)]) for n in range(9)),
    *(
        (BOXES, n, [n // 3 * 27 + n % 3 * 3 + i // 3 * 9 + i % 3 for i in range(9)])
        for n in range(9)
    ),
]


class Mutant(NamedTuple):
    short_cut: str
    kinds: tuple[str, ...]
    scope: range

    def source(self) -> str:
        return SOURCE.format(kinds=self.kinds, scope=self.scope, test=SHORT_CUTS[self.short_cut])

    def accepts(self, board: str) -> bool:
        names = {"prod": prod}
        exec(self.source(), names)  # noqa: S102
        solution: Callable[..., object] = names["Solution"]
        rows = [list(board[start : start + 9]) for start in range(0, 81, 9)]
        return bool(solution().isValidSudoku(rows))  # type: ignore[attr-defined]


MUTANTS = [Mutant(*choice) for choice in product(SHORT_CUTS, KINDS, SCOPES)]


def faults(board: str) -> list[tuple[str, int, list[int]]]:
    """The kind, the number and the digits of each unit with a repeat."""
    found = []
    for kind, number, cells in UNITS:
        digits = [board[cell] for cell in cells if board[cell] != "."]
        if len(set(digits)) < len(digits):
            found.append((kind, number, list(map(int, digits))))
    return found


@cache
def as_function(short_cut: str) -> Callable[[int, list[int]], bool]:
    source = f"lambda number, digits: {SHORT_CUTS[short_cut]}"
    test: Callable[[int, list[int]], bool] = eval(source, {"prod": prod})
    return test


def fooled_by(boards: Iterator[str]) -> dict[Mutant, str]:
    """For each mutant that accepts an invalid one of these boards, that board."""
    # Running every mutant on every board would take hours. But a mutant accepts a board exactly
    # if the short cut applies to all of its faulty units, and misses each.
    examples: dict[tuple[str, frozenset[str], int], str] = {}
    for board in boards:
        units = faults(board)
        kinds, clues = frozenset(kind for kind, _, _ in units), 81 - board.count(".")
        for short_cut in SHORT_CUTS if units else []:
            key, test = (short_cut, kinds, clues), as_function(short_cut)
            if key not in examples and all(test(number, digits) for _, number, digits in units):
                examples[key] = board
    fooled = {}
    for (short_cut, kinds, clues), board in examples.items():
        for applies_to, scope in product(KINDS, SCOPES):
            if kinds <= set(applies_to) and clues in scope:
                fooled[Mutant(short_cut, applies_to, scope)] = board
    assert all(mutant.accepts(board) for mutant, board in fooled.items())
    return fooled


def trade(grid: list[str], rng: random.Random, first: int, second: int) -> None:
    """Swaps cells between two rows, so that both still hold every digit."""
    a, b = grid[9 * first : 9 * first + 9], grid[9 * second : 9 * second + 9]
    start = column = rng.randrange(9)
    while True:
        grid[9 * first + column], grid[9 * second + column] = b[column], a[column]
        column = a.index(b[column])
        if column == start:
            return


def transposed(grid: list[str]) -> list[str]:
    return [grid[cell % 9 * 9 + cell // 9] for cell in range(81)]


def solved(rng: random.Random) -> list[str]:
    """A random solved grid, by backtracking."""
    grid = ["."] * 81

    def fill(cell: int) -> bool:
        if cell == 81:
            return True
        taken = {grid[other] for _, _, cells in UNITS if cell in cells for other in cells}
        for digit in rng.sample("123456789", 9):
            grid[cell] = digit
            if digit not in taken and fill(cell + 1):
                return True
        grid[cell] = "."
        return False

    fill(0)
    return grid


def damaged(grid: list[str], rng: random.Random) -> list[str]:
    """The grid after a few slips of one sort. Most sorts leave some kinds of unit valid."""
    sort, band = rng.randrange(4), 3 * rng.randrange(3)
    for _ in range(rng.choice([1, 1, 2, 2, 3, 5, 9])):
        if sort == 0:  # Only rows suffer.
            column = rng.randrange(9)
            a, b = (9 * (band + r) + column for r in rng.sample(range(3), 2))
            grid[a], grid[b] = grid[b], grid[a]
        elif sort == 1:  # Only boxes do.
            trade(grid, rng, *rng.sample(range(9), 2))
            grid = transposed(grid)
        elif sort == 2:
            a, b = rng.sample(rng.choice(UNITS)[2], 2)
            grid[a], grid[b] = grid[b], grid[a]
        else:
            grid[rng.choice(UNITS[band][2])] = rng.choice("123456789")
    return transposed(grid) if rng.randrange(2) else grid


def search(count: int, seed: int) -> Iterator[str]:
    """Random boards with few faults, from complete to sparse."""
    rng = random.Random(seed)
    grids = [solved(rng) for _ in range(100)]
    for _ in range(count):
        labels = dict(zip("123456789", rng.sample("123456789", 9), strict=True))
        grid = damaged([labels[digit] for digit in rng.choice(grids)], rng)
        yield "".join(grid)
        spared = rng.choice(UNITS)[2] if rng.randrange(2) else []
        for cell in rng.sample(range(81), rng.choice([1, 1, 5, 9, 25, 55, 72])):
            grid[cell] = grid[cell] if cell in spared else "."
        yield "".join(grid)
