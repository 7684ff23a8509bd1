class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        seen: set[tuple[str | int, ...]] = set()

        for r in range(9):
            for c in range(9):
                digit = board[r][c]
                if digit == ".":
                    continue
                in_row = ("row", r, digit)
                in_column = ("column", c, digit)
                in_box = ("box", r // 3, c // 3, digit)
                if in_row in seen or in_column in seen or in_box in seen:
                    return False
                seen.update((in_row, in_column, in_box))
        return True
