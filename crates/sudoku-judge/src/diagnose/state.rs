//! Whether a wrong answer belongs to its board, or to what was asked before it.

use sudoku_board::Board;

use super::finding::Finding;
use super::mistake::Mistake;
use super::shrink::smaller;
use crate::run::Reply;
use crate::run::Solution;
use crate::suite::cases::{relabelled, with};
use crate::suite::geometry::{CELLS, cell};
use crate::suite::oracle;

/// How many of the boards before the wrong one are tried as its cause.
const SUSPECTS: usize = 30;

/// The last board of `run` got the wrong answer `got`. All others, and `earlier`, were right.
pub fn find(
    solution: &mut dyn Solution,
    earlier: &[Board],
    run: &[Board],
    got: &Reply,
) -> Option<Box<Finding>> {
    let (&board, before) = run.split_last()?;
    if earlier.is_empty() && before.is_empty() {
        return None;
    }
    if solution.first_wrong(&[board]).is_none() {
        return Some(after_which_board(solution, before, board, got));
    }
    if !got.is_verdict_or_crash() {
        return None;
    }

    // A function can't be started afresh as a program can. But it gives itself away by
    // changing its mind: about this board after another, or about one that it got right.
    let mut right_after = |&other: &Board| solution.first_wrong(&[other, board]).is_none();
    let mut finding =
        if before.contains(&board) || earlier.iter().take(SUSPECTS).any(&mut right_after) {
            Finding::new(board, got.clone())
        } else {
            let again = [earlier, before].concat();
            let (at, got) = solution.first_wrong(&again)?;
            Finding::new(again[at], got)
        };
    finding.previous = before.last().or(earlier.last()).copied();
    let is_state =
        finding.previous.is_some_and(|previous| is_kept_state(solution, previous, finding.board));
    finding.mistake = is_state.then_some(Mistake::StateKept);
    finding.note = Some("At another time, the solution answered this same board rightly.".into());
    Some(finding)
}

/// Chance, and writing past the end of a table, make answers change too. But kept state
/// shows with every digit, and even in the first cell, where no index is too large.
fn is_kept_state(solution: &mut dyn Solution, previous: Board, board: Board) -> bool {
    let alone = with([(cell(0, 0), 1)]);
    let repeat = with([(cell(0, 0), 1), (cell(0, 1), 1)]);
    fails_with_any_digits(solution, [previous, board])
        && [[alone, alone], [repeat, alone], [alone, repeat]]
            .into_iter()
            .any(|pair| fails_with_any_digits(solution, pair))
}

/// Whether the second board gets the wrong verdict after the first, however digits are renamed.
fn fails_with_any_digits(solution: &mut dyn Solution, pair: [Board; 2]) -> bool {
    (0..9).all(|shift| {
        let pair = pair.map(|board| relabelled(&board, shift));
        let wrong_verdict = Reply::Verdict(!oracle::is_valid(&pair[1]));
        solution.answers(&pair).get(1) == Some(&wrong_verdict)
    })
}

/// The board is answered rightly by itself.
fn after_which_board(
    solution: &mut dyn Solution,
    before: &[Board],
    board: Board,
    got: &Reply,
) -> Box<Finding> {
    let mut fails = |pair: [Board; 2]| {
        solution.first_wrong(&pair).filter(|(at, _)| *at == 1).map(|(_, got)| (pair, got))
    };
    let Some(mut found) =
        before.iter().rev().take(SUSPECTS).find_map(|&previous| fails([previous, board]))
    else {
        let mut finding = Finding::new(board, got.clone());
        finding.previous = before.last().copied();
        finding.note = Some(format!(
            "That was after {} other boards. By itself this one is answered rightly, so it was not shrunk.",
            before.len()
        ));
        return finding;
    };
    loop {
        let [previous, board] = found.0;
        let smaller_previous =
            smaller(&previous, CELLS).into_iter().map(|previous| [previous, board]);
        let smaller_board = smaller(&board, CELLS).into_iter().map(|board| [previous, board]);
        match smaller_previous.chain(smaller_board).find_map(&mut fails) {
            Some(smaller) => found = smaller,
            None => break,
        }
    }
    // Chance can make an answer change too, but it does not do so every time.
    let ([previous, board], got) = found;
    let repeatable = (0..4).all(|_| fails([previous, board]).is_some())
        && (0..4).all(|_| solution.first_wrong(&[board]).is_none());
    let mut finding = Finding::new(board, got);
    finding.previous = Some(previous);
    finding.mistake =
        (repeatable && is_kept_state(solution, previous, board)).then_some(Mistake::StateKept);
    finding.note = Some("By itself, this board was answered rightly.".into());
    finding
}
