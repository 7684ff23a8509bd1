class Solution {
public:
    bool isValidSudoku(vector<vector<char>>& board) {
        unordered_map<int, unordered_set<char>> rows, columns, boxes;

        for (int r = 0; r < 9; r++) {
            for (int c = 0; c < 9; c++) {
                char digit = board[r][c];
                if (digit == '.') continue;
                // A map's [] makes an empty set the first time that a key is used.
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
