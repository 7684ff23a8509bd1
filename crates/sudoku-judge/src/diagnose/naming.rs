//! Names a mistake from the answers. It never sees the code.
//!
//! A wrong name sends a learner to fix a line that is right, so it is worse than none.
//! A mistake is named only if it explains every answer seen, right and wrong.

use sudoku_board::Board;

use super::evidence::Evidence;
use super::finding::Finding;
use super::mistake::Mistake;
use super::models;
use super::nine_slots;
use super::shrink::shrink;
use super::solves_the_board;
use super::survey;
use super::symptoms;
use crate::run::Reply;
use crate::run::Solution;
use crate::suite::cases::{self, filled};
use crate::suite::oracle;

/// Shrinks and explains a finding whose board is wrong whatever was asked before it.
pub fn diagnose(evidence: &mut Evidence, first: Box<Finding>) -> Box<Finding> {
    if matches!(first.reply, Reply::NoValue(_)) {
        return named(shrink(evidence, first), Mistake::MissingReturn);
    }
    // This comes before the survey, which would keep a solver busy for hours.
    if solves_the_board::fits(evidence) {
        if matches!(first.reply, Reply::Hang(_)) {
            return named(shrink(evidence, first), Mistake::SolverHangs);
        }
        let [(dead_end, _), _] = cases::unsolvable();
        let rejected = Finding::new(dead_end, Reply::Verdict(false));
        return named(shrink(evidence, rejected), Mistake::ValidTakenAsSolvable);
    }
    match first.reply {
        Reply::Verdict(_) => wrong_verdict(evidence, first),
        Reply::Crash(_) => nine_slots::find(evidence).unwrap_or_else(|| shrink(evidence, first)),
        _ => shrink(evidence, first),
    }
}

fn named(mut finding: Box<Finding>, mistake: Mistake) -> Box<Finding> {
    finding.mistake = Some(mistake);
    finding
}

fn wrong_verdict(evidence: &mut Evidence, first: Box<Finding>) -> Box<Finding> {
    let boards = survey::boards();
    let surveyed: Vec<(Board, Reply)> =
        boards.iter().copied().zip(evidence.answers(&boards)).collect();
    let clearest = models::fitting(evidence).first().and_then(|&fit| witness(&surveyed, fit));
    let mut finding = shrink(evidence, clearest.unwrap_or(first));

    // Shrinking brought more answers, and a name must explain those too.
    let fitting = models::fitting(evidence);
    if let [mistake] = fitting[..] {
        return named(finding, mistake);
    }
    if let Some(lone_nine) = nine_slots::find(evidence) {
        return lone_nine;
    }
    finding.candidates = fitting;
    finding.symptoms = symptoms::describe(evidence);
    finding
}

/// The wrong answer that shows the mistake best: the smallest, and a valid board if there is a tie.
fn witness(surveyed: &[(Board, Reply)], mistake: Mistake) -> Option<Box<Finding>> {
    // A total that rejects the empty board looks like trouble with blanks. One that is fooled doesn't.
    let is_telling = |board: &Board| mistake != Mistake::Arithmetic || !oracle::is_valid(board);
    let (board, got) = surveyed
        .iter()
        .filter(|(board, got)| !got.is_right_for(board) && is_telling(board))
        .min_by_key(|(board, _)| (filled(board).len(), !oracle::is_valid(board)))?;
    Some(Finding::new(*board, got.clone()))
}
