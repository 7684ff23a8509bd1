//! What must hold for every board, tried on random ones. If a property fails, proptest
//! drops clues for as long as it still fails, and shows the board that is left.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{RngSeed, TestError, TestRunner};
use sudoku_board::{Board, Cell};
use sudoku_judge::oracle;

use crate::variants;

// ANCHOR: any_board
/// Random digits nearly always repeat. So keep only the clues that fit, and then,
/// more often than not, add one more without looking.
fn any_board() -> impl Strategy<Value = Board> {
    let clue =
        || (0..81usize, 1..=9u8).prop_map(|(i, digit)| (Cell::from_index(i).unwrap(), digit));
    (vec(clue(), 0..100), proptest::option::weighted(0.6, clue())).prop_map(
        |(careful, careless)| {
            let mut board = Board::EMPTY;
            for (cell, digit) in careful {
                if board.can_place(cell, digit) {
                    board.set(cell, Some(digit)).unwrap();
                }
            }
            if let Some((cell, digit)) = careless {
                board.set(cell, Some(digit)).unwrap();
            }
            board
        },
    )
}
// ANCHOR_END: any_board

/// Up to 300 boards, which is past two steps of the widest kernel. Making a board is slow, so they
/// are drawn from a few.
fn any_batch() -> impl Strategy<Value = Vec<Board>> {
    (vec(any_board(), 1..12), vec(any::<Index>(), 0..=300))
        .prop_map(|(few, picks)| picks.iter().map(|pick| *pick.get(&few)).collect())
}

/// The same boards on every run, so that a failure happens again.
fn seeded() -> ProptestConfig {
    let (rng_seed, max_shrink_iters) = (RngSeed::Fixed(36), 100_000);
    ProptestConfig {
        cases: 1000,
        rng_seed,
        max_shrink_iters,
        failure_persistence: None,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(seeded())]

    // ANCHOR: agree
    #[test]
    fn all_variants_agree_with_the_oracle_and_so_with_each_other(board in any_board()) {
        for variant in variants() {
            prop_assert_eq!(variant.is_valid(&board), oracle::is_valid(&board), "{}", variant.name());
        }
    }
    // ANCHOR_END: agree

    #[test]
    fn a_batch_equals_a_loop(boards in any_batch()) {
        for variant in variants() {
            let looped: Vec<bool> = boards.iter().map(|board| variant.is_valid(board)).collect();
            let mut batched = vec![false; boards.len()];
            variant.validate_batch(&boards, &mut batched);
            prop_assert_eq!(batched, looped, "{}", variant.name());
        }
    }

    #[test]
    fn symmetries_keep_the_verdict(
        board in any_board(),
        labels in Just([1, 2, 3, 4, 5, 6, 7, 8, 9]).prop_shuffle(),
        order in Just([0, 1, 2]).prop_shuffle(),
    ) {
        let old = board.to_grid();
        let transposed = grid(|r, c| old[c][r]);
        let relabelled = grid(|r, c| if old[r][c] == 0 { 0 } else { labels[usize::from(old[r][c] - 1)] });
        let bands_moved = grid(|r, c| old[3 * order[r / 3] + r % 3][c]);
        let rows_moved = grid(|r, c| old[if r < 3 { order[r] } else { r }][c]);
        for variant in variants() {
            for moved in [transposed, relabelled, bands_moved, rows_moved] {
                prop_assert_eq!(variant.is_valid(&moved), variant.is_valid(&board), "{}", variant.name());
            }
        }
    }
}

fn grid(cell: impl Fn(usize, usize) -> u8) -> Board {
    let cell = &cell;
    Board::from_grid((0..9).map(|r| (0..9).map(move |c| cell(r, c)))).unwrap()
}

/// The properties are only as good as their boards.
#[test]
fn a_planted_fault_shrinks_to_two_or_three_clues() {
    let clues_left = |faulty: fn(&Board) -> bool| {
        let outcome = TestRunner::new(seeded()).run(&any_board(), |board| {
            prop_assert_eq!(faulty(&board), oracle::is_valid(&board));
            Ok(())
        });
        let Err(TestError::Fail(_, board)) = outcome else { panic!("the fault was not found") };
        Cell::all().filter_map(|cell| board.get(cell)).count()
    };
    let forgets_boxes =
        |board: &Board| oracle::clashes(board).all(|(a, b)| a / 9 != b / 9 && a % 9 != b % 9);
    let repeats_cancel = |board: &Board| oracle::clashes(board).count().is_multiple_of(2);
    assert!(matches!(clues_left(forgets_boxes), 2 | 3));
    assert_eq!(clues_left(repeats_cancel), 3);
}
