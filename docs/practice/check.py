#!/usr/bin/env python3
"""Checks a Python solution to LeetCode 36, as it stands in the editor: check.py FILE

The exit status is 0 for a pass, 1 for a wrong solution, and 2 if the file can't be run.
It needs Python 3.9 or later, and nothing else.
"""

# ruff: noqa: S102, BLE001 (running the learner's code, whatever it raises, is the job)

from __future__ import annotations

import ast
import contextlib
import io
import multiprocessing
import os
import random
import re
import sys
import tempfile
import time
import traceback
import types
from collections.abc import Callable, Iterable, Iterator
from itertools import combinations, product
from pathlib import Path
from typing import Any, NamedTuple

# ---- The right answer. A board is 81 characters in reading order, with dots for blanks.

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


# ---- The boards to ask about.

EXAMPLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
# Nine digits with repeats, whose sum and product, sum of squares, or XOR is that of 1 to 9.
SAME_TOTALS = ["491249574", "237423789", "234523451"]

# Complete grids with as few faulty units as can be. The fault that matters is in row 1 of a
# family's first grid, and in box 1 of the others.
# Beside them is what to put for their digits 1 to 9.
FEW_FAULTS = [
    (  # A unit has one digit twice.
        [
            "543681719976352284182479365498536172231947658657128493869213547315794826724865931",
            "164298753597634812813527694249163578672859341385471269431786925956342187728915436",
            "478936215513472689691285743156347928289651374734198562865729431327514896942863157",
        ],
        [DIGITS[shift:] + DIGITS[:shift] for shift in range(9)],
    ),
    (  # Two digits twice, with every sum and XOR right, or else every product.
        [
            "781921256569834743234576198193485672428697315675312984952743861816259437347168529",
            "296548173128763954517934628849176235435291867673852491362415789984327516751689342",
            "925348617261795384187634529736129845842561973519872436378456192453917268694283751",
        ],
        ["475612389", "162345789"],
    ),
    (  # Three digits twice, with the sums of the squares right too.
        [
            "812371293645954876739628145576483912924167538381592467168239754457816329293745681",
            "281946375793564128132857694956371842845192736467283951619435287374628519528719463",
            "872569413321647589193854267746123895938712654215938746657481932469375128584296371",
        ],
        ["156237489"],
    ),
    (  # Digits three times, and none twice.
        [
            "213132321546546465798798978387615249621489753459273816132967584865324197974851632",
            "123456789231564897312645978456789123564897231645978312789123456897231564978312645",
        ],
        ["159267348", "267348159", "348159267"],
    ),
    (  # A solved grid with a 5 written three times into one unit.
        [
            "534578512672195348198342567859761423426853791713924856961537284287419635345286179",
            "534678912652195348195342567859761423426853791713924856961537284287419635345286179",
        ],
        [DIGITS],
    ),
    (  # A solved grid with a 5 written five times into one unit.
        [
            "554558512672195348198342567859761423426853791713924856961537284287419635345286179",
            "554678912655195348195342567859761423426853791713924856961537284287419635345286179",
        ],
        [DIGITS],
    ),
]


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


# ---- The solution. It runs in a process of its own, which can be stopped if it hangs.

# What LeetCode imports, as `from NAME import *` and then as `import NAME`.
MODULES = (
    "typing array string re datetime collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json builtins"
)
# LeetCode's language "Python" is 2.7. These give that version's lists in place of iterators.
PYTHON_2 = """
xrange, long, unicode = range, int, str
range, map, filter, zip = [lambda *a, f=f: list(f(*a)) for f in (range, map, filter, zip)]
"""
STRING = rb"""(?:"(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*')"""
NOT_CODE = rb"#.*|(?s:\"{3}.*?\"{3}|'{3}.*?'{3})|" + STRING
PRINT_STATEMENT = rb"\bprint +((?:%b|[^(=#;\s])(?:%b|[^#;\r\n])*)" % (STRING, STRING)
ANSWERS = {False: ("False", "0"), True: ("True", "1")}
SECONDS_TO_LOAD = 5
SECONDS_FOR_A_BOARD = 2
SECONDS_TO_SHRINK = 3
MOST_MEMORY = 1 << 30
MOST_SHOWN = 2000


class Solution(NamedTuple):
    path: str
    as_python_2: bool


class Finding(NamedTuple):
    board: str
    got: str
    printed: str


class CannotRun(Exception):
    """The file itself is at fault, whatever the board."""


