//! Whatever is being judged, and what it did with a board.

#[cfg(any(unix, windows))]
mod programs;

use std::panic::{AssertUnwindSafe, catch_unwind};

#[cfg(any(unix, windows))]
pub use programs::*;
use sudoku_board::Board;

use crate::suite::oracle;

/// The kind is for the judge, and the text only for people.
///
/// The public `Answer` can't serve here. It calls the last three kinds `Misbehaved`, and
/// programs match on that, while naming a mistake has to tell them apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Verdict(bool),
    Crash(String),
    Hang(String),
    /// The function returned no value.
    NoValue(String),
    /// It took too much memory, or printed something else than one answer for each board.
    BrokeTheRules(String),
}

impl Reply {
    pub fn is_right_for(&self, board: &Board) -> bool {
        *self == Self::Verdict(oracle::is_valid(board))
    }

    /// These two are what a wrong index or a stale table can bring about.
    pub fn is_verdict_or_crash(&self) -> bool {
        matches!(self, Self::Verdict(_) | Self::Crash(_))
    }
}

pub trait Solution {
    /// The answers to `boards`, in order. They end at the first that is no verdict.
    fn answers(&mut self, boards: &[Board]) -> Vec<Reply>;

    /// The first of `boards` that gets a wrong answer.
    fn first_wrong(&mut self, boards: &[Board]) -> Option<(usize, Reply)> {
        self.answers(boards)
            .into_iter()
            .enumerate()
            .find(|(at, answer)| !answer.is_right_for(&boards[*at]))
    }
}

/// A function in this process.
pub struct Function<F>(pub F);

impl<F: FnMut(&Board) -> bool> Solution for Function<F> {
    fn answers(&mut self, boards: &[Board]) -> Vec<Reply> {
        let mut answers = Vec::with_capacity(boards.len());
        for board in boards {
            answers
                .push(catch_panic(|| (self.0)(board)).map_or_else(|crash| crash, Reply::Verdict));
            if matches!(answers.last(), Some(Reply::Crash(_))) {
                break;
            }
        }
        answers
    }
}

pub fn catch_panic<T>(run: impl FnOnce() -> T) -> Result<T, Reply> {
    catch_unwind(AssertUnwindSafe(run)).map_err(|payload| {
        let owned = payload.downcast_ref::<String>().map(String::as_str);
        let message = owned.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message");
        Reply::Crash(format!("a panic: {message}"))
    })
}
