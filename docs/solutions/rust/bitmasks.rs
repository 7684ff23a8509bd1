impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let (mut rows, mut columns, mut boxes) = ([0u32; 9], [0u32; 9], [0u32; 9]);

        for r in 0..9 {
            for c in 0..9 {
                if board[r][c] == '.' {
                    continue;
                }
                let bit = 1 << (board[r][c] as u32 - '1' as u32);
                let b = (r / 3) * 3 + c / 3;
                if (rows[r] | columns[c] | boxes[b]) & bit != 0 {
                    return false;
                }
                rows[r] |= bit;
                columns[c] |= bit;
                boxes[b] |= bit;
            }
        }
        true
    }
}
