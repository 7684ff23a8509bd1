//! Who is in the race.

use anyhow::{Context, Result, bail};
use sudoku_board::{Board, Validator};
use sudoku_lineup::{VARIANTS, WITH_OWN_BATCH};

use super::exam::EXAM;
use super::job::Job;
use super::workloads::Workload;

/// The name of `core-simd`'s batch kernel.
pub const BATCH: &str = "simd-batch";
/// The name of the outside peer, `sudoku_solver::valid`.
pub const PEER: &str = "sudoku-solver";

/// Every contender on `boards`, with its answers checked.
pub fn all(boards: &[Board]) -> Result<Vec<Job<'_>>> {
    checked(boards, unchecked)
}

/// Every contender on `boards`. None has run yet.
pub fn unchecked(boards: &[Board]) -> Vec<Job<'_>> {
    let singles = VARIANTS.iter().map(|&variant| one_at_a_time(variant, boards));
    let jobs = singles.chain(WITH_OWN_BATCH.iter().map(|&variant| batch(variant, boards)));
    let jobs = jobs.chain([peer(boards)]);
    #[cfg(feature = "practice")]
    let jobs = jobs.chain([practice(boards)]);
    jobs.collect()
}

/// The jobs that `jobs_on` makes for `boards`, if each gives the [`right_answers`] on those, and
/// also on the [`EXAM`].
pub fn checked<'a, Jobs: IntoIterator<Item = Job<'a>>>(
    boards: &'a [Board],
    jobs_on: impl Fn(&'a [Board]) -> Jobs,
) -> Result<Vec<Job<'a>>> {
    let right_on = |boards| {
        let expected = right_answers(boards);
        jobs_on(boards).into_iter().map(|job| job.checked(&expected)).collect::<Result<Vec<_>>>()
    };
    right_on(&EXAM.boards).context("on the exam")?;
    right_on(boards)
}

/// The contenders that are `wanted` by name, if each is right on `workload` and on the [`EXAM`].
/// An error says how to find the fault.
pub fn selected(workload: &Workload, wanted: impl Fn(&str) -> bool) -> Result<Vec<Job<'_>>> {
    let jobs = right_on(workload, &wanted)?;
    right_on(&EXAM, &wanted)?;
    Ok(jobs)
}

fn right_on(workload: &Workload, wanted: impl Fn(&str) -> bool) -> Result<Vec<Job<'_>>> {
    let expected = right_answers(&workload.boards);
    let mut jobs = unchecked(&workload.boards);
    jobs.retain(|job| wanted(&job.name));
    jobs.iter_mut().try_for_each(|job| check(job, workload, &expected))?;
    Ok(jobs)
}

/// Every contender's name.
pub fn names() -> Vec<String> {
    unchecked(&[]).into_iter().map(|job| job.name).collect()
}

fn check(job: &mut Job, workload: &Workload, expected: &[bool]) -> Result<()> {
    let Some(at) = job.first_wrong(expected) else { return Ok(()) };
    let (name, board) = (&job.name, workload.boards[at]);
    let command = match name.trim_end_matches("-batch") {
        "practice" => "sudoku judge docs/practice/solution.rs".into(),
        variant => format!(
            "SUDOKU_VARIANT={variant} SUDOKU_BOARD={board} cargo test -p sudoku-lineup --test agreement"
        ),
    };
    let right =
        board.check().map_or_else(|why| format!("invalid, since {why}"), |()| "valid".into());
    bail!(
        "{name} gives the wrong answer for board {} of `{}`, which is {right}:\n\n    {board}\n\n\
         This shrinks it to the cells that matter:\n\n    {command}",
        at + 1,
        workload.name
    )
}

/// The verdicts according to [`Board::conflicts`], which no contender uses.
pub fn right_answers(boards: &[Board]) -> Vec<bool> {
    boards.iter().map(|board| board.conflicts().next().is_none()).collect()
}

/// A variant, called through `dyn Validator` for each board.
pub fn one_at_a_time<'a>(variant: &'a dyn Validator, boards: &'a [Board]) -> Job<'a> {
    Job::each(variant.name(), boards, |board| variant.is_valid(board))
}

/// A variant's `validate_batch`, as `NAME-batch`.
pub fn batch<'a>(variant: &'a dyn Validator, boards: &'a [Board]) -> Job<'a> {
    Job::new(&format!("{}-batch", variant.name()), boards.len(), |range, verdicts| {
        variant.validate_batch(&boards[range], verdicts);
    })
}

/// The name of `core_simd::validate_lines`, which is not in the race, since it starts from text.
pub const LINES: &str = "simd-lines";

/// `validate_lines`, on a text with this `end` after each board.
pub fn lines(name: &str, boards: &[Board], end: &str) -> Job<'static> {
    on_text(name, boards, end, |text, verdicts| {
        for (line, verdict) in core_simd::validate_lines(text).zip(verdicts) {
            *verdict = matches!(line, Ok(true));
        }
    })
}

/// A job that `checks` lines of such a text.
pub fn on_text(
    name: &str,
    boards: &[Board],
    end: &str,
    checks: impl Fn(&str, &mut [bool]) + 'static,
) -> Job<'static> {
    let text: String = boards.iter().map(|board| board.to_string() + end).collect();
    let length = 81 + end.len();
    Job::new(name, boards.len(), move |range, verdicts| {
        checks(&text[range.start * length..range.end * length], verdicts);
    })
}

/// The outside peer. Its boards are converted here, outside the timed part.
pub fn peer(boards: &[Board]) -> Job<'static> {
    let converted: Vec<_> =
        boards.iter().map(|b| sudoku_solver::Board::from(&b.to_grid())).collect();
    Job::each(PEER, converted, sudoku_solver::valid)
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

#[cfg(test)]
mod tests {
    use sudoku_board::Unit;

    use super::*;

    #[test]
    fn a_job_that_is_right_on_its_boards_but_skips_a_unit_is_refused() {
        let skipping = |skipped: Option<Unit>| {
            let is_valid =
                move |board: &Board| board.conflicts().all(|c| Some(c.unit()) == skipped);
            checked(&[Board::EMPTY], |boards| [Job::each("mine", boards, is_valid)]).is_ok()
        };
        assert!(skipping(None));
        assert!(!Unit::all().any(|unit| skipping(Some(unit))));
    }
}
