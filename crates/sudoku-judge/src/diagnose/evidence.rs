//! Every answer that a solution has given, so that a suspected mistake can be checked against them all.

use sudoku_board::Board;

use crate::run::Reply;
use crate::run::Solution;

/// A solution whose answers are written down.
pub struct Evidence<'a> {
    solution: &'a mut dyn Solution,
    seen: Vec<(Board, Reply)>,
}

impl<'a> Evidence<'a> {
    /// `seen` is what the solution has answered so far.
    pub fn new(solution: &'a mut dyn Solution, seen: Vec<(Board, Reply)>) -> Self {
        Self { solution, seen }
    }

    pub fn all(&self) -> &[(Board, Reply)] {
        &self.seen
    }

    pub fn wrong(&self) -> impl Iterator<Item = &(Board, Reply)> {
        self.seen.iter().filter(|(board, answer)| !answer.is_right_for(board))
    }

    /// Whether `model` gives every answer that the solution gave, right or wrong.
    pub fn fits(&self, model: impl Fn(&Board) -> bool) -> bool {
        // The latest boards were picked to tell models apart, so a misfit shows soonest there.
        self.seen.iter().rev().all(|(board, answer)| *answer == Reply::Verdict(model(board)))
    }
}

impl Solution for Evidence<'_> {
    fn answers(&mut self, boards: &[Board]) -> Vec<Reply> {
        let answers = self.solution.answers(boards);
        self.seen.extend(boards.iter().copied().zip(answers.iter().cloned()));
        answers
    }
}
