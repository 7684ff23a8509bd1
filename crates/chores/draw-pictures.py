#!/usr/bin/env python3
"""Draws the guide's diagrams into docs/pictures. With --check, fails if one is stale."""

import sys
from collections.abc import Callable, Sequence
from html import escape
from pathlib import Path

PICTURES = Path(__file__).resolve().parents[2] / "docs" / "pictures"
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
WHITE, GREY, BLUE, ORANGE, GREEN, RED = (
    "#fff",
    "#eceef2",
    "#cfe3ff",
    "#ffe0ae",
    "#c6efdd",
    "#ffc4c9",
)
# On a phone a picture is about 350 px wide, where text of this size is 11 px.
WIDTH, TEXT = 440, 14
# A panel is a board under a title. Two fit side by side, and a third goes below them.
BOARD, PANEL = 198, 240
LEFT, RIGHT, ALONE, BELOW = (8, 0), (234, 0), (121, 0), (121, PANEL)


class Picture:
    """An SVG with its own white ground, so that it reads on a dark page too."""

    def __init__(self, height: int) -> None:
        self.height = height
        self.parts: list[str] = []

    def text(
        self, x: float, y: float, text: str, size: float = TEXT, anchor: str = "middle"
    ) -> None:
        if text:
            place = f'x="{x:g}" y="{y + size * 0.35:g}" font-size="{size:g}" text-anchor="{anchor}"'
            self.parts.append(f"<text {place}>{escape(text)}</text>")

    def title(self, y: float, text: str) -> None:
        self.text(WIDTH / 2, y, text, 15)

    def label(self, x: float, y: float, text: str) -> None:
        """Names the strip that starts at (x, y)."""
        self.text(x - 8, y + 13, text, anchor="end")

    def box(self, x: float, y: float, width: float, height: float, fill: str) -> None:
        stroke = 'stroke="#333" stroke-width="2"' if fill == "none" else 'stroke="#aab"'
        place = f'x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}"'
        self.parts.append(f'<rect {place} fill="{fill}" {stroke}/>')

    def strip(
        self, x: float, y: float, cells: Sequence[object], fills: Sequence[str], width: float = 26
    ) -> None:
        for n, (cell, fill) in enumerate(zip(cells, fills, strict=True)):
            self.box(x + n * width, y, width, 26, fill)
            self.text(x + (n + 0.5) * width, y + 13, str(cell))

    def bits(self, y: float, label: str, value: int, fill: str = BLUE) -> None:
        self.label(150, y, label)
        bits = f"{value:09b}"
        self.strip(150, y, bits, [fill if bit == "1" else WHITE for bit in bits])

    def board(
        self,
        panel: tuple[int, int],
        title: str,
        text: Callable[[int, int], object],
        fill: Callable[[int, int], str],
        box: tuple[int, int] = (3, 3),
    ) -> None:
        side = box[0] * box[1]
        size, x, y = BOARD / side, panel[0], panel[1] + 34
        self.text(x + BOARD / 2, y - 15, title)
        for r in range(side):
            for c in range(side):
                self.box(x + c * size, y + r * size, size, size, fill(r, c))
                self.text(x + (c + 0.5) * size, y + (r + 0.5) * size, str(text(r, c)).strip("."))
        for r in range(0, side, box[0]):
            for c in range(0, side, box[1]):
                self.box(x + c * size, y + r * size, box[1] * size, box[0] * size, "none")

    def svg(self) -> str:
        size = f'width="{WIDTH}" height="{self.height}"'
        head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {WIDTH} {self.height}"'
        ground = f'<rect {size} rx="8" fill="#fff"/>'
        return "\n".join(
            [f'{head} font-family="sans-serif" fill="#222">', ground, *self.parts, "</svg>\n"]
        )


def box_of(r: int, c: int) -> int:
    return r // 3 * 3 + c // 3


def shade(wanted: bool, fill: str) -> str:
    return fill if wanted else WHITE


