//! Blanks cells for as long as the answer stays wrong.
//!
//! It ends where no single cell can go. It asks about many candidates at once, which
//! matters when every question starts a program.

use std::time::{Duration, Instant};

use sudoku_board::Board;

use super::finding::Finding;
use super::notes::MAY_NOT_BE_MINIMAL;
use crate::run::Solution;
use crate::suite::cases::{filled, without};
use crate::suite::geometry::CELLS;

/// Only a program that hangs on most candidates takes this long.
const TIME_LIMIT: Duration = Duration::from_secs(20);

pub fn shrink(solution: &mut dyn Solution, mut finding: Box<Finding>) -> Box<Finding> {
    let start = Instant::now();
    // Single cells come first at the start: a board that is minimal stays as it is.
    let mut pieces: &[usize] = &[CELLS];
    loop {
        let candidates: Vec<Board> =
            pieces.iter().flat_map(|&pieces| smaller(&finding.board, pieces)).collect();
        let Some((at, got)) = solution.first_wrong(&candidates) else { return finding };
        let smaller = Finding::new(candidates[at], got);
        *finding = Finding { note: finding.note, ..*smaller };
        if start.elapsed() > TIME_LIMIT {
            finding.note = Some(MAY_NOT_BE_MINIMAL.into());
            return finding;
        }
        pieces = &[2, 4, 8, CELLS];
    }
}

/// Cuts the filled cells into `pieces`, and blanks each piece in turn.
pub fn smaller(board: &Board, pieces: usize) -> Vec<Board> {
    let filled = filled(board);
    filled.chunks(filled.len().div_ceil(pieces).max(1)).map(|piece| without(board, piece)).collect()
}
