#!/usr/bin/env python3
"""Draws the guide's diagrams into docs/pictures. With --check, fails if one is stale."""

import sys
from collections.abc import Callable, Sequence
from html import escape
from pathlib import Path

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
WHITE, GREY, BLUE, ORANGE, GREEN, RED = (
    "#fff",
    "#eceef2",
    "#cfe3ff",
    "#ffe0ae",
    "#c6efdd",
    "#ffc4c9",
)


class Picture:
    """An SVG with its own white ground, so that it reads on a dark page too."""

    def __init__(self, height: int) -> None:
        self.height = height
        self.parts: list[str] = []

    def text(self, x: float, y: float, text: str, size: float = 14, anchor: str = "middle") -> None:
        if text:
            place = f'x="{x:g}" y="{y + size * 0.35:g}" font-size="{size:g}" text-anchor="{anchor}"'
            self.parts.append(f"<text {place}>{escape(text)}</text>")

    def box(self, x: float, y: float, width: float, height: float, fill: str) -> None:
        stroke = 'stroke="#333" stroke-width="2"' if fill == "none" else 'stroke="#aab"'
        place = f'x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}"'
        self.parts.append(f'<rect {place} fill="{fill}" {stroke}/>')

    def strip(
        self, x: float, y: float, cells: Sequence[object], fills: Sequence[str], width: float = 26
    ) -> None:
        for n, (cell, fill) in enumerate(zip(cells, fills, strict=True)):
            self.box(x + n * width, y, width, 26, fill)
            self.text(x + (n + 0.5) * width, y + 13, str(cell), 13)

    def bits(self, x: float, y: float, label: str, value: int, fill: str = BLUE) -> None:
        self.text(x - 10, y + 13, label, anchor="end")
        bits = f"{value:09b}"
        self.strip(x, y, bits, [fill if bit == "1" else WHITE for bit in bits], 22)

    def board(
        self,
        x: float,
        title: str,
        text: Callable[[int, int], object],
        fill: Callable[[int, int], str],
        box: tuple[int, int] = (3, 3),
    ) -> None:
        side = box[0] * box[1]
        size, y = 216 / side, 44
        self.text(x + 108, 24, title, 15)
        for r in range(side):
            for c in range(side):
                self.box(x + c * size, y + r * size, size, size, fill(r, c))
                self.text(x + (c + 0.5) * size, y + (r + 0.5) * size, str(text(r, c)).strip("."))
        for r in range(0, side, box[0]):
            for c in range(0, side, box[1]):
                self.box(x + c * size, y + r * size, box[1] * size, box[0] * size, "none")

    def svg(self) -> str:
        size = f'width="780" height="{self.height}"'
        head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 780 {self.height}"'
        ground = f'<rect {size} rx="8" fill="#fff"/>'
        return "\n".join(
            [f'{head} font-family="sans-serif" fill="#222">', ground, *self.parts, "</svg>\n"]
        )


def box_of(r: int, c: int) -> int:
    return r // 3 * 3 + c // 3


def shade(wanted: bool, fill: str) -> str:
    return fill if wanted else WHITE


def peers() -> Picture:
    picture = Picture(280)

    def sees(r: int, c: int) -> bool:
        return r == 4 or c == 6 or box_of(r, c) == 5

    def mark(r: int, c: int) -> str:
        return "●" if (r, c) == (4, 6) else "p" if sees(r, c) else ""

    def dead_end(r: int, c: int) -> object:
        return {(0, 8): "?", (4, 8): 9}.get((r, c), c + 1 if r == 0 else "")

    picture.board(30, "A puzzle", lambda r, c: PUZZLE[r * 9 + c], lambda r, c: WHITE)
    picture.board(282, "r5c7 and its 20 peers", mark, lambda r, c: shade(sees(r, c), BLUE))
    picture.board(
        534, "Valid, but nothing fits r1c9", dead_end, lambda r, c: shade((r, c) == (0, 8), RED)
    )
    return picture


