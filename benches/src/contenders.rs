//! Who is in the race.

use anyhow::Result;
use core_simd::Simd;
use sudoku_board::{Board, Validator};
use sudoku_lineup::VARIANTS;

use crate::job::Job;

/// The name of `core-simd`'s batch kernel.
pub const BATCH: &str = "simd-batch";
/// The name of the outside peer, `sudoku_solver::valid`.
pub const PEER: &str = "sudoku-solver";

/// Every contender on `boards`, with its answers checked.
pub fn all(boards: &[Board]) -> Result<Vec<Job<'_>>> {
    let variants = VARIANTS.iter().map(|&variant| one_at_a_time(variant, boards));
    let jobs = variants.chain([batch(boards), peer(boards)]);
    #[cfg(feature = "practice")]
    let jobs = jobs.chain([practice(boards)]);
    checked(jobs, boards)
}

/// The `jobs`, if each agrees with [`Board::conflicts`] on all `boards`.
pub fn checked<'a>(
    jobs: impl IntoIterator<Item = Job<'a>>,
    boards: &[Board],
) -> Result<Vec<Job<'a>>> {
    let expected: Vec<bool> =
        boards.iter().map(|board| board.conflicts().next().is_none()).collect();
    jobs.into_iter().map(|job| job.checked(&expected)).collect()
}

/// A variant, called through `dyn Validator` for each board.
pub fn one_at_a_time<'a>(variant: &'a dyn Validator, boards: &'a [Board]) -> Job<'a> {
    Job::each(variant.name(), boards, |board| variant.is_valid(board))
}

/// The SIMD batch.
pub fn batch(boards: &[Board]) -> Job<'_> {
    Job::new(BATCH, boards.len(), |range, verdicts| Simd.validate_batch(&boards[range], verdicts))
}

/// The outside peer. Its boards are converted here, outside the timed part.
pub fn peer(boards: &[Board]) -> Job<'static> {
    let converted: Vec<_> = boards.iter().map(|b| sudoku_solver::Board::from(&grid(b))).collect();
    Job::each(PEER, converted, sudoku_solver::valid)
}

/// A board as other crates take it.
pub fn grid(board: &Board) -> [[u8; 9]; 9] {
    std::array::from_fn(|row| board.cells().as_chunks().0[row])
}

/// A board as LeetCode passes it.
pub fn leetcode_rows(board: &Board) -> Vec<Vec<char>> {
    let row = |cells: &[u8]| cells.iter().copied().map(char::from).collect();
    board.to_string().as_bytes().chunks(9).map(row).collect()
}

/// A learner's own solution. LeetCode's signature consumes the rows, so its time includes a clone.
#[cfg(feature = "practice")]
fn practice(boards: &[Board]) -> Job<'static> {
    let rows: Vec<_> = boards.iter().map(leetcode_rows).collect();
    Job::each("practice", rows, |rows| crate::practice::Solution::is_valid_sudoku(rows.clone()))
}
