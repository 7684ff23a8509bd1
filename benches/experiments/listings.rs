//! The guide's Rust listings that are no crate, compiled from the very files that it prints.

use std::array;

use sudoku_bench::measure::contender::Contender;
use sudoku_board::Board;

/// A listing takes LeetCode's `Vec<Vec<char>>`, and freeing that would cost more than some checks
/// do. Here the same words mean nine arrays, so that it starts from a ready board, as a crate does.
type Vec<T> = [T; 9];

mod hash_sets {
    use super::Vec;
    pub struct Solution;
    include!("../../docs/solutions/rust/hash_sets.rs");
}

mod sum_and_or {
    use super::Vec;
    pub struct Solution;
    include!("../../docs/solutions/rust/sum_and_or.rs");
}

pub fn hash_sets(name: &str) -> Contender {
    Contender::converted(name, rows, |&rows| hash_sets::Solution::is_valid_sudoku(rows))
}

pub fn sum_and_or(name: &str) -> Contender {
    Contender::converted(name, rows, |&rows| sum_and_or::Solution::is_valid_sudoku(rows))
}

fn rows(board: &Board) -> Vec<Vec<char>> {
    let line = board.to_string().into_bytes();
    array::from_fn(|r| array::from_fn(|c| char::from(line[9 * r + c])))
}
