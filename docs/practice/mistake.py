"""This solution makes a classic mistake. Can you see it before the judge does?"""


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        seen: set[tuple[str, int, str]] = set()
        for r in range(9):
            for c in range(9):
                digit = board[r][c]
                if digit == ".":
                    continue
                keys = {("row", r, digit), ("column", c, digit), ("box", r // 3 + c // 3, digit)}
                if keys & seen:
                    return False
                seen |= keys
        return True
