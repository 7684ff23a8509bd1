package mine;
public class Solution {
    Set<Pair<Integer, Character>> seen = new HashSet<>();
    public boolean isValidSudoku(char[][] board) {
        System.out.print("looking at");
        return IntStream.range(0, 81).allMatch(i -> {
            char d = board[i / 9][i % 9];
            if (d == '.') return true;
            // HERE
            return Stream.of(i / 9, 9 + i % 9, 18 + i / 27 * 3 + i % 9 / 3)
                .allMatch(unit -> seen.add(new Pair<>(unit, d)));
        });
    }
    public static void main(String[] arguments) { System.exit(3); }
}
