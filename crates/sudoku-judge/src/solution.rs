//! Whatever is being judged.

use std::panic::{AssertUnwindSafe, catch_unwind};

use sudoku_board::Board;

use crate::Answer;

pub trait Solution {
    /// The answers to `boards`, in order. They end at the first that is no verdict.
    fn answers(&mut self, boards: &[Board]) -> Vec<Answer>;

    /// The first of `boards` that gets a wrong answer.
    fn first_wrong(&mut self, boards: &[Board]) -> Option<(usize, Answer)> {
        self.answers(boards)
            .into_iter()
            .enumerate()
            .find(|(at, answer)| !answer.is_right_for(&boards[*at]))
    }
}

/// A function in this process.
pub struct Function<F>(pub F);

impl<F: FnMut(&Board) -> bool> Solution for Function<F> {
    fn answers(&mut self, boards: &[Board]) -> Vec<Answer> {
        let mut answers = Vec::with_capacity(boards.len());
        for board in boards {
            answers
                .push(catch_panic(|| (self.0)(board)).map_or_else(|crash| crash, Answer::Verdict));
            if matches!(answers.last(), Some(Answer::Crashed(_))) {
                break;
            }
        }
        answers
    }
}

pub fn catch_panic<T>(run: impl FnOnce() -> T) -> Result<T, Answer> {
    catch_unwind(AssertUnwindSafe(run)).map_err(|payload| {
        let owned = payload.downcast_ref::<String>().map(String::as_str);
        let message = owned.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message");
        Answer::Crashed(format!("a panic: {message}"))
    })
}
