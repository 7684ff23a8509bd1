//! Who is in the race. Each benchmark hands this list to the harness in `src/`, which imports no
//! variant. So an edit to a variant compiles only this file again, and it should stay small.

#![allow(dead_code, reason = "each benchmark takes what it needs")]

use core_simd::{Board, InstructionSet, Validator};
use sudoku_bench::measure::contender::Contender;
use sudoku_bench::measure::roster::Roster;
use sudoku_lineup::{VARIANTS, WITH_OWN_BATCH};

/// The name of `core-simd`'s batch kernel.
pub const BATCH: &str = "simd-batch";
/// The name of the outside peer, `sudoku_solver::valid`.
pub const PEER: &str = "sudoku-solver";

/// Every contender of the race.
pub fn all() -> Vec<Contender> {
    let mut all = Vec::new();
    all.extend(VARIANTS.iter().copied().map(Contender::of_variant));
    all.extend(WITH_OWN_BATCH.iter().copied().map(Contender::of_batch));
    all.push(peer());
    #[cfg(feature = "practice")]
    all.push(practice::contender());
    all
}

/// The same, as the harness takes them.
pub fn roster() -> Roster {
    Roster { contenders: all(), simd_level: InstructionSet::best().name() }
}

/// The outside peer. Its boards are converted outside the timed part.
pub fn peer() -> Contender {
    let convert = |board: &Board| sudoku_solver::Board::from(&board.to_grid());
    Contender::converted(PEER, convert, sudoku_solver::valid)
}

/// `validate_lines`, on a text with this `end` after each board. It is not in the race, since it
/// starts from text.
pub fn lines(name: &str, end: &'static str) -> Contender {
    let validate = |text: &str, verdicts: &mut [bool]| {
        for (line, verdict) in core_simd::validate_lines(text).zip(verdicts) {
            *verdict = matches!(line, Ok(true));
        }
    };
    Contender::records(name, move |board| format!("{board}{end}"), validate)
}

/// A board as LeetCode passes it.
pub fn leetcode_rows(board: &Board) -> Vec<Vec<char>> {
    let row = |cells: &[u8]| cells.iter().copied().map(char::from).collect();
    board.to_string().as_bytes().chunks(9).map(row).collect()
}

#[cfg(feature = "practice")]
mod practice {
    use super::{Contender, leetcode_rows};

    #[allow(unused, clippy::all, reason = "it is a learner's file, and may have a `main`")]
    mod file {
        /// What LeetCode supplies. The file's own items come first.
        mod supplied {
            pub use std::collections::*;
            pub struct Solution;
        }
        pub use supplied::*;

        include!("../docs/practice/solution.rs");
    }

    /// A learner's own solution. LeetCode's signature consumes the rows, so its time includes a clone.
    pub fn contender() -> Contender {
        Contender::converted("practice", leetcode_rows, |rows| {
            file::Solution::is_valid_sudoku(rows.clone())
        })
    }
}
