//! A contender with its input, ready to be timed.

use std::hint::black_box;
use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

type Run<'a> = Box<dyn FnMut(Range<usize>, &mut [bool]) + 'a>;

/// Goes round and round its input, carrying on where it last stopped, so that
/// short samples don't replay the same few boards.
pub struct Job<'a> {
    /// The contender's name.
    pub name: String,
    run: Run<'a>,
    verdicts: Vec<bool>,
    next: usize,
}

impl<'a> Job<'a> {
    /// A job that answers for any range of its `length` inputs.
    pub fn new(name: &str, length: usize, run: impl FnMut(Range<usize>, &mut [bool]) + 'a) -> Self {
        Self { name: name.into(), run: Box::new(run), verdicts: vec![false; length], next: 0 }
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

    /// Fails unless the job gives exactly the `expected` answers.
    pub fn checked(mut self, expected: &[bool]) -> Result<Self> {
        // Start from the wrong answers, so that a verdict left unwritten shows.
        self.verdicts = expected.iter().map(|valid| !valid).collect();
        (self.run)(0..expected.len(), &mut self.verdicts);
        match self.verdicts.iter().zip(expected).position(|(got, expected)| got != expected) {
            Some(wrong) => bail!("{} gives the wrong answer for board {}", self.name, wrong + 1),
            None => Ok(self),
        }
    }

    /// How long the next `count` inputs take.
    pub fn time(&mut self, count: u64) -> Duration {
        let mut left = count;
        let start = Instant::now();
        while left > 0 {
            let length = left.min((self.verdicts.len() - self.next) as u64) as usize;
            let range = self.next..self.next + length;
            (self.run)(range.clone(), black_box(&mut self.verdicts[range]));
            self.next = (self.next + length) % self.verdicts.len();
            left -= length as u64;
        }
        start.elapsed()
    }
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
    fn samples_carry_on_round_the_input() {
        let mut ranges = Vec::new();
        let mut job = Job::new("log", 5, |range, _| ranges.push(range));
        job.time(3);
        job.time(8);
        drop(job);
        assert_eq!(ranges, [0..3, 3..5, 0..5, 0..1]);
    }
}
