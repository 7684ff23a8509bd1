class Solution {
public:
    bool isValidSudoku(vector<vector<char>>& board) {
        return true; // Your code goes here.
    }
};
