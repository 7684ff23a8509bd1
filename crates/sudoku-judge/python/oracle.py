"""The right answer. A board is 81 characters in reading order, with dots for blanks."""

from __future__ import annotations

from collections.abc import Iterator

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