def peers() -> Picture:
    picture = Picture(2 * PANEL)

    def sees(r: int, c: int) -> bool:
        return r == 4 or c == 6 or box_of(r, c) == 5

    def mark(r: int, c: int) -> str:
        return "●" if (r, c) == (4, 6) else "p" if sees(r, c) else ""

    def dead_end(r: int, c: int) -> object:
        return {(0, 8): "?", (4, 8): 9}.get((r, c), c + 1 if r == 0 else "")

    picture.board(LEFT, "A puzzle", lambda r, c: PUZZLE[r * 9 + c], lambda r, c: WHITE)
    picture.board(RIGHT, "r5c7 and its 20 peers", mark, lambda r, c: shade(sees(r, c), BLUE))
    picture.board(
        BELOW, "Valid, but nothing fits r1c9", dead_end, lambda r, c: shade((r, c) == (0, 8), RED)
    )
    return picture


def three_passes() -> Picture:
    picture = Picture(2 * PANEL)
    picture.board(
        LEFT,
        "Pass 1: row 5",
        lambda r, c: c + 1 if r == 4 else "",
        lambda r, c: shade(r == 4, BLUE),
    )
    picture.board(
        RIGHT,
        "Pass 2: column 7",
        lambda r, c: r + 1 if c == 6 else "",
        lambda r, c: shade(c == 6, ORANGE),
    )
    picture.board(
        BELOW,
        "Pass 3: box 6",
        lambda r, c: r % 3 * 3 + c % 3 + 1 if box_of(r, c) == 5 else "",
        lambda r, c: shade(box_of(r, c) == 5, GREEN),
    )
    return picture


def insert() -> Picture:
    picture = Picture(270)
    picture.title(20, "rows[r].add(digit), with sets in maps")
    steps = [
        ("hash r", ORANGE, ""),
        ("probe the map", BLUE, ""),
        ("make a set?", RED, "allocates"),
        ("hash the digit", ORANGE, ""),
        ("probe the set", BLUE, ""),
        ("grow the set?", RED, "allocates"),
    ]
    for n, (step, fill, cost) in enumerate(steps):
        picture.strip(140, 38 + 26 * n, [step], [fill], 160)
        picture.text(308, 51 + 26 * n, cost, anchor="start")
    picture.title(216, "seen[d] = true, with an array")
    picture.strip(140, 234, ["store a byte"], [GREEN], 160)
    return picture


