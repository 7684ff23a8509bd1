#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(feature = "serde")]
pub use sudoku_board::as_text;
pub use sudoku_board::{Board, BoardError, Cell, CellValue, Conflict, Found, Unit, Validator};

#[must_use]
// ANCHOR: is_valid
/// Whether no row, column or box repeats a digit.
pub fn is_valid(board: &Board) -> bool {
    let cells = board.cells();
    let at = |r: usize, c: usize| cells[r * 9 + c];

    let rows = || (0..9).all(|r| no_repeat((0..9).map(|c| at(r, c))));
    let columns = || (0..9).all(|c| no_repeat((0..9).map(|r| at(r, c))));
    let boxes = || {
        (0..9).all(|b| {
            let (top, left) = (b / 3 * 3, b % 3 * 3);
            no_repeat((0..9).map(|i| at(top + i / 3, left + i % 3)))
        })
    };
    rows() && columns() && boxes()
}
// ANCHOR_END: is_valid

// ANCHOR: no_repeat
fn no_repeat(unit: impl Iterator<Item = u8>) -> bool {
    let mut seen = [false; 9];
    for digit in unit {
        if digit == 0 {
            continue;
        }
        let d = usize::from(digit - 1);
        if seen[d] {
            return false;
        }
        seen[d] = true;
    }
    true
}
// ANCHOR_END: no_repeat

/// This variant as a [`Validator`], named `"naive"`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Naive;

impl Validator for Naive {
    fn name(&self) -> &'static str {
        "naive"
    }

    fn is_valid(&self, board: &Board) -> bool {
        is_valid(board)
    }
}
