//! Asks for the boards of a suite, and looks into the first wrong reply.

use sudoku_board::Board;

use super::evidence::Evidence;
use super::finding::{Finding, Outcome, Pass};
use super::{naming, nine_slots, state};
use crate::run::{Function, Reply, Solution};
use crate::suite::{Suite, oracle};

impl Suite {
    /// Judges a function.
    pub fn judge(self, is_valid: impl Fn(&Board) -> bool) -> Outcome {
        self.run(&mut Function(is_valid))
    }

    pub(super) fn run(self, solution: &mut dyn Solution) -> Outcome {
        ask(solution, || self.stages())
    }
}

/// Judges a function on one board of your own, and shrinks that board if the answer is wrong.
pub fn judge_board(board: &Board, is_valid: impl Fn(&Board) -> bool) -> Outcome {
    ask(&mut Function(is_valid), || [vec![*board]].into_iter())
}

fn ask<Stages: Iterator<Item = Vec<Board>>>(
    solution: &mut dyn Solution,
    stages: impl Fn() -> Stages,
) -> Outcome {
    let mut asked = 0;
    let mut answered_rightly = Vec::new();
    for boards in stages() {
        let answers = solution.answers(&boards);
        if let Some(at) = answers.iter().zip(&boards).position(|(got, b)| !got.is_right_for(b)) {
            let got = answers[at].clone();
            // The earlier answers were all right, so there was no need to keep them.
            let earlier = stages().flatten().take(asked);
            let seen = earlier
                .map(|board| (board, Reply::Verdict(oracle::is_valid(&board))))
                .chain(boards.iter().copied().zip(answers));
            let mut evidence = Evidence::new(solution, seen.collect());
            return Err(investigate(&mut evidence, &answered_rightly, &boards[..=at], got));
        }
        asked += boards.len();
        if answered_rightly.len() < 100 {
            answered_rightly.extend(boards);
        }
    }
    Ok(Pass { boards: asked, note: None })
}

/// The last board of `run` got the wrong answer `got`.
fn investigate(
    evidence: &mut Evidence,
    earlier: &[Board],
    run: &[Board],
    got: Reply,
) -> Box<Finding> {
    let Some(finding) = state::find(evidence, earlier, run, &got) else {
        return naming::diagnose(evidence, Finding::new(run[run.len() - 1], got));
    };
    if finding.mistake.is_some() {
        return finding;
    }
    // An index past the end of a table can make answers depend on earlier boards too.
    nine_slots::find(evidence).unwrap_or(finding)
}
