use std::collections::HashSet;

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let mut rows: [HashSet<char>; 9] = Default::default();
        let mut columns: [HashSet<char>; 9] = Default::default();
        let mut boxes: [HashSet<char>; 9] = Default::default();

        for r in 0..9 {
            for c in 0..9 {
                let digit = board[r][c];
                if digit == '.' {
                    continue;
                }
                let b = (r / 3) * 3 + c / 3;
                // `insert` returns false when the set already holds the digit.
                if !rows[r].insert(digit)
                    || !columns[c].insert(digit)
                    || !boxes[b].insert(digit)
                {
                    return false;
                }
            }
        }
        true
    }
}
