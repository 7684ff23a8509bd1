import sys
from collections import defaultdict


# LeetCode takes this class. Replace it with your own.
class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        rows: dict[int, set[str]] = defaultdict(set)
        columns: dict[int, set[str]] = defaultdict(set)
        boxes: dict[tuple[int, int], set[str]] = defaultdict(set)

        for r in range(9):
            for c in range(9):
                digit = board[r][c]
                if digit == ".":
                    continue
                box = (r // 3, c // 3)
                if digit in rows[r] or digit in columns[c] or digit in boxes[box]:
                    return False
                rows[r].add(digit)
                columns[c].add(digit)
                boxes[box].add(digit)
        return True


# For the judge: a board a line in, an answer a line out.
if __name__ == "__main__":
    for line in sys.stdin:
        print(Solution().isValidSudoku([list(line[i : i + 9]) for i in range(0, 81, 9)]))
