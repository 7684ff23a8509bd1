def nth_cell(lane: int, n: int) -> tuple[int, int]:
    """Lanes 0 to 8 are the rows, 9 to 17 the columns, and 18 to 26 the boxes."""
    kind, unit = divmod(lane, 9)
    in_box = (unit // 3 * 3 + n // 3, unit % 3 * 3 + n % 3)
    return [(unit, n), (n, unit), in_box][kind]


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        sums, ors = [0] * 27, [0] * 27

        for step in range(9):
            for lane in range(27):
                r, c = nth_cell(lane, step)
                bit = 0 if board[r][c] == "." else 1 << (int(board[r][c]) - 1)
                sums[lane] += bit
                ors[lane] |= bit
        return sums == ors
