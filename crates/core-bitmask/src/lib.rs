#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(feature = "serde")]
pub use sudoku_board::as_text;
pub use sudoku_board::{Board, BoardError, Cell, CellValue, Conflict, Found, Unit, Validator};

#[must_use]
// ANCHOR: is_valid
/// Whether no row, column or box repeats a digit.
pub fn is_valid(board: &Board) -> bool {
    let mut rows = [0u16; 9];
    let mut columns = [0u16; 9];
    let mut boxes = [0u16; 9];

    for r in 0..9 {
        for c in 0..9 {
            let digit = board.cells()[r * 9 + c];
            if digit == 0 {
                continue;
            }
            let bit = 1 << (digit - 1);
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
// ANCHOR_END: is_valid

/// This variant as a [`Validator`], named `"bitmask"`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bitmask;

impl Validator for Bitmask {
    fn name(&self) -> &'static str {
        "bitmask"
    }

    fn is_valid(&self, board: &Board) -> bool {
        is_valid(board)
    }
}