def box_index() -> Picture:
    picture = Picture(2 * PANEL)

    def by(number: Callable[[int, int], int]) -> Callable[[int, int], str]:
        return lambda r, c: [BLUE, ORANGE, GREEN][number(r, c)]

    picture.board(LEFT, "(r / 3) * 3", lambda r, c: r // 3 * 3, by(lambda r, c: r // 3))
    picture.text(WIDTH / 2, 133, "+", 24)
    picture.board(RIGHT, "c / 3", lambda r, c: c // 3, by(lambda r, c: c // 3))
    picture.text(100, PANEL + 133, "=", 24)
    picture.board(BELOW, "the box index", box_of, lambda r, c: shade(box_of(r, c) % 2 == 0, GREY))
    return picture


def masks() -> Picture:
    picture = Picture(348)
    for y, title, digit in [(0, "A 7 comes: it is new", 7), (190, "A 3 comes: it repeats", 3)]:
        bit, mask = 1 << (digit - 1), 0b000010100
        picture.title(y + 20, title)
        picture.label(150, y + 32, "digit")
        for n in range(9):
            picture.text(163 + 26 * n, y + 45, str(9 - n))
        picture.bits(y + 56, "mask of 3 and 5", mask)
        picture.bits(y + 86, f"bit of {digit}", bit, ORANGE)
        picture.bits(y + 120, "test: mask & bit", mask & bit, RED)
        if not mask & bit:
            picture.bits(y + 150, "set: mask | bit", mask | bit, GREEN)
    return picture


def sum_and_or() -> Picture:
    picture = Picture(444)
    for y, title, digits in [
        (0, "No repeat: the sum equals the OR", [5, 0, 3, 7]),
        (220, "5 repeats: the sum is larger", [5, 0, 3, 5]),
    ]:
        bits = [(1 << digit) >> 1 for digit in digits]
        picture.title(y + 22, title)
        for n, (digit, bit) in enumerate(zip(digits, bits, strict=True)):
            picture.bits(y + 40 + 26 * n, str(digit or "blank"), bit)
        total, either = sum(bits), sum(set(bits))
        picture.bits(y + 154, f"sum = {total}", total, GREEN if total == either else RED)
        picture.bits(y + 180, f"OR = {either}", either, GREEN if total == either else RED)
    return picture


def lane_per_unit() -> Picture:
    picture = Picture(196)
    for k, (kind, fill) in enumerate([("rows", BLUE), ("columns", ORANGE), ("boxes", GREEN)]):
        x = 66 + 124 * k
        picture.text(x + 60, 20, f"9 {kind}")
        picture.strip(x, 34, [9 * k, "…", 9 * k + 8], [WHITE] * 3, 40)
        for y, step in [(68, 0), (96, 1), (142, 8)]:
            ends = [
                [(0, step), (8, step)],
                [(step, 0), (step, 8)],
                [(step // 3, step % 3), (6 + step // 3, 6 + step % 3)],
            ][k]
            first, last = (f"r{r + 1}c{c + 1}" for r, c in ends)
            picture.strip(x, y, [first, "…", last], [fill] * 3, 40)
        picture.text(x + 60, 131, "⋮")
    for y, label in [(34, "lane"), (68, "step 0"), (96, "step 1"), (142, "step 8")]:
        picture.label(66, y, label)
    picture.text(WIDTH / 2, 183, "Each step reads 27 cells at once")
    return picture


def lanes(
    picture: Picture, y: float, label: str, cells: Sequence[str], fill: str, repeat: int = -1
) -> None:
    """The nine lanes of a row, each shown as the digits whose bits it has."""
    fills = [RED if n == repeat else shade(cell != ".", fill) for n, cell in enumerate(cells)]
    picture.label(104, y, label)
    picture.strip(104, y, [cell.strip(".") for cell in cells], fills, 36)
    for triple in range(3):
        picture.box(104 + 108 * triple, y, 108, 26, "none")


def row_bits() -> Picture:
    picture = Picture(186)
    row = [5, 3, 0, 0, 7, 0, 0, 0, 0, 6, 0, 0, 1, 9, 5, 0]
    picture.title(20, "One shuffle looks up all the bits")
    for y, label, cells, fill in [
        (38, "cells", row, GREEN),
        (88, "1 to 5", [1 << (d - 1) if 1 <= d <= 5 else 0 for d in row], BLUE),
        (118, "6 to 9", [1 << (d - 6) if d >= 6 else 0 for d in row], ORANGE),
    ]:
        fills = [GREY if n >= 9 else shade(cell > 0, fill) for n, cell in enumerate(cells)]
        picture.label(66, y, label)
        picture.strip(66, y, cells, fills, 23)
    picture.text(170, 76, "↓")
    picture.text(170, 164, "the row")
    picture.text(354, 164, "ignored at the end")
    return picture


def row_columns() -> Picture:
    picture = Picture(190)
    picture.title(20, "A 3 is already in its column")
    lanes(picture, 38, "columns", ["56", "3", ".", "1", "79", "5", ".", ".", "."], BLUE)
    lanes(picture, 72, "bits", ".38....6.", GREEN)
    lanes(picture, 106, "AND", ".3.......", GREEN, repeat=1)
    picture.text(WIDTH / 2, 152, "A lane is drawn as the digits whose bits it has,")
    picture.text(WIDTH / 2, 172, "with both planes in one")
    return picture


def row_boxes() -> Picture:
    picture = Picture(440)
    picture.title(20, "A 4 is twice in its triple")
    lanes(picture, 38, "bits", "53..7.44.", GREEN)
    lanes(picture, 72, "next", "3.57..4.4", GREEN)
    lanes(picture, 106, "AND", "......4..", GREEN, repeat=6)
    picture.title(162, "Each lane collects its whole triple")
    lanes(picture, 180, "bits", "53..7....", GREEN)
    lanes(picture, 214, "next", "3.57.....", GREEN)
    lanes(picture, 248, "next of next", ".53..7...", GREEN)
    lanes(picture, 282, "OR: triples", ["35"] * 3 + ["7"] * 3 + ["."] * 3, BLUE)
    picture.title(338, "In the row below, a 5 is already in its box")
    lanes(picture, 356, "bits", "6.519....", GREEN)
    lanes(picture, 390, "AND", "..5......", GREEN, repeat=2)
    return picture


def row_rows() -> Picture:
    picture = Picture(186)
    picture.title(20, "A 5 is in the next triple too")
    lanes(picture, 38, "triples", ["35"] * 3 + ["7"] * 3 + ["5"] * 3, BLUE)
    lanes(picture, 72, "next triple", ["7"] * 3 + ["5"] * 3 + ["35"] * 3, BLUE)
    lanes(picture, 106, "bits", "53..7..5.", GREEN)
    lanes(picture, 140, "AND", ".......5.", GREEN, repeat=7)
    return picture


def three_by_three() -> Picture:
    picture = Picture(192)
    picture.label(80, 12, "cells")
    picture.label(80, 68, "triples")
    picture.label(80, 124, "unit")
    for n, triple in enumerate(["53 ", " 7 ", "9 5"]):
        x = 80 + 118 * n
        picture.strip(x, 12, triple, [shade(cell == "5", RED) for cell in triple], 36)
        picture.text(x + 54, 53, "↓")
        picture.strip(x, 68, [", ".join(sorted(triple.replace(" ", "")))], [BLUE], 108)
        picture.text(x + 54, 109, "↓")
    picture.strip(80, 124, ["5 is in two of the three: a repeat"], [RED], 344)
    picture.text(WIDTH / 2, 172, "Each round does this for the whole board at once")
    return picture


def lane_per_board() -> Picture:
    picture = Picture(346)
    shades = [BLUE, ORANGE, GREEN, RED]
    picture.title(20, "In memory: 32 boards, one after another")
    for n, name in enumerate("ABCD"):
        cells = [f"{name}{cell}" for cell in range(4)] + ["…", f"{name}80"]
        picture.label(120, 38 + 28 * n, f"board {name}")
        picture.strip(120, 38 + 28 * n, cells, [shades[n]] * 6, 40)
    picture.title(178, "Transposed: 81 vectors, with a lane per board")
    for n, cell in enumerate([0, 1, 2, 3, 80]):
        lanes = [f"{name}{cell}" for name in "ABCD"] + ["…"]
        picture.label(120, 196 + 28 * n, f"cells[{cell}]")
        picture.strip(120, 196 + 28 * n, lanes, [*shades, WHITE], 48)
    return picture


def two_to_a_byte() -> Picture:
    picture = Picture(196)
    picture.title(20, "One cell of two boards")
    for y, label, value, fills in [
        (38, "a 5 in board A", 5, [WHITE] * 4 + [BLUE] * 4),
        (68, "a 9 in board B", 9, [WHITE] * 4 + [ORANGE] * 4),
        (112, "A | B << 4", 5 | 9 << 4, [ORANGE] * 4 + [BLUE] * 4),
    ]:
        picture.label(160, y, label)
        picture.strip(160, y, f"{value:08b}", fills)
    picture.text(WIDTH / 2, 168, "64 lanes now carry 128 boards through the transpose")
    return picture


def low_four_bits() -> Picture:
    picture = Picture(206)
    picture.title(20, "A shuffle reads the low four bits")
    marks = {"5": BLUE, "0": ORANGE, ".": GREEN}
    for row, (character, fill) in enumerate(marks.items()):
        y = 38 + 30 * row
        picture.label(110, y, f"'{character}'")
        picture.strip(110, y, f"{ord(character):08b}", [GREY] * 4 + [fill] * 4)
        picture.text(328, y + 13, f"entry {ord(character) % 16}", anchor="start")
    fill_of_entry = {ord(character) % 16: fill for character, fill in marks.items()}
    fills = [fill_of_entry.get(entry, WHITE) for entry in range(16)]
    for entry in range(16):
        picture.text(60 + (entry + 0.5) * 22.5, 152, str(entry), 13)
    picture.label(60, 164, "bit")
    picture.strip(60, 164, [0, 1, 2, 4, 8, 16] + [0] * 10, fills, 22.5)
    return picture


def shrinking() -> Picture:
    picture = Picture(2 * PANEL)
    # Both are in "box" 1 if boxes are numbered r / 3 + c / 3.
    culprits = (3, 28)
    stages = [
        (LEFT, "Called invalid: 32 clues", 81),
        (RIGHT, "Still, with fewer clues", 30),
        (BELOW, "Still, with only these two", 0),
    ]
    for panel, title, kept in stages:
        cells = ["2" if i in culprits else PUZZLE[i] if i < kept else "" for i in range(81)]
        rows = [cells[r * 9 : r * 9 + 9] for r in range(9)]
        picture.board(panel, title, lookup(rows), lambda r, c: shade(r * 9 + c in culprits, RED))
    return picture


def lookup(rows: list[list[str]]) -> Callable[[int, int], str]:
    return lambda r, c: rows[r][c]


def candidates() -> Picture:
    picture = Picture(PANEL)
    eights = [divmod(i, 9) for i, cell in enumerate(PUZZLE) if cell == "8"]

    def open_for_8(r: int, c: int) -> bool:
        sees = any(r == y or c == x or box_of(r, c) == box_of(y, x) for y, x in eights)
        return PUZZLE[r * 9 + c] == "." and not sees

    def places(r: int, c: int) -> str:
        return "?" if open_for_8(r, c) else PUZZLE[r * 9 + c]

    picture.board(
        ALONE,
        "Where an 8 may still go",
        places,
        lambda r, c: BLUE if (r, c) in eights else shade(open_for_8(r, c), ORANGE),
    )
    return picture


def six_by_six() -> Picture:
    picture = Picture(PANEL)

    def right(r: int, c: int) -> int:
        return r // 2 * 2 + c // 3

    def wrong(r: int, c: int) -> int:
        return r // 3 * 3 + c // 2

    picture.board(
        LEFT,
        "Right: (r / 2) * 2 + c / 3",
        right,
        lambda r, c: shade(right(r, c) in (0, 3, 4), GREEN),
        (2, 3),
    )
    picture.board(
        RIGHT,
        "Wrong: (r / 3) * 3 + c / 2",
        wrong,
        lambda r, c: shade(wrong(r, c) % 2 == 0, RED),
        (2, 3),
    )
    return picture


def main() -> int:
    drawings = [peers, three_passes, insert, box_index, masks, sum_and_or, lane_per_unit]
    drawings += [row_bits, row_columns, row_boxes, row_rows]
    drawings += [three_by_three, lane_per_board, two_to_a_byte, low_four_bits]
    drawings += [shrinking, candidates, six_by_six]
    for draw in drawings:
        path, svg = PICTURES / f"{draw.__name__.replace('_', '-')}.svg", draw().svg()
        if "--check" not in sys.argv:
            path.write_text(svg, encoding="utf-8")
        elif not path.exists() or path.read_text(encoding="utf-8") != svg:
            print(f"{path.name} is stale: run crates/chores/draw-pictures.py")
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
