//! Who is in the race.

use anyhow::{Context, Result};
use sudoku_board::{Board, Validator};
use sudoku_lineup::{VARIANTS, WITH_OWN_BATCH};

use super::contender::Contender;

/// The name of `core-simd`'s batch kernel.
pub const BATCH: &str = "simd-batch";
/// The name of the outside peer, `sudoku_solver::valid`.
pub const PEER: &str = "sudoku-solver";
/// The name of `core_simd::validate_lines`, which is not in the race, since it starts from text.
pub const LINES: &str = "simd-lines";

/// Every contender of the race.
pub fn all() -> Vec<Contender> {
    let singles = VARIANTS.iter().copied().map(one_at_a_time);
    let all = singles.chain(WITH_OWN_BATCH.iter().copied().map(batch)).chain([peer()]);
    #[cfg(feature = "practice")]
    let all = all.chain([practice()]);
    all.collect()
}

/// One of [`all`], or [`LINES`].
pub fn named(name: &str) -> Result<Contender> {
    let mut all = all().into_iter().chain([lines(LINES, "\n")]);
    all.find(|contender| contender.name == name).context("no such contender")
}

/// A variant, called through `dyn Validator` for each board.
fn one_at_a_time(variant: &'static dyn Validator) -> Contender {
    Contender::each(variant.name(), |board| variant.is_valid(board))
}

/// A variant's `validate_batch`, as `NAME-batch`.
pub fn batch(variant: &'static dyn Validator) -> Contender {
    Contender::batch(&format!("{}-batch", variant.name()), |boards, verdicts| {
        variant.validate_batch(boards, verdicts);
    })
}

/// `validate_lines`, on a text with this `end` after each board.
pub fn lines(name: &str, end: &'static str) -> Contender {
    let validate = |text: &str, verdicts: &mut [bool]| {
        for (line, verdict) in core_simd::validate_lines(text).zip(verdicts) {
            *verdict = matches!(line, Ok(true));
        }
    };
    Contender::records(name, move |board| format!("{board}{end}"), validate)
}

/// The outside peer. Its boards are converted outside the timed part.
pub fn peer() -> Contender {
    let convert = |board: &Board| sudoku_solver::Board::from(&board.to_grid());
    Contender::converted(PEER, convert, sudoku_solver::valid)
}

/// A board as LeetCode passes it.
pub fn leetcode_rows(board: &Board) -> Vec<Vec<char>> {
    let row = |cells: &[u8]| cells.iter().copied().map(char::from).collect();
    board.to_string().as_bytes().chunks(9).map(row).collect()
}

/// A learner's own solution. LeetCode's signature consumes the rows, so its time includes a clone.
#[cfg(feature = "practice")]
fn practice() -> Contender {
    Contender::converted("practice", leetcode_rows, |rows| {
        crate::practice::Solution::is_valid_sudoku(rows.clone())
    })
}
