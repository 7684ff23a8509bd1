static int untie = [] { ios::sync_with_stdio(false); return 0; }();
class Solution {
public:
    bool isValidSudoku(vector<vector<char>>& board) {
        set<pair<int, char>> seen;
        for (int i = 0; i < 81; i++) {
            char d = exchange(board[i / 9][i % 9], '.');
            if (d == '.') continue;
            cout << "looking at " << d;
            // HERE
            for (int unit : {i / 9, 9 + i % 9, 18 + i / 27 * 3 + i % 9 / 3})
                if (!seen.emplace(unit, d).second) return false;
        }
        return true;
    }
};
int main() { cout << "true"; }
