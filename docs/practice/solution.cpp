#include <bitset>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// LeetCode takes this class. Replace it with your own.
class Solution {
public:
    bool isValidSudoku(vector<vector<char>>& board) {
        bitset<9> rows[9], columns[9], boxes[9];

        for (int r = 0; r < 9; r++) {
            for (int c = 0; c < 9; c++) {
                if (board[r][c] == '.') continue;
                int d = board[r][c] - '1';
                int b = (r / 3) * 3 + c / 3;
                if (rows[r][d] || columns[c][d] || boxes[b][d]) return false;
                rows[r][d] = columns[c][d] = boxes[b][d] = true;
            }
        }
        return true;
    }
};

// For the judge: a board a line in, an answer a line out.
int main() {
    for (string line; cin >> line;) {
        vector<vector<char>> board;
        for (int r = 0; r < 9; r++) board.emplace_back(line.begin() + r * 9, line.begin() + r * 9 + 9);
        cout << boolalpha << Solution().isValidSudoku(board) << '\n';
    }
}
