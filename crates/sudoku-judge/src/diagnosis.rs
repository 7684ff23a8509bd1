//! Names a mistake from the answers. It never sees the code.
//!
//! A wrong name sends a learner to fix a line that is right, so it is worse than none.
//! A mistake is named only if it explains every answer seen, right and wrong.

use sudoku_board::Board;

use crate::cases::{self, filled};
use crate::evidence::Evidence;
use crate::shrink::shrink;
use crate::solution::Solution;
use crate::{Answer, Finding, Mistake};
use crate::{models, nine_slots, oracle, solver, survey, symptoms};

/// Shrinks and explains a finding whose board is wrong whatever was asked before it.
pub fn diagnose(evidence: &mut Evidence, first: Box<Finding>) -> Box<Finding> {
    if first.got.is_nothing() {
        return named(shrink(evidence, first), Mistake::MissingReturn);
    }
    // This comes before the survey, which would keep a solver busy for hours.
    if solver::fits(evidence) {
        if first.got.is_hang() {
            return named(shrink(evidence, first), Mistake::SolverHangs);
        }
        let [(dead_end, _), _] = cases::unsolvable();
        let rejected = Finding::new(dead_end, Answer::Verdict(false));
        return named(shrink(evidence, rejected), Mistake::ValidTakenAsSolvable);
    }
    match first.got {
        Answer::Verdict(_) => wrong_verdict(evidence, first),
        Answer::Crashed(_) => nine_slots::find(evidence).unwrap_or_else(|| shrink(evidence, first)),
        Answer::Misbehaved(_) => shrink(evidence, first),
    }
}

fn named(mut finding: Box<Finding>, mistake: Mistake) -> Box<Finding> {
    finding.mistake = Some(mistake);
    finding
}

fn wrong_verdict(evidence: &mut Evidence, first: Box<Finding>) -> Box<Finding> {
    let boards = survey::boards();
    let surveyed: Vec<(Board, Answer)> =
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
    finding.alike = fitting;
    finding.symptoms = symptoms::describe(evidence);
    finding
}

/// The wrong answer that shows the mistake best: the smallest, and a valid board if there is a tie.
fn witness(surveyed: &[(Board, Answer)], mistake: Mistake) -> Option<Box<Finding>> {
    // A total that rejects the empty board looks like trouble with blanks. One that is fooled doesn't.
    let is_telling = |board: &Board| mistake != Mistake::Arithmetic || !oracle::is_valid(board);
    let (board, got) = surveyed
        .iter()
        .filter(|(board, got)| !got.is_right_for(board) && is_telling(board))
        .min_by_key(|(board, _)| (filled(board).len(), !oracle::is_valid(board)))?;
    Some(Finding::new(*board, got.clone()))
}
