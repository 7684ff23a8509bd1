"""Run with: python3 -m unittest discover docs/examples/follow-ups"""

import unittest

from backtracker import Solution

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"


def solve(cells: str) -> str:
    board = [list(cells[start : start + 9]) for start in range(0, 81, 9)]
    Solution().solveSudoku(board)
    return "".join(map("".join, board))


class Backtracker(unittest.TestCase):
    def test_it_solves_leetcodes_example(self) -> None:
        self.assertEqual(solve(PUZZLE), SOLVED)

    def test_it_leaves_a_complete_board_alone(self) -> None:
        self.assertEqual(solve(SOLVED), SOLVED)

    def test_it_gives_each_unit_of_the_empty_board_all_nine_digits(self) -> None:
        cells = solve("." * 81)
        rows = [cells[9 * r : 9 * r + 9] for r in range(9)]
        columns = [cells[c::9] for c in range(9)]
        corners = [(r, c) for r in (0, 3, 6) for c in (0, 3, 6)]
        boxes = ["".join(row[c : c + 3] for row in rows[r : r + 3]) for r, c in corners]
        for unit in rows + columns + boxes:
            self.assertCountEqual(unit, "123456789")

    def test_it_takes_back_every_guess_if_there_is_no_solution(self) -> None:
        # A 1 at r1c3 repeats nothing, but the only solution has a 4 there.
        unsolvable = "531" + PUZZLE[3:]
        self.assertEqual(solve(unsolvable), unsolvable)
