class Solution {
public:
    bool isValidSudoku(vector<vector<char>>& board) {
        int rows[9] = {}, columns[9] = {}, boxes[9] = {};

        for (int r = 0; r < 9; r++) {
            for (int c = 0; c < 9; c++) {
                // '1' is three after '.', so the bit of a blank is shifted out.
                int bit = (1 << (board[r][c] - '.')) >> 3;
                int b = (r / 3) * 3 + c / 3;
                if (((rows[r] | columns[c] | boxes[b]) & bit) != 0) return false;
                rows[r] |= bit;
                columns[c] |= bit;
                boxes[b] |= bit;
            }
        }
        return true;
    }
};
