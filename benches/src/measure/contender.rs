//! Something to time, and the judge's exam that it must pass first.

use std::cell::OnceCell;

use anyhow::{Result, bail};
use sudoku_board::{Board, Validator};
use sudoku_judge::{Outcome, Suite, judge_board};

use super::job::Job;

type MakeJob = Box<dyn for<'a> Fn(&str, &'a [Board]) -> Job<'a>>;

/// How many boards a contender takes at a time.
pub enum Takes {
    /// One.
    OneBoard,
    /// Many, so a verdict may depend on a board's place, and the judge tries every length.
    Batches,
}

/// A way to answer the question, which makes a [`Job`] of any boards.
pub struct Contender {
    /// Its name in ids and tables.
    pub name: String,
    make_job: MakeJob,
    takes: Takes,
    /// What the judge said. It is asked once, however many workloads there are.
    outcome: OnceCell<Outcome>,
}

impl Contender {
    /// A variant, called through `dyn Validator` for each board.
    pub fn of_variant(variant: &'static dyn Validator) -> Self {
        Self::each(variant.name(), |board| variant.is_valid(board))
    }

    /// A variant's `validate_batch`, as `NAME-batch`.
    pub fn of_batch(variant: &'static dyn Validator) -> Self {
        Self::batch(&format!("{}-batch", variant.name()), |boards, verdicts| {
            variant.validate_batch(boards, verdicts);
        })
    }

    /// One that calls `is_valid` on one board at a time.
    pub fn each(name: &str, is_valid: impl Fn(&Board) -> bool + Clone + 'static) -> Self {
        Self::new(name, Takes::OneBoard, move |name, boards| {
            Job::each(name, boards, is_valid.clone())
        })
    }

    /// The same, on what `convert` makes of each board before the timing starts.
    pub fn converted<T: 'static>(
        name: &str,
        convert: impl Fn(&Board) -> T + 'static,
        is_valid: impl Fn(&T) -> bool + Clone + 'static,
    ) -> Self {
        Self::new(name, Takes::OneBoard, move |name, boards| {
            Job::each(name, boards.iter().map(&convert).collect::<Vec<T>>(), is_valid.clone())
        })
    }

    /// One that takes many boards at once.
    pub fn batch(name: &str, validate: impl Fn(&[Board], &mut [bool]) + Clone + 'static) -> Self {
        Self::new(name, Takes::Batches, move |name, boards| {
            let validate = validate.clone();
            Job::new(name, boards.len(), move |range, verdicts| validate(&boards[range], verdicts))
        })
    }

    /// One that takes many boards at once, as the equally long records that `write` makes of them.
    pub fn records(
        name: &str,
        write: impl Fn(&Board) -> String + 'static,
        validate: impl Fn(&str, &mut [bool]) + Clone + 'static,
    ) -> Self {
        Self::new(name, Takes::Batches, move |name, boards| {
            let (text, validate) =
                (boards.iter().map(&write).collect::<String>(), validate.clone());
            let length = write(&Board::EMPTY).len();
            Job::new(name, boards.len(), move |range, verdicts| {
                validate(&text[range.start * length..range.end * length], verdicts);
            })
        })
    }

    /// Any other. `make_job` gets the name and the boards.
    pub fn new(
        name: &str,
        takes: Takes,
        make_job: impl for<'a> Fn(&str, &'a [Board]) -> Job<'a> + 'static,
    ) -> Self {
        Self { name: name.into(), make_job: Box::new(make_job), takes, outcome: OnceCell::new() }
    }

    /// Its job on `boards`, for a process whose parent has [`examined`] it, or that times nothing.
    pub fn job<'a>(&self, boards: &'a [Board]) -> Job<'a> {
        (self.make_job)(&self.name, boards)
    }

    fn is_valid(&self, board: &Board) -> bool {
        let mut verdict = [true];
        self.job(&[*board]).answer(&mut verdict);
        verdict[0]
    }

    fn judge(&self) -> Outcome {
        match self.takes {
            Takes::OneBoard => Suite::Quick.judge(|board| self.is_valid(board)),
            Takes::Batches => {
                Suite::Quick.judge_batch(|boards, verdicts| self.job(boards).answer(verdicts))
            }
        }
    }
}

/// The contenders' jobs on `boards`, if each passes the judge's suite and is right on those too.
///
/// The boards alone are no test: a variant that accepts everything is right on every puzzle.
pub fn examined<'a, 'c>(
    contenders: impl IntoIterator<Item = &'c Contender>,
    boards: &'a [Board],
) -> Result<Vec<Job<'a>>> {
    let expected = OnceCell::new();
    let examine = |contender: &Contender| {
        let wrong = format!("{} gives wrong answers, so nothing was measured.", contender.name);
        if let Err(finding) = contender.outcome.get_or_init(|| contender.judge()) {
            bail!("{wrong}\n\n{finding}");
        }
        let mut job = contender.job(boards);
        let Some(at) = job.first_wrong(expected.get_or_init(|| right_answers(boards))) else {
            return Ok(job);
        };
        let (board, number) = (boards[at], at + 1);
        match judge_board(&board, |board| contender.is_valid(board)) {
            Err(finding) => bail!("{wrong}\n\n{finding}"),
            Ok(_) => bail!(
                "{wrong}\n\nIt fails on board {number} of the workload, though not by itself:\n\n{board}"
            ),
        }
    };
    contenders.into_iter().map(examine).collect()
}

/// The verdicts according to [`Board::conflicts`], which is quick enough for millions of boards.
pub fn right_answers(boards: &[Board]) -> Vec<bool> {
    boards.iter().map(|board| board.conflicts().next().is_none()).collect()
}

#[cfg(test)]
mod tests;
