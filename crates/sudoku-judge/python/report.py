"""What is printed about a wrong answer."""

from __future__ import annotations

import contextlib
import os
import re
import sys
import textwrap
from pathlib import Path

from asking import Finding
from oracle import repeats

MISSING_NAME = re.compile(
    r"\b(Syntax|Name|Attribute|Import)Error|keyword argument|unsupported operand type\(s\) for \|"
)


def drawn(board: str) -> str:
    rule = "+-------+-------+-------+"
    rows = ["| {} {} {} | {} {} {} | {} {} {} |".format(*board[i : i + 9]) for i in range(0, 81, 9)]
    return "\n".join([rule, *rows[:3], rule, *rows[3:6], rule, *rows[6:], rule, board])


def expectation(board: str) -> str:
    for unit, *cells in repeats(board):
        first, second = (f"r{cell // 9 + 1}c{cell % 9 + 1}" for cell in cells)
        return f"False, because {board[cells[0]]} appears twice in {unit}: {first} and {second}."
    return "True, because no row, column or box repeats a digit. Nothing more is asked."


def old_python(report: str) -> str:
    """A paragraph, if this Python is old and the `report` is of something that it may lack."""
    if sys.version_info >= (3, 11) or not MISSING_NAME.search(report):
        return ""
    version = sys.version.split()[0]
    return (
        "\n\nIf LeetCode takes it, the likely cause is the toolchain: "
        f"this is Python {version}, and solutions may need 3.11 or later."
    )


def link_to(board: str) -> str | None:
    """Windows and macOS drop the `#…` of a link to a file. So this links to a page that goes on there."""
    visualizer = Path(__file__).resolve().parent.parent / "visualizer" / "index.html"
    with contextlib.suppress(OSError, RuntimeError):
        if visualizer.exists():
            variable = "LOCALAPPDATA" if os.name == "nt" else "XDG_CACHE_HOME"
            usual = Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache")
            folder = Path(os.environ.get(variable) or usual, "valid-sudoku").absolute()
            folder.mkdir(parents=True, exist_ok=True)
            page = folder / f"{board.replace('.', '0')}.html"
            target = f"{visualizer.as_uri()}#board={board}"
            page.write_text(f'<meta http-equiv="refresh" content="0; url={target}">\n')
            return page.as_uri()
    return None


def show(finding: Finding, held: str, notes: list[str]) -> None:
    print(f"Failed. The solution fails on this board:\n\n{drawn(finding.board)}\n")
    print(
        f"Expected: {expectation(finding.board)}\nGot:      {finding.got}{old_python(finding.got)}"
    )
    if held:
        print("\nWhat your code held, without entries that are empty, zero or false:\n")
        print(textwrap.indent(held, "    "))
    if finding.printed:
        print(f"\nOn this board it printed:\n\n{finding.printed.rstrip()}")
    for note in notes:
        print(f"\n{note}")
    if link := link_to(finding.board):
        print(f"\nStep through it: {link}")
