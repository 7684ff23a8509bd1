import java.util.*;

// LeetCode takes this class. Replace it with your own.
class Solution {
    public boolean isValidSudoku(char[][] board) {
        boolean[][] rows = new boolean[9][9];
        boolean[][] columns = new boolean[9][9];
        boolean[][] boxes = new boolean[9][9];

        for (int r = 0; r < 9; r++) {
            for (int c = 0; c < 9; c++) {
                if (board[r][c] == '.') continue;
                int d = board[r][c] - '1';
                int b = (r / 3) * 3 + c / 3;
                if (rows[r][d] || columns[c][d] || boxes[b][d]) return false;
                rows[r][d] = columns[c][d] = boxes[b][d] = true;
            }
        }
        return true;
    }
}

// For the judge: a board a line in, an answer a line out.
public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            String line = input.nextLine();
            char[][] board = new char[9][];
            for (int r = 0; r < 9; r++) board[r] = line.substring(r * 9, r * 9 + 9).toCharArray();
            System.out.println(new Solution().isValidSudoku(board));
        }
    }
}