def three_passes() -> Picture:
    picture = Picture(280)
    picture.board(
        30, "Pass 1: row 5", lambda r, c: c + 1 if r == 4 else "", lambda r, c: shade(r == 4, BLUE)
    )
    picture.board(
        282,
        "Pass 2: column 7",
        lambda r, c: r + 1 if c == 6 else "",
        lambda r, c: shade(c == 6, ORANGE),
    )
    picture.board(
        534,
        "Pass 3: box 6",
        lambda r, c: r % 3 * 3 + c % 3 + 1 if box_of(r, c) == 5 else "",
        lambda r, c: shade(box_of(r, c) == 5, GREEN),
    )
    return picture


def insert() -> Picture:
    picture = Picture(190)
    picture.text(30, 24, "rows[r].add(digit), with hash sets", 15, "start")
    picture.strip(
        30,
        44,
        ["hash r", "probe the map", "make a set?", "hash the digit", "probe the set", "grow it?"],
        [ORANGE, BLUE, RED] * 2,
        120,
    )
    picture.text(210 + 120, 86, "allocates on first insert", 12)
    picture.text(690, 86, "allocates, rehashes", 12)
    picture.text(30, 122, "seen[d] = true, with an array", 15, "start")
    picture.strip(30, 142, ["store a byte"], [GREEN], 120)
    return picture


