//! The usual solutions, in parts that a model can put together wrongly.

use std::hash::Hash;

use itertools::Itertools;
use sudoku_board::Board;

use crate::suite::cases::{filled, from_fn};
use crate::suite::geometry::{Kind, cell};

/// The digit in a cell, or 0 for a blank.
pub fn at(board: &Board, row: usize, column: usize) -> u8 {
    board.cells()[cell(row, column)]
}

/// The row, column and digit of each filled cell, in reading order.
pub fn clues(board: &Board) -> impl Iterator<Item = (usize, usize, u8)> {
    filled(board).into_iter().map(|index| (index / 9, index % 9, board.cells()[index]))
}

/// The board as it looks to a loop that reads only some rows and columns.
pub fn reading_only(board: &Board, reads: impl Fn(usize, usize) -> bool) -> Board {
    from_fn(|index| if reads(index / 9, index % 9) { board.cells()[index] } else { 0 })
}

/// The board with rows for columns.
pub fn transposed(board: &Board) -> Board {
    from_fn(|index| at(board, index % 9, index / 9))
}

pub fn all_differ<T: Hash + Eq>(items: impl IntoIterator<Item = T>) -> bool {
    items.into_iter().all_unique()
}

/// Whether no digit comes twice. Blanks may.
pub fn no_repeat(cells: impl IntoIterator<Item = u8>) -> bool {
    all_differ(cells.into_iter().filter(|&digit| digit != 0))
}

/// The three-pass solution: `test` gets each unit's kind, number and cells.
pub fn each_unit(board: &Board, test: impl Fn(Kind, usize, [u8; 9]) -> bool) -> bool {
    Kind::ALL.into_iter().all(|kind| {
        (0..9).all(|number| test(kind, number, kind.cells(number).map(|i| board.cells()[i])))
    })
}

/// Whether the units of these kinds are free of repeats.
pub fn valid_in(board: &Board, kinds: &[Kind]) -> bool {
    each_unit(board, |kind, _, cells| !kinds.contains(&kind) || no_repeat(cells))
}

/// The passes that a slip can be in: any one, any two, or all three.
pub const CHOICES_OF_KINDS: [&[Kind]; 7] = [
    &[Kind::Row],
    &[Kind::Column],
    &[Kind::Box],
    &[Kind::Row, Kind::Column],
    &[Kind::Row, Kind::Box],
    &[Kind::Column, Kind::Box],
    &Kind::ALL,
];
