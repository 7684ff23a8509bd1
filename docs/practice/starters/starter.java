class Solution {
    public boolean isValidSudoku(char[][] board) {
        return true; // Your code goes here.
    }
}
