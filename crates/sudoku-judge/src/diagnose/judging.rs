//! Asks for the boards of a suite, and looks into the first wrong reply.

use sudoku_board::{Board, Validator};

use super::batches::Batch;
use super::evidence::Evidence;
use super::finding::{Finding, Outcome, Pass};
use super::{batches, naming, nine_slots, state};
use crate::run::{Function, Reply, Solution};
use crate::suite::{Suite, oracle};

impl Suite {
    /// Judges a function.
    pub fn judge(self, is_valid: impl Fn(&Board) -> bool) -> Outcome {
        self.run(&mut Function(is_valid))
    }

    /// Judges a function that writes a verdict for each board of a batch. It gets the suite's
    /// boards, and then batches of every length up to 130, with a bad board in each position.
    pub fn judge_batch(self, validate: impl Fn(&[Board], &mut [bool])) -> Outcome {
        let mut asked = 0;
        for boards in self.stages().chain(batches::every_length()) {
            asked += boards.len();
            Batch(&validate).check(boards)?;
        }
        Ok(Pass { boards: asked, note: None })
    }

    /// Judges a validator one board at a time, and then [in batches](Self::judge_batch).
    pub fn judge_validator(self, validator: &dyn Validator) -> Outcome {
        let pass = self.judge(|board| validator.is_valid(board))?;
        self.judge_batch(|boards, verdicts| validator.validate_batch(boards, verdicts))?;
        Ok(pass)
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
