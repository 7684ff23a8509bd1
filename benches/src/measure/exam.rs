//! The boards that a contender must get right before it is timed or counted on any.
//!
//! A workload is no test: a variant that accepts everything is right on every puzzle.

use std::sync::LazyLock;

use itertools::Itertools;
use sudoku_board::{Board, Cell};
use sudoku_gen::Kind;

use super::workloads::{SEED, Workload};

/// For any two cells, a board on which they alone hold one digit, among any number of other clues.
///
/// Where they share no unit, it is valid. Where they share one, only the check of that very
/// row, column or box can find the repeat.
pub static EXAM: LazyLock<Workload> = LazyLock::new(|| {
    let boards = (0..).zip(Cell::all().tuple_combinations()).map(|(n, cells)| board(n, cells));
    Workload { name: "exam", about: "Each has one digit in two cells.", boards: boards.collect() }
});

fn board(number: u64, (a, b): (Cell, Cell)) -> Board {
    let digit = Some((number % 9) as u8 + 1);
    let mut board = sudoku_gen::board(Kind::Clues((number % 82) as u8), SEED, number);
    for cell in Cell::all() {
        let others = board.get(cell).filter(|&clue| Some(clue) != digit);
        board
            .set(cell, if cell == a || cell == b { digit } else { others })
            .expect("it is a digit");
    }
    board
}

#[cfg(test)]
mod tests {
    use sudoku_board::Unit;

    use super::*;

    #[test]
    fn it_has_valid_boards_and_a_repeat_in_each_unit_alone() {
        let units = |board: &Board| board.conflicts().map(|repeat| repeat.unit()).collect_vec();
        let kinds = EXAM.boards.iter().map(units).collect_vec();
        assert!(kinds.contains(&vec![]));
        assert!(Unit::all().all(|unit| kinds.contains(&vec![unit])));
    }
}
