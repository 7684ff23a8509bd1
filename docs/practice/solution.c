bool isValidSudoku(char** board, int boardSize, int* boardColSize) {
    unsigned rows[9] = {0}, columns[9] = {0}, boxes[9] = {0};

    for (int r = 0; r < boardSize; r++) {
        for (int c = 0; c < boardColSize[r]; c++) {
            if (board[r][c] == '.') continue;
            unsigned bit = 1u << (board[r][c] - '1');
            int b = (r / 3) * 3 + c / 3;
            if ((rows[r] | columns[c] | boxes[b]) & bit) return false;
            rows[r] |= bit;
            columns[c] |= bit;
            boxes[b] |= bit;
        }
    }
    return true;
}