def looks_like_python_2(source: bytes) -> bool:
    """It is in LeetCode's template for that, or has what only Python 2 has, and nothing newer."""
    code = re.sub(NOT_CODE, lambda found: b"" if found[0].startswith(b"#") else b'""', source)
    old = rb'class Solution\(object\)|\bxrange\(|\bprint +["\w]'
    new = rb'->|:=|\bf"|def .*\w: *[Ll]ist\b|__future__ import .*division'
    return bool(re.search(old, code)) and not re.search(new, code)


def with_print_calls(source: bytes) -> bytes:
    def call(found: re.Match[bytes]) -> bytes:
        return b"print(%b)" % found[1] if found[1] else found[0]

    return re.sub(NOT_CODE + b"|" + PRINT_STATEMENT, call, source)


def load(solution: Solution) -> Callable[[list[list[str]]], object]:
    # Under another name than __main__, the file's own main does not run. Dataclasses look it up.
    names = vars(sys.modules.setdefault("solution", types.ModuleType("solution")))
    for module in MODULES.split():
        exec(f"from {module} import *", names)
    exec(f"import {MODULES.replace(' ', ', ')}", names)
    source = Path(solution.path).read_bytes()
    if solution.as_python_2:
        exec(PYTHON_2, names)
        source = with_print_calls(source)
        source = re.sub(rb"\.iter(items|keys|values)\(", rb".\1(", source)
        source = source.replace(b".has_key(", b".__contains__(")
    tree = ast.parse(source, solution.path)
    for node in ast.walk(tree) if solution.as_python_2 else []:
        if isinstance(node, (ast.BinOp, ast.AugAssign)) and isinstance(node.op, ast.Div):
            node.op = ast.FloorDiv()
    lack = "it has no isValidSudoku"
    try:
        exec(compile(tree, solution.path, "exec", dont_inherit=True), names)
    except (EOFError, SystemExit):
        # A script may end so. That does no harm if its function is there by then.
        lack = "it asks for input, or exits, before it has defined isValidSudoku"

    for name in "isValidSudoku", "is_valid_sudoku":
        for owner in names.get("Solution"), *names.values():
            if isinstance(owner, type) and hasattr(owner, name):
                return lambda board: getattr(owner(), name)(board)
        if name in names:
            return lambda board: names[name](board)
    raise CannotRun(
        f"{lack}. Declare it as LeetCode does:\n\n"
        "class Solution:\n    def isValidSudoku(self, board: List[List[str]]) -> bool:"
    )


def describe(error: BaseException, path: str) -> str:
    """The traceback, with only the learner's own lines."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if frame.filename == path]
    return "".join(report.format()).rstrip()


def answer_in_turn(solution: Solution, to_ask: list[str], pipe: Any, log: Path) -> None:
    """In the solution's process: sends None once it is loaded, and then None for each right answer."""
    if sys.platform == "linux":
        import resource

        with contextlib.suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    # What is printed goes to a file, line by line, so that it outlasts a hang.
    sys.stdout = sys.stderr = printed = log.open("w", 1, "utf-8", "backslashreplace")
    try:
        is_valid_sudoku = load(solution)
    except Exception as error:
        said = str(error) if isinstance(error, CannotRun) else describe(error, solution.path)
        pipe.send(CannotRun(said))
        return
    pipe.send(None)

    for board in to_ask:
        printed.seek(0)
        printed.truncate()
        try:
            answer = is_valid_sudoku([list(board[start : start + 9]) for start in range(0, 81, 9)])
            is_right = not isinstance(answer, str) and str(answer) in ANSWERS[is_valid(board)]
            got = "None. Does every path end in a `return`?" if answer is None else repr(answer)
        except ImportError as error:
            pipe.send(CannotRun(describe(error, solution.path)))
            return
        except (Exception, SystemExit) as error:
            is_right, got = False, f"a crash.\n\n{describe(error, solution.path)}"
        printed.flush()
        pipe.send(None if is_right else got[:MOST_SHOWN])
        if not is_right:
            return


