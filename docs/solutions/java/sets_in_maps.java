class Solution {
    public boolean isValidSudoku(char[][] board) {
        Map<Integer, Set<Character>> rows = new HashMap<>();
        Map<Integer, Set<Character>> columns = new HashMap<>();
        Map<Integer, Set<Character>> boxes = new HashMap<>();

        for (int r = 0; r < 9; r++) {
            for (int c = 0; c < 9; c++) {
                char digit = board[r][c];
                if (digit == '.') continue;
                int b = (r / 3) * 3 + c / 3;
                // add returns false when the set already holds the digit.
                if (!rows.computeIfAbsent(r, k -> new HashSet<>()).add(digit)
                    || !columns.computeIfAbsent(c, k -> new HashSet<>()).add(digit)
                    || !boxes.computeIfAbsent(b, k -> new HashSet<>()).add(digit)) {
                    return false;
                }
            }
        }
        return true;
    }
}
