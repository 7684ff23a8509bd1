//! `Validator::validate_batch`, where a verdict may depend on a board's place.

use sudoku_board::{Board, Validator};

use super::finding::Finding;
use super::shrink;
use crate::run::Reply;
use crate::run::{Function, catch_panic};
use crate::suite::cases::{EXAMPLE_1, EXAMPLE_2, parse};
use crate::suite::oracle;

/// Batches of every length from 0 to 130, with the one bad board in each position.
pub fn every_length() -> impl Iterator<Item = Vec<Board>> {
    let (good, bad) = (parse(EXAMPLE_1), parse(EXAMPLE_2));
    // The position after the last gives a batch with no bad board.
    (0..=130).flat_map(move |length| {
        (0..=length)
            .map(move |at| (0..length).map(|place| if place == at { bad } else { good }).collect())
    })
}

pub fn check(validator: &dyn Validator, mut boards: Vec<Board>) -> Result<(), Box<Finding>> {
    let length = boards.len();
    // The oracle is slow, and most boards of `every_length` repeat the one before.
    let verdicts_for = |same: &[Board]| vec![oracle::is_valid(&same[0]); same.len()];
    let mut expected: Vec<bool> = boards.chunk_by(Board::eq).flat_map(verdicts_for).collect();
    let run = |boards: &[Board], expected: &[bool]| {
        // Start from the wrong answers, so that a verdict left unwritten shows.
        let mut verdicts: Vec<bool> = expected.iter().map(|valid| !valid).collect();
        validator.validate_batch(boards, &mut verdicts);
        verdicts
    };
    let verdicts = catch_panic(|| run(&boards, &expected)).map_err(|crash| {
        let mut finding = Finding::new(boards.first().copied().unwrap_or_default(), crash);
        finding.note = Some(format!(
            "That was in a batch of {length}, and any of its boards may be the cause."
        ));
        finding
    })?;
    let Some(at) = (0..length).find(|&at| verdicts[at] != expected[at]) else { return Ok(()) };

    let mut finding = Finding::new(boards[at], Reply::Verdict(verdicts[at]));
    finding.note = Some(format!(
        "That was at index {at} in a batch of {length}. By itself it is answered rightly."
    ));
    let in_its_place = |board: &Board| {
        (boards[at], expected[at]) = (*board, oracle::is_valid(board));
        run(&boards, &expected)[at]
    };
    Err(shrink::shrink(&mut Function(in_its_place), finding))
}
