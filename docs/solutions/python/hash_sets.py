class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        rows: list[set[str]] = [set() for _ in range(9)]
        columns: list[set[str]] = [set() for _ in range(9)]
        boxes: list[set[str]] = [set() for _ in range(9)]

        for r in range(9):
            for c in range(9):
                digit = board[r][c]
                if digit == ".":
                    continue
                b = (r // 3) * 3 + c // 3
                if digit in rows[r] or digit in columns[c] or digit in boxes[b]:
                    return False
                rows[r].add(digit)
                columns[c].add(digit)
                boxes[b].add(digit)
        return True
