"""What is printed about a wrong answer."""

from __future__ import annotations

import contextlib
import os
import sys
import textwrap
from pathlib import Path

from asking import Finding
from from_the_judge import WHAT_IT_HELD
from oracle import repeats

HOW_TO_SEE_IT = (
    'To step through it, open the guide\'s visualizer, choose "Paste a board", and paste the line\n'
    "of 81 characters above. In a copy of valid-sudoku, that page is docs/visualizer/index.html."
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


def cache_folder() -> Path:
    """Only its owner may read it, since it shows which boards their code got wrong."""
    chosen = Path(os.environ.get("LOCALAPPDATA" if os.name == "nt" else "XDG_CACHE_HOME", ""))
    usual = "Library/Caches" if sys.platform == "darwin" else ".cache"
    folder = (chosen if chosen.is_absolute() else Path.home() / usual) / "valid-sudoku"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder.chmod(0o700)
    return folder


def link_to(board: str) -> str | None:
    """Windows and macOS drop the `#…` of a link to a file. So this links to a page that goes on there."""
    visualizer = Path(__file__).resolve().parent.parent / "visualizer" / "index.html"
    with contextlib.suppress(OSError, RuntimeError):
        if visualizer.exists():
            page = cache_folder() / f"{board.replace('.', '0')}.html"
            target = f"{visualizer.as_uri()}#board={board}"
            page.write_text(f'<meta http-equiv="refresh" content="0; url={target}">\n')
            return page.as_uri()
    return None


def show(finding: Finding, held: str, notes: list[str]) -> None:
    print(f"Failed. The solution fails on this board:\n\n{drawn(finding.board)}\n")
    print(f"Expected: {expectation(finding.board)}\nGot:      {finding.got}")
    if held:
        print(f"\n{WHAT_IT_HELD}\n")
        print(textwrap.indent(held, "    "))
    if finding.printed:
        print(f"\nOn this board it printed:\n\n{finding.printed.rstrip()}")
    for note in notes:
        print(f"\n{note}")
    link = link_to(finding.board)
    print(f"\nStep through it: {link}" if link else f"\n{HOW_TO_SEE_IT}")
