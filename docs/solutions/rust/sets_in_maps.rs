use std::collections::{HashMap, HashSet};

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let mut rows: HashMap<usize, HashSet<char>> = HashMap::new();
        let mut columns: HashMap<usize, HashSet<char>> = HashMap::new();
        let mut boxes: HashMap<(usize, usize), HashSet<char>> = HashMap::new();

        for r in 0..9 {
            for c in 0..9 {
                let digit = board[r][c];
                if digit == '.' {
                    continue;
                }
                if !rows.entry(r).or_default().insert(digit)
                    || !columns.entry(c).or_default().insert(digit)
                    || !boxes.entry((r / 3, c / 3)).or_default().insert(digit)
                {
                    return false;
                }
            }
        }
        true
    }
}
