//! A contender with its input, ready to be timed.

use std::convert::Infallible;
use std::hint::black_box;
use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use sudoku_timer::{Contender, Plan, Timing};

type Run<'a> = Box<dyn FnMut(Range<usize>, &mut [bool]) + 'a>;

/// Answers for any range of its inputs, and keeps the verdicts so that none is optimised away.
pub struct Job<'a> {
    /// The contender's name.
    pub name: String,
    run: Run<'a>,
    verdicts: Vec<bool>,
}

impl<'a> Job<'a> {
    /// A job that answers for any range of its `length` inputs.
    pub fn new(name: &str, length: usize, run: impl FnMut(Range<usize>, &mut [bool]) + 'a) -> Self {
        Self { name: name.into(), run: Box::new(run), verdicts: vec![false; length] }
    }

    /// A job that calls `answer` on one input at a time.
    pub fn each<T>(
        name: &str,
        inputs: impl AsRef<[T]> + 'a,
        answer: impl Fn(&T) -> bool + 'a,
    ) -> Self {
        Self::new(name, inputs.as_ref().len(), move |range, verdicts| {
            for (input, verdict) in black_box(&inputs.as_ref()[range]).iter().zip(verdicts) {
                *verdict = answer(input);
            }
        })
    }

    /// Writes the verdicts on all of its inputs.
    pub fn answer(&mut self, verdicts: &mut [bool]) {
        (self.run)(0..verdicts.len(), verdicts);
    }

    /// The first input on which the job does not give the `expected` answer.
    pub fn first_wrong(&mut self, expected: &[bool]) -> Option<usize> {
        // Start from the wrong answers, so that a verdict left unwritten shows.
        self.verdicts = expected.iter().map(|valid| !valid).collect();
        (self.run)(0..expected.len(), &mut self.verdicts);
        self.verdicts.iter().zip(expected).position(|(got, expected)| got != expected)
    }

    /// The job, if it gives exactly the `expected` answers.
    pub fn checked(mut self, expected: &[bool]) -> Result<Self> {
        match self.first_wrong(expected) {
            Some(at) => bail!("{} gives the wrong answer for board {}", self.name, at + 1),
            None => Ok(self),
        }
    }

    /// How long `count` inputs take, from number `first` on, going round and round.
    pub fn time(&mut self, first: usize, count: usize) -> Duration {
        let inputs = self.verdicts.len();
        let (mut first, mut left) = (first % inputs, count);
        let start = Instant::now();
        while left > 0 {
            let range = first..inputs.min(first + left);
            (first, left) = (0, left - range.len());
            (self.run)(range.clone(), black_box(&mut self.verdicts[range]));
        }
        start.elapsed()
    }
}

impl Contender for Job<'_> {
    type Error = Infallible;

    fn inputs(&self) -> usize {
        self.verdicts.len()
    }

    fn time(&mut self, first: usize, count: usize) -> Result<Duration, Infallible> {
        Ok(Job::time(self, first, count))
    }
}

/// A progress bar, on a terminal. It goes when it is dropped.
pub struct Progress(ProgressBar);

impl Progress {
    /// A bar that is full after `length`.
    pub fn new(doing: &'static str, length: Duration) -> Self {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {pos} of {len} s");
        let bar = ProgressBar::new(length.as_secs())
            .with_style(style.expect("the template is well formed"));
        Self(bar.with_message(doing).with_finish(ProgressFinish::AndClear))
    }

    /// Draws only once a second, since drawing disturbs the next turn.
    pub fn show(&self, spent: Duration) {
        if spent.as_secs() > self.0.position() {
            self.0.set_position(spent.as_secs());
        }
    }
}

/// Times the jobs, for at least `fewest_rounds`.
pub fn time_in_turns(plan: Plan, fewest_rounds: usize, jobs: &mut [Job]) -> Vec<Timing> {
    let progress = Progress::new("Taking turns", plan.budget);
    let mut rounds = 0;
    let Ok(timings) = plan.run_while(jobs, |spent| {
        progress.show(spent);
        rounds += 1;
        spent < plan.budget || rounds <= fewest_rounds
    });
    timings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_or_missing_answer_is_refused() {
        let even = || Job::each("even", [2, 3], |n| n % 2 == 0);
        assert!(even().checked(&[true, false]).is_ok());
        let error = even().checked(&[true, true]).err().unwrap();
        assert_eq!(error.to_string(), "even gives the wrong answer for board 2");
        assert!(Job::new("idle", 1, |_, _| {}).checked(&[false]).is_err());
    }

    #[test]
    fn a_turn_goes_round_the_input() {
        let mut ranges = Vec::new();
        let mut job = Job::new("log", 5, |range, _| ranges.push(range));
        job.time(0, 3);
        job.time(3, 8);
        drop(job);
        assert_eq!(ranges, [0..3, 3..5, 0..5, 0..1]);
    }
}
