#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(feature = "serde")]
pub use sudoku_board::as_text;
pub use sudoku_board::{Board, BoardError, Cell, CellValue, Conflict, Found, Unit, Validator};

#[must_use]
// ANCHOR: is_valid
/// Whether no row, column or box repeats a digit.
pub fn is_valid(board: &Board) -> bool {
    let mut rows = [[false; 9]; 9];
    let mut columns = [[false; 9]; 9];
    let mut boxes = [[false; 9]; 9];

    for r in 0..9 {
        for c in 0..9 {
            let digit = board.cells()[r * 9 + c];
            if digit == 0 {
                continue;
            }
            let d = usize::from(digit - 1);
            let b = (r / 3) * 3 + c / 3;
            if rows[r][d] || columns[c][d] || boxes[b][d] {
                return false;
            }
            rows[r][d] = true;
            columns[c][d] = true;
            boxes[b][d] = true;
        }
    }
    true
}
// ANCHOR_END: is_valid

/// This variant as a [`Validator`], named `"bool"`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BoolTables;

impl Validator for BoolTables {
    fn name(&self) -> &'static str {
        "bool"
    }

    fn is_valid(&self, board: &Board) -> bool {
        is_valid(board)
    }
}
