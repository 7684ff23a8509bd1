class Solution {
public:
    bool isValidSudoku(vector<vector<char>>& board) {
        unordered_set<char> rows[9], columns[9], boxes[9];

        for (int r = 0; r < 9; r++) {
            for (int c = 0; c < 9; c++) {
                char digit = board[r][c];
                if (digit == '.') continue;
                // The second half of insert's result says whether the digit was new.
                if (!rows[r].insert(digit).second
                    || !columns[c].insert(digit).second
                    || !boxes[(r / 3) * 3 + c / 3].insert(digit).second) {
                    return false;
                }
            }
        }
        return true;
    }
};
