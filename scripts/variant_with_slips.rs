//! The variant `mine`, with the slip that the variable `SLIP` names. One build then serves for all.
//!
//! Each slip gives the right answer for every puzzle.

use std::sync::LazyLock;

pub use sudoku_board::{Board, Conflict, Unit, Validator};

static SLIP: LazyLock<String> = LazyLock::new(|| std::env::var("SLIP").unwrap_or_default());

/// Whether no row, column or box repeats a digit, but for the slip.
pub fn is_valid(board: &Board) -> bool {
    let misses = |missed: fn(Conflict) -> bool| board.conflicts().all(missed);
    match SLIP.as_str() {
        "boxes" => misses(|repeat| matches!(repeat.unit(), Unit::Box(_))),
        "one-pair" => misses(|repeat| repeat.unit() == Unit::Column(4) && repeat.digit() == 7),
        "xor" => Unit::all().all(|unit| xor_equals_or(board, unit)),
        "complete" => !board.cells().contains(&0) || board.check().is_ok(),
        _ => board.check().is_ok(),
    }
}

fn xor_equals_or(board: &Board, unit: Unit) -> bool {
    let bits = unit.cells().filter_map(|cell| board.get(cell)).map(|digit| 1 << digit);
    let (xor, or) = bits.fold((0, 0), |(xor, or), bit| (xor ^ bit, or | bit));
    xor == or
}

/// This variant as a [`Validator`].
pub struct Mine;

impl Validator for Mine {
    fn name(&self) -> &'static str {
        "mine"
    }

    fn is_valid(&self, board: &Board) -> bool {
        is_valid(board)
    }

    fn validate_batch(&self, boards: &[Board], verdicts: &mut [bool]) {
        let skipped = if *SLIP == "rest" { boards.len() % 8 } else { 0 };
        for (at, verdict) in verdicts.iter_mut().enumerate() {
            *verdict = at >= boards.len() - skipped || is_valid(&boards[at]);
        }
    }
}
