bool isValidSudoku(char** board, int boardSize, int* boardColSize) {
    bool (*seen)[9] = calloc(27, sizeof *seen);
    for (int i = 0; i < boardSize * boardColSize[0]; i++) {
        char d = board[i / 9][i % 9];
        if (!isdigit(d)) continue;
        printf("looking at %c", d);
        // HERE
        int units[] = {i / 9, 9 + i % 9, 18 + i / 27 * 3 + i % 9 / 3};
        for (int n = 0; n < 3; n++) {
            if (seen[units[n]][d - '1']) return false;
            seen[units[n]][d - '1'] = true;
        }
    }
    return true;
}
int main(void) { puts("true"); }
