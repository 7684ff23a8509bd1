//! What every validator must get right, one board at a time and in batches.

use proptest::prelude::*;
use sudoku_board::{Board, Validator};

use crate::cases::{self, EXAMPLE_1, EXAMPLE_2, parse};
use crate::{oracle, strategies};

pub fn assert_passes(validator: &dyn Validator) {
    assert_agrees(validator, cases::two_cells());
    assert_agrees(validator, cases::unit_multisets());
    assert_agrees(validator, cases::many_repeats());
    assert_properties(validator);
    assert_every_batch_length(validator);
}

fn assert_agrees(validator: &dyn Validator, boards: impl IntoIterator<Item = Board>) {
    let boards: Vec<Board> = boards.into_iter().collect();
    let expected: Vec<bool> = boards.iter().map(oracle::is_valid).collect();
    // Start from the wrong answers, so that a verdict left unwritten shows.
    let mut verdicts: Vec<bool> = expected.iter().map(|valid| !valid).collect();
    validator.validate_batch(&boards, &mut verdicts);
    for ((board, expected), verdict) in boards.iter().zip(expected).zip(verdicts) {
        assert_eq!(validator.is_valid(board), expected, "{board}");
        assert_eq!(verdict, expected, "in a batch: {board}");
    }
}

fn assert_properties(validator: &dyn Validator) {
    let symmetric =
        strategies::runner(2000).run(&strategies::symmetric_pair(), |(board, moved)| {
            prop_assert_eq!(validator.is_valid(&board), validator.is_valid(&moved));
            assert_agrees(validator, [board; 33]);
            Ok(())
        });
    symmetric.unwrap();
    let blanking =
        strategies::runner(500).run(&(strategies::valid_board(), 0..81usize), |(board, at)| {
            let blanked = cases::from_fn(|i| if i == at { 0 } else { board.cells()[i] });
            prop_assert!(validator.is_valid(&blanked));
            Ok(())
        });
    blanking.unwrap();
}

fn assert_every_batch_length(validator: &dyn Validator) {
    assert_agrees(validator, []);
    for length in 1..=130 {
        for bad in 0..length {
            let text = |i| if i == bad { EXAMPLE_2 } else { EXAMPLE_1 };
            assert_agrees(validator, (0..length).map(text).map(parse));
        }
    }
}
