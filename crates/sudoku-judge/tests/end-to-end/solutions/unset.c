bool isValidSudoku(char** g) {
    int seen[27 * 9];
    for (int i = 0; i < 81; i++) {
        int d = g[i / 9][i % 9] - '1', units[] = {i / 9, 9 + i % 9, 18 + i / 27 * 3 + i % 9 / 3};
        for (int n = 0; n < 3 && d >= 0; n++) if (++seen[units[n] * 9 + d] > 1) return false;
    }
    return true;
}