def box_index() -> Picture:
    picture = Picture(280)

    def by(number: Callable[[int, int], int]) -> Callable[[int, int], str]:
        return lambda r, c: [BLUE, ORANGE, GREEN][number(r, c)]

    picture.board(20, "(r / 3) * 3", lambda r, c: r // 3 * 3, by(lambda r, c: r // 3))
    picture.text(259, 152, "+", 26)
    picture.board(282, "c / 3", lambda r, c: c // 3, by(lambda r, c: c // 3))
    picture.text(521, 152, "=", 26)
    picture.board(544, "the box index", box_of, lambda r, c: shade(box_of(r, c) % 2 == 0, GREY))
    return picture


def masks() -> Picture:
    picture = Picture(190)
    for x, title, digit in [(160, "A 7 comes: it is new", 7), (550, "A 3 comes: it repeats", 3)]:
        bit, mask = 1 << (digit - 1), 0b000010100
        picture.text(x + 99, 20, title, 15)
        for n in range(9):
            picture.text(x + 11 + 22 * n, 44, str(9 - n), 11)
        picture.bits(x, 54, "mask of 3 and 5", mask)
        picture.bits(x, 84, f"bit of {digit}", bit, ORANGE)
        picture.bits(x, 118, "test: mask & bit", mask & bit, RED)
        if not mask & bit:
            picture.bits(x, 148, "set: mask | bit", mask | bit, GREEN)
    return picture


def sum_and_or() -> Picture:
    picture = Picture(250)
    for x, title, digits in [
        (130, "5, blank, 3, 7: equal", [5, 0, 3, 7]),
        (520, "5, blank, 3, 5: the sum carries", [5, 0, 3, 5]),
    ]:
        bits = [(1 << digit) >> 1 for digit in digits]
        picture.text(x + 99, 22, title, 15)
        for n, (digit, bit) in enumerate(zip(digits, bits, strict=True)):
            picture.bits(x, 44 + 28 * n, str(digit or "blank"), bit)
        total, either = sum(bits), sum(set(bits))
        picture.bits(x, 172, f"sum = {total}", total, GREEN if total == either else RED)
        picture.bits(x, 202, f"OR = {either}", either, GREEN if total == either else RED)
    return picture


def lane_per_cell() -> Picture:
    picture = Picture(290)
    picture.text(
        30, 22, "Cell n is in lane n % 16. Shades show a cell's place in its triple.", 15, "start"
    )
    shades = [BLUE, ORANGE, GREEN]
    for v in range(3):
        cells = range(16 * v, 16 * v + 16)
        picture.text(160, 57 + 28 * v, f"vector {'abc'[v]}", anchor="end")
        picture.strip(170, 44 + 28 * v, cells, [shades[cell % 3] for cell in cells], 36)
    for k, label in enumerate(["first", "second, slid by 1", "third, slid by 2"]):
        starts = [next(n for n in range(0, 48, 3) if n % 16 == lane) for lane in range(16)]
        picture.text(160, 165 + 28 * k, label, anchor="end")
        picture.strip(170, 152 + 28 * k, [start + k for start in starts], [shades[k]] * 16, 36)
    picture.text(458, 260, "Each lane now holds three neighbours, so two ORs make 16 triples.", 15)
    return picture


def lane_per_board() -> Picture:
    picture = Picture(230)
    shades = [BLUE, ORANGE, GREEN, RED]
    picture.text(215, 24, "In memory: a board after a board", 15)
    picture.text(620, 24, "Transposed: a lane per board", 15)
    for n, name in enumerate("ABCD"):
        picture.text(90, 61 + 30 * n, f"board {name}", anchor="end")
        picture.strip(
            100,
            48 + 30 * n,
            [f"{name}{cell}" for cell in range(4)] + ["…", f"{name}80"],
            [shades[n]] * 6,
            40,
        )
    picture.text(390, 108, "→", 30)
    for n, cell in enumerate([0, 1, 2, 3, 80]):
        picture.text(510, 61 + 30 * n, f"cells[{cell}]", anchor="end")
        picture.strip(
            520, 48 + 30 * n, [f"{name}{cell}" for name in "ABCD"] + ["…"], [*shades, WHITE], 44
        )
    picture.text(215, 190, "32 boards in all", 13)
    picture.text(630, 210, "81 vectors of 32 lanes", 13)
    return picture


def shrinking() -> Picture:
    picture = Picture(280)
    # Both are in "box" 1 if boxes are numbered r / 3 + c / 3.
    culprits = (3, 28)
    stages = [("Wrong on 32 clues", 81), ("Still wrong on fewer", 30), ("No cell can go", 0)]
    for n, (title, kept) in enumerate(stages):
        cells = ["2" if i in culprits else PUZZLE[i] if i < kept else "" for i in range(81)]
        rows = [cells[r * 9 : r * 9 + 9] for r in range(9)]
        picture.board(
            30 + 252 * n, title, lookup(rows), lambda r, c: shade(r * 9 + c in culprits, RED)
        )
    return picture


def lookup(rows: list[list[str]]) -> Callable[[int, int], str]:
    return lambda r, c: rows[r][c]


def follow_ups() -> Picture:
    picture = Picture(280)
    eights = [divmod(i, 9) for i, cell in enumerate(PUZZLE) if cell == "8"]

    def open_for_8(r: int, c: int) -> bool:
        sees = any(r == y or c == x or box_of(r, c) == box_of(y, x) for y, x in eights)
        return PUZZLE[r * 9 + c] == "." and not sees

    def places(r: int, c: int) -> str:
        return "?" if open_for_8(r, c) else PUZZLE[r * 9 + c]

    def right(r: int, c: int) -> int:
        return r // 2 * 2 + c // 3

    def wrong(r: int, c: int) -> int:
        return r // 3 * 3 + c // 2

    picture.board(
        30,
        "Where an 8 may still go",
        places,
        lambda r, c: BLUE if (r, c) in eights else shade(open_for_8(r, c), ORANGE),
    )
    picture.board(
        282,
        "6×6: (r / 2) * 2 + c / 3",
        right,
        lambda r, c: shade(right(r, c) in (0, 3, 4), GREEN),
        (2, 3),
    )
    picture.board(
        534,
        "Height and width swapped",
        wrong,
        lambda r, c: shade(wrong(r, c) % 2 == 0, RED),
        (2, 3),
    )
    return picture


def main() -> int:
    drawings = [peers, three_passes, insert, box_index, masks, sum_and_or]
    for draw in [*drawings, lane_per_cell, lane_per_board, shrinking, follow_ups]:
        path, svg = PICTURES / f"{draw.__name__.replace('_', '-')}.svg", draw().svg()
        if "--check" not in sys.argv:
            path.write_text(svg, encoding="utf-8")
        elif not path.exists() or path.read_text(encoding="utf-8") != svg:
            print(f"{path.name} is stale: run scripts/draw-pictures.py")
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