def first_wrong(solution: Solution, to_ask: list[str], seconds: float) -> Finding | None:
    """Asks a fresh process about the boards, and gives it so many seconds for each."""
    replies, pipe = multiprocessing.Pipe(duplex=False)
    folder = tempfile.TemporaryDirectory()
    log = Path(folder.name, "printed")
    process = multiprocessing.Process(target=answer_in_turn, args=(solution, to_ask, pipe, log))
    process.start()
    pipe.close()
    try:
        for board in [None, *to_ask]:
            trouble = "a hang: a loop does not end, or a search takes too long."
            with contextlib.suppress(EOFError, BrokenPipeError):
                if replies.poll(seconds if board else SECONDS_TO_LOAD):
                    trouble = "a crash: Python itself ended, and gave no answer."
                    reply: Any = replies.recv()
                    if reply is None:
                        continue
                    if isinstance(reply, CannotRun):
                        raise reply
                    trouble = reply
            if board is None:
                raise CannotRun(f"before it was given a board, there was {trouble}")
            with log.open(encoding="utf-8", errors="replace") as printed:
                return Finding(board, trouble, printed.read(MOST_SHOWN))
        return None
    finally:
        process.kill()
        process.join()
        folder.cleanup()


def shrunk(solution: Solution, finding: Finding) -> Finding:
    """Blanks cells for as long as the answer stays wrong: many at a time first, and then single ones."""
    deadline = time.monotonic() + SECONDS_TO_SHRINK
    while time.monotonic() < deadline:
        filled = [cell for cell in range(81) if finding.board[cell] != "."]
        pieces = [
            filled[i : i + size] for size in (27, 9, 3, 1) for i in range(0, len(filled), size)
        ]
        smaller = [blanked(finding.board, piece) for piece in pieces]
        found = first_wrong(solution, smaller, SECONDS_FOR_A_BOARD / 2)
        if found is None:
            break
        finding = found
    return finding


# ---- The report.


def drawn(board: str) -> str:
    rule = "+-------+-------+-------+"
    rows = ["| {} {} {} | {} {} {} | {} {} {} |".format(*board[i : i + 9]) for i in range(0, 81, 9)]
    return "\n".join([rule, *rows[:3], rule, *rows[3:6], rule, *rows[6:], rule, board])


def expectation(board: str) -> str:
    for unit, *cells in repeats(board):
        first, second = (f"r{cell // 9 + 1}c{cell % 9 + 1}" for cell in cells)
        return f"False, because {board[cells[0]]} appears twice in {unit}: {first} and {second}."
    return "True, because no row, column or box repeats a digit. Nothing more is asked."


def show(finding: Finding, is_right_alone: bool) -> None:
    print(f"Failed. The solution fails on this board:\n\n{drawn(finding.board)}\n")
    print(f"Expected: {expectation(finding.board)}\nGot:      {finding.got}")
    if finding.printed:
        print(f"\nOn this board it printed:\n\n{finding.printed.rstrip()}")
    if is_right_alone:
        print("\nBy itself, this board is answered rightly. Is anything kept from earlier boards?")
    page = Path(__file__).resolve().parent.parent / "visualizer" / "index.html"
    if page.exists():
        print(f"\nStep through it: {page.as_uri()}#board={finding.board}")


def check(path: str) -> int:
    source = Path(path).read_bytes()
    if b"\0" in source:
        raise CannotRun("it is not UTF-8 text. Save it as that.")
    solution, to_ask = Solution(path, looks_like_python_2(source)), list(boards())
    finding = first_wrong(solution, to_ask, SECONDS_FOR_A_BOARD)
    # That it is Python 2 is only a guess, so it passes if it is right by either rules.
    if finding and solution.as_python_2:
        with contextlib.suppress(CannotRun):
            if not first_wrong(Solution(path, False), [finding.board], SECONDS_FOR_A_BOARD / 2):
                solution = Solution(path, False)
                finding = first_wrong(solution, to_ask, SECONDS_FOR_A_BOARD)
    if finding is None:
        print(f"Passed: all {len(to_ask)} answers are right.")
        if solution.as_python_2:
            print("It was run by the rules of Python 2, where `/` on whole numbers rounds down.")
        return 0
    is_right_alone = not first_wrong(solution, [finding.board], SECONDS_FOR_A_BOARD / 2)
    show(finding if is_right_alone else shrunk(solution, finding), is_right_alone)
    return 1


def main() -> int:
    # A solution may print what the terminal's encoding lacks.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    if len(sys.argv) != 2 or sys.argv[1] in ("-h", "--help"):
        print(__doc__, file=sys.stderr)
        return 2
    path = sys.argv[1]
    try:
        if not path.lower().endswith(".py"):
            raise CannotRun("this checks only .py files. `sudoku judge` takes other languages.")
        return check(path)
    except (CannotRun, OSError) as error:
        print(f"error: cannot run {path}:\n{error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
