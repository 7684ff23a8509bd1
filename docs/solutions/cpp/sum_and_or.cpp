class Solution {
public:
    bool isValidSudoku(vector<vector<char>>& board) {
        int rows[9] = {}, columns[9] = {}, boxes[9] = {};
        int total = 0;

        for (int r = 0; r < 9; r++) {
            for (int c = 0; c < 9; c++) {
                // '1' is three after '.', so the bit of a blank is shifted out.
                int bit = (1 << (board[r][c] - '.')) >> 3;
                total += bit;
                rows[r] |= bit;
                columns[c] |= bit;
                boxes[(r / 3) * 3 + c / 3] |= bit;
            }
        }
        int ors = 0;
        for (int n = 0; n < 9; n++) ors += rows[n] + columns[n] + boxes[n];
        return ors == 3 * total;
    }
};
