BITS = {".": 0} | {str(digit): 1 << (digit - 1) for digit in range(1, 10)}


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        rows, columns, boxes = [0] * 9, [0] * 9, [0] * 9

        for r in range(9):
            for c in range(9):
                bit = BITS[board[r][c]]
                b = (r // 3) * 3 + c // 3
                if (rows[r] | columns[c] | boxes[b]) & bit:
                    return False
                rows[r] |= bit
                columns[c] |= bit
                boxes[b] |= bit
        return True
