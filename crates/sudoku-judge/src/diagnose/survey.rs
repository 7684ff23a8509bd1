//! The boards that tell one mistake from another.

use sudoku_board::Board;

use crate::suite::cases::{self, every_unit_holding, parse, with, without};
use crate::suite::geometry::{CELLS, Kind};
use crate::suite::random;

/// The digit that is put into every two cells.
const PAIRED_DIGIT: u8 = 4;
const RANDOM_BOARDS: usize = 400;

/// About 5,000 boards, to be asked in one batch.
///
/// Sparse boards map which cells a solution compares. Dense ones are needed too:
/// a loop that stops at a blank and one that never runs look alike on sparse boards.
pub fn boards() -> Vec<Board> {
    let mut boards = vec![Board::EMPTY];
    boards.extend(cases::one_cell());
    boards.extend(equal_pairs());
    boards.extend(few_digits_in_a_unit());
    boards.extend(full());
    boards.extend(cases::with_the_right_totals());
    boards.extend(nearly_full());
    boards.extend(random::draw(random::any_board, RANDOM_BOARDS));
    boards
}

/// One digit in every two cells.
fn equal_pairs() -> impl Iterator<Item = Board> {
    cases::pairs().map(|(a, b)| with([(a, PAIRED_DIGIT), (b, PAIRED_DIGIT)]))
}

/// Any two digits, and one digit three times, which cancels out under XOR.
fn few_digits_in_a_unit() -> impl Iterator<Item = Board> {
    Kind::ALL.into_iter().flat_map(|kind| {
        let [first, _, _, _, middle, _, _, _, last] = kind.cells(0);
        (1..=9).flat_map(move |digit| {
            let two = (digit..=9).map(move |other| with([(first, digit), (last, other)]));
            two.chain([with([first, middle, last].map(|cell| (cell, digit)))])
        })
    })
}

/// Boards with no blank.
fn full() -> impl Iterator<Item = Board> {
    let unbalanced = [9, 9, 9, 8, 8, 8, 7, 7, 6];
    [[5; 9], unbalanced]
        .map(every_unit_holding)
        .into_iter()
        .chain(cases::full_with_repeats_in_one_kind())
        .chain([parse(cases::SOLVED)])
}

/// A valid grid, and grids with repeats in one kind of unit, less each cell in turn.
fn nearly_full() -> impl Iterator<Item = Board> {
    let grids = cases::full_with_repeats_in_one_kind().into_iter().chain([parse(cases::SOLVED)]);
    grids.flat_map(|grid| (0..CELLS).map(move |cell| without(&grid, &[cell])))
}
