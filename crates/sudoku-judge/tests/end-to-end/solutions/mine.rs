#![allow(dead_code)]
use std::collections::HashMap;
impl Solution {
    fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let mut seen: HashMap<usize, HashSet<char>> = HashMap::new();
        board.concat().into_iter().enumerate().filter(|&(_, d)| d != '.').all(|(i, d)| {
            print!("looking at {d}");
            // HERE
            [i / 9, 9 + i % 9, 18 + i / 27 * 3 + i % 9 / 3]
                .into_iter()
                .all(|unit| seen.entry(unit).or_default().insert(d))
        })
    }
}
fn main() {}
