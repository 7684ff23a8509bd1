class Solution {
    public boolean isValidSudoku(char[][] board) {
        for (int r = 0; r < 9; r++) if (!noRepeat(board, r, 0, 9)) return false;
        for (int c = 0; c < 9; c++) if (!noRepeat(board, 0, c, 1)) return false;
        for (int b = 0; b < 9; b++) {
            if (!noRepeat(board, b / 3 * 3, b % 3 * 3, 3)) return false;
        }
        return true;
    }

    // A unit is nine cells in a rectangle that is 9, 1 or 3 wide.
    private boolean noRepeat(char[][] board, int top, int left, int width) {
        boolean[] seen = new boolean[9];
        for (int r = top; r < top + 9 / width; r++) {
            for (int c = left; c < left + width; c++) {
                if (board[r][c] == '.') continue;
                int d = board[r][c] - '1';
                if (seen[d]) return false;
                seen[d] = true;
            }
        }
        return true;
    }
}
