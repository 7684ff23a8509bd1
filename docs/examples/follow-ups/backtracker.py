class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        blanks = [(r, c) for r in range(9) for c in range(9) if board[r][c] == "."]

        def digits_that_fit(r: int, c: int) -> list[str]:
            column = [row[c] for row in board]
            box = [board[r // 3 * 3 + i // 3][c // 3 * 3 + i % 3] for i in range(9)]
            taken = set(board[r] + column + box)
            return [digit for digit in "123456789" if digit not in taken]

        def fill_from(n: int) -> bool:
            if n == len(blanks):
                return True
            r, c = blanks[n]
            for digit in digits_that_fit(r, c):
                board[r][c] = digit
                if fill_from(n + 1):
                    return True
                board[r][c] = "."  # That digit led to a dead end, so take it back.
            return False

        fill_from(0)
