bool isValidSudoku(char** board, int boardSize, int* boardColSize) {
    return true; // Your code goes here.
}
