class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        rows = [[False] * 9 for _ in range(9)]
        columns = [[False] * 9 for _ in range(9)]
        boxes = [[False] * 9 for _ in range(9)]

        for r in range(9):
            for c in range(9):
                digit = board[r][c]
                if digit == ".":
                    continue
                d = int(digit) - 1
                b = (r // 3) * 3 + c // 3
                if rows[r][d] or columns[c][d] or boxes[b][d]:
                    return False
                rows[r][d] = columns[c][d] = boxes[b][d] = True
        return True
