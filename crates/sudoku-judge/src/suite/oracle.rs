//! The answer that every validator is held against.
//!
//! It compares every pair of cells. It remembers nothing, has no bits and
//! numbers no boxes, so a mistake in a validator has no twin in here.

#![allow(clippy::must_use_candidate, reason = "only tests import it")]

use sudoku_board::Board;

/// Whether no two cells that see each other hold the same digit.
pub fn is_valid(board: &Board) -> bool {
    clashes(board).next().is_none()
}

// ANCHOR: clashes
/// The indexes of every two cells that see each other and hold the same digit.
pub fn clashes(board: &Board) -> impl Iterator<Item = (usize, usize)> {
    let cells = board.cells();
    (0..81)
        .filter(|&a| cells[a] != 0)
        .flat_map(|a| (a + 1..81).map(move |b| (a, b)))
        .filter(|&(a, b)| cells[a] == cells[b] && see_each_other(a, b))
}
// ANCHOR_END: clashes

// ANCHOR: see_each_other
/// Whether the cells with these indexes share a row, a column or a box.
pub fn see_each_other(a: usize, b: usize) -> bool {
    let (row_a, column_a, row_b, column_b) = (a / 9, a % 9, b / 9, b % 9);
    let together = |x, y| [0..3, 3..6, 6..9].iter().any(|r| r.contains(&x) && r.contains(&y));
    row_a == row_b || column_a == column_b || together(row_a, row_b) && together(column_a, column_b)
}
// ANCHOR_END: see_each_other
