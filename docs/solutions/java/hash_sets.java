class Solution {
    public boolean isValidSudoku(char[][] board) {
        List<Set<Character>> rows = nineSets(), columns = nineSets(), boxes = nineSets();

        for (int r = 0; r < 9; r++) {
            for (int c = 0; c < 9; c++) {
                char digit = board[r][c];
                if (digit == '.') continue;
                int b = (r / 3) * 3 + c / 3;
                // add returns false when the set already holds the digit.
                if (!rows.get(r).add(digit)
                    || !columns.get(c).add(digit)
                    || !boxes.get(b).add(digit)) {
                    return false;
                }
            }
        }
        return true;
    }

    private List<Set<Character>> nineSets() {
        List<Set<Character>> sets = new ArrayList<>();
        for (int i = 0; i < 9; i++) sets.add(new HashSet<>());
        return sets;
    }
}
