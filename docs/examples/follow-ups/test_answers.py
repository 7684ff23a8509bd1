"""Run with: python3 -m unittest discover docs/examples/follow-ups"""

import random
import runpy
import unittest
from collections.abc import Callable
from itertools import combinations, product
from pathlib import Path

import any_size
from every_pair import CELLS, check, no_pair_clashes
from moves import Game
from where import find_repeat

DOCS = Path(__file__).resolve().parents[2]
Board = list[list[str]]


def board_of(clues: dict[tuple[int, int], str], size: int = 9) -> Board:
    return [[clues.get((r, c), ".") for c in range(size)] for r in range(size)]


def solution_in(path: Path) -> Callable[[Board], bool]:
    solution: Callable[[Board], bool] = runpy.run_path(str(path))["Solution"]().isValidSudoku
    return solution


class TestIt(unittest.TestCase):
    def test_it_passes_the_guides_solutions(self) -> None:
        for name in ("hash_sets", "three_passes", "bitmasks"):
            check(solution_in(DOCS / f"solutions/python/{name}.py"))

    def test_it_fails_wrong_ones(self) -> None:
        def any_two_digits_repeat(board: Board) -> bool:
            return not find_repeat([[c if c == "." else "1" for c in row] for row in board])

        wrong = [solution_in(DOCS / "practice" / n) for n in ("mistake.py", "starters/starter.py")]
        for is_valid in [*wrong, any_two_digits_repeat]:
            self.assertRaises(AssertionError, check, is_valid)

    def test_about_half_of_its_random_boards_are_valid(self) -> None:
        verdicts = []

        def noting(board: Board) -> bool:
            verdicts.append(not find_repeat(board))
            return verdicts[-1]

        check(noting)
        self.assertEqual(len(verdicts), 3240 + 1000)
        self.assertIn(sum(verdicts[3240:]), range(400, 600))


class Where(unittest.TestCase):
    def test_it_names_both_cells_of_each_repeat_and_no_others(self) -> None:
        for pair in combinations(CELLS, 2):
            clues = dict.fromkeys(pair, "7")
            self.assertEqual(
                find_repeat(board_of(clues)), [] if no_pair_clashes(clues) else [*pair]
            )

    def test_the_chapters_example(self) -> None:
        board = board_of({(0, 0): "5", (0, 1): "3", (1, 1): "5"})
        self.assertEqual(find_repeat(board), [(0, 0), (1, 1)])


class Moves(unittest.TestCase):
    def test_a_long_game_allows_exactly_the_moves_that_keep_the_board_valid(self) -> None:
        pick, game = random.Random(36), Game()
        clues: dict[tuple[int, int], str] = {}
        for _ in range(3000):
            cell, digit = pick.choice(CELLS), pick.choice("123456789")
            if pick.random() < 0.3:
                game.erase(*cell)
                clues.pop(cell, None)
            else:
                is_allowed = cell not in clues and no_pair_clashes(clues | {cell: digit})
                self.assertEqual(game.place(*cell, digit), is_allowed)
                clues |= {cell: digit} if is_allowed else {}
            self.assertEqual(game.board, board_of(clues))


class AnySize(unittest.TestCase):
    def test_nine_by_nine(self) -> None:
        check(lambda board: any_size.is_valid(board, 3, 3))

    def test_every_pair_of_cells_with_boxes_of_other_shapes(self) -> None:
        for height, width in [(2, 2), (2, 3), (3, 2), (3, 4)]:
            size = height * width
            for (r, c), (y, x) in combinations(product(range(size), repeat=2), 2):
                in_one_box = (r // height, c // width) == (y // height, x // width)
                board = board_of({(r, c): str(size), (y, x): str(size)}, size)
                is_valid = not (r == y or c == x or in_one_box)
                self.assertEqual(any_size.is_valid(board, height, width), is_valid)
