#![doc = include_str!("../README.md")]

use std::collections::{HashMap, HashSet};

#[cfg(feature = "serde")]
pub use sudoku_board::as_text;
pub use sudoku_board::{Board, BoardError, Cell, CellValue, Conflict, Found, Unit, Validator};

#[must_use]
// ANCHOR: is_valid
/// Whether no row, column or box repeats a digit.
pub fn is_valid(board: &Board) -> bool {
    let mut rows: HashMap<usize, HashSet<u8>> = HashMap::new();
    let mut columns: HashMap<usize, HashSet<u8>> = HashMap::new();
    let mut boxes: HashMap<(usize, usize), HashSet<u8>> = HashMap::new();

    for r in 0..9 {
        for c in 0..9 {
            let digit = board.cells()[r * 9 + c];
            if digit == 0 {
                continue;
            }
            // `insert` returns false when the set already holds the digit.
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
// ANCHOR_END: is_valid

/// This variant as a [`Validator`], named `"hashset"`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct HashSets;

impl Validator for HashSets {
    fn name(&self) -> &'static str {
        "hashset"
    }

    fn is_valid(&self, board: &Board) -> bool {
        is_valid(board)
    }
}
