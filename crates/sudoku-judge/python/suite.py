"""The boards to ask about."""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator
from itertools import combinations, product

from from_the_judge import EXAMPLE, FEW_FAULTS, SAME_TOTALS, SOLVED
from oracle import BOXES, COLUMNS, DIGITS, ROWS, UNITS, repeats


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
