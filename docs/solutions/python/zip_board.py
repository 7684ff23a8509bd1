from collections.abc import Iterable


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        def no_repeat(unit: Iterable[str]) -> bool:
            digits = [cell for cell in unit if cell != "."]
            return len(digits) == len(set(digits))

        boxes = (
            board[r][c : c + 3] + board[r + 1][c : c + 3] + board[r + 2][c : c + 3]
            for r in (0, 3, 6)
            for c in (0, 3, 6)
        )
        return (
            all(no_repeat(row) for row in board)
            and all(no_repeat(column) for column in zip(*board))
            and all(no_repeat(box) for box in boxes)
        )
