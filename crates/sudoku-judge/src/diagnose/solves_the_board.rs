//! A solver that is used as a validator.
//!
//! A search can take for ever, so it is asked only about boards that it settles at once.

use sudoku_board::{Board, Cell};

use super::evidence::Evidence;
use crate::run::Reply;
use crate::run::Solution;
use crate::suite::cases::{self, parse, relabelled, with, without};
use crate::suite::geometry::cell;
use crate::suite::oracle;

/// A 9 here leaves the boards of [`cases::unsolvable`] with a solution.
const HARMLESS_PLACE: usize = cell(4, 5);

/// Whether valid boards are rejected when they have no solution, and only then.
pub fn fits(evidence: &mut Evidence) -> bool {
    let [(dead_end, culprit), _] = cases::unsolvable();
    if evidence.answers(&[dead_end]) != [Reply::Verdict(false)] {
        return false;
    }
    let first_row = without(&dead_end, &[culprit]);
    let harmless = with(first_row.cells().iter().copied().enumerate().chain([(HARMLESS_PLACE, 9)]));
    let mut boards = vec![first_row, harmless, parse(cases::SOLVED)];
    for (board, _) in cases::unsolvable() {
        boards.extend((0..9).map(|shift| relabelled(&board, shift)));
    }
    let expected: Vec<Reply> =
        boards.iter().map(|board| Reply::Verdict(!has_dead_end(board))).collect();
    evidence.answers(&boards) == expected
        && evidence.all().iter().all(|(board, answer)| could_give(board, answer))
}

fn could_give(board: &Board, answer: &Reply) -> bool {
    match answer {
        // A solver that trusts the given digits may say anything of a board with a repeat.
        Reply::Verdict(valid) => !oracle::is_valid(board) || *valid != has_dead_end(board),
        _ => matches!(answer, Reply::Hang(_)) && board.cells().contains(&0),
    }
}

/// Whether some blank can take no digit.
fn has_dead_end(board: &Board) -> bool {
    Cell::all().any(|cell| board.get(cell).is_none() && board.candidates(cell).next().is_none())
}
