//! `Validator::validate_batch`, where a verdict may depend on a board's place.

use sudoku_board::{Board, Validator};

use super::finding::{Finding, Outcome, Pass};
use super::judging::judge_board;
use super::mistake::Mistake;
use super::shrink::shrink;
use crate::run::{Function, Reply, catch_panic};
use crate::suite::cases::{EXAMPLE_1, EXAMPLE_2, parse};
use crate::suite::{Suite, oracle};

/// A length that leaves no boards over, whichever power of two up to this a kernel takes at a time.
const WHOLE_STEPS: usize = 256;

impl Suite {
    /// Judges a function that writes a verdict for each board of a batch. It gets the suite's
    /// boards, and then batches of every length up to 130, with a bad board in each position.
    pub fn judge_batch(self, validate: impl Fn(&[Board], &mut [bool])) -> Outcome {
        let mut asked = 0;
        for boards in self.stages().chain(every_length()) {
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
}

/// Batches of every length from 0 to 130, with the one bad board in each position.
fn every_length() -> impl Iterator<Item = Vec<Board>> {
    let (good, bad) = (parse(EXAMPLE_1), parse(EXAMPLE_2));
    // The position after the last gives a batch with no bad board.
    (0..=130).flat_map(move |length| {
        (0..=length)
            .map(move |at| (0..length).map(|place| if place == at { bad } else { good }).collect())
    })
}

/// A function that writes a verdict for each board.
struct Batch<'a>(&'a dyn Fn(&[Board], &mut [bool]));

impl Batch<'_> {
    fn check(&self, boards: Vec<Board>) -> Result<(), Box<Finding>> {
        let wrong = catch_panic(|| self.wrong_places(&boards)).map_err(|crash| {
            let mut finding = Finding::new(boards.first().copied().unwrap_or_default(), crash);
            finding.note = Some(format!(
                "That was in a batch of {}, and any of its boards may be the cause.",
                boards.len()
            ));
            finding
        })?;
        let Some(&at) = wrong.first() else { return Ok(()) };
        Err(self.wrong_in_any_place(&boards[at]).unwrap_or_else(|| self.wrong_at(at, boards)))
    }

    fn wrong_places(&self, boards: &[Board]) -> Vec<usize> {
        // The oracle is slow, and most boards of `every_length` repeat the one before.
        let verdicts_for = |same: &[Board]| vec![oracle::is_valid(&same[0]); same.len()];
        let expected: Vec<bool> = boards.chunk_by(Board::eq).flat_map(verdicts_for).collect();
        // Start from the wrong answers, so that a verdict left unwritten shows.
        let mut verdicts: Vec<bool> = expected.iter().map(|valid| !valid).collect();
        self.0(boards, &mut verdicts);
        (0..boards.len()).filter(|&at| verdicts[at] != expected[at]).collect()
    }

    /// If the place plays no part, the fault is in the check itself, and is named like any other.
    fn wrong_in_any_place(&self, board: &Board) -> Option<Box<Finding>> {
        let wrong = catch_panic(|| self.wrong_places(&[*board; WHOLE_STEPS])).ok()?;
        if wrong.len() < WHOLE_STEPS {
            return None;
        }
        let among_copies = |board: &Board| {
            let mut verdicts = [true; WHOLE_STEPS];
            self.0(&[*board; WHOLE_STEPS], &mut verdicts);
            verdicts[0]
        };
        let mut finding = judge_board(board, among_copies).err()?;
        finding.add_note(&format!("That was in a batch of {WHOLE_STEPS} copies of the board."));
        Some(finding)
    }

    /// Shrinks the board that is wrong at `at`, where it lies among the other `boards`.
    fn wrong_at(&self, at: usize, mut boards: Vec<Board>) -> Box<Finding> {
        let (board, length) = (boards[at], boards.len());
        let mut finding = Finding::new(board, Reply::Verdict(!oracle::is_valid(&board)));
        finding.note = Some(format!("That was at index {at} in a batch of {length}."));
        let is_the_rest = catch_panic(|| self.fails_only_after_whole_steps(board, length));
        let in_its_place = |board: &Board| {
            boards[at] = *board;
            oracle::is_valid(board) != self.wrong_places(&boards).contains(&at)
        };
        let mut finding = shrink(&mut Function(in_its_place), finding);
        finding.mistake = (is_the_rest == Ok(true)).then_some(Mistake::RestOfBatch);
        finding
    }

    fn fails_only_after_whole_steps(&self, board: Board, length: usize) -> bool {
        let wrong = self.wrong_places(&vec![board; length]);
        let is_the_end = wrong.first().is_some_and(|first| first + wrong.len() == length);
        is_the_end && self.wrong_places(&[board; WHOLE_STEPS]).is_empty()
    }
}
