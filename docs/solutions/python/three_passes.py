class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        def no_repeat(unit: list[str]) -> bool:
            seen = [False] * 9
            for digit in unit:
                if digit == ".":
                    continue
                d = int(digit) - 1
                if seen[d]:
                    return False
                seen[d] = True
            return True

        def box(b: int) -> list[str]:
            top, left = b // 3 * 3, b % 3 * 3
            return [board[top + i // 3][left + i % 3] for i in range(9)]

        return (
            all(no_repeat(row) for row in board)
            and all(no_repeat([row[c] for row in board]) for c in range(9))
            and all(no_repeat(box(b)) for b in range(9))
        )
