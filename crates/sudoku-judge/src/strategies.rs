//! Random boards for proptest.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use sudoku_board::Board;

use crate::cases::{from_fn, peer_pairs, with, without};
use crate::oracle;

/// A runner that makes the same `cases` every time, and writes no files.
pub fn runner(cases: u32) -> TestRunner {
    let rng_seed = RngSeed::Fixed(36);
    TestRunner::new(Config { cases, rng_seed, failure_persistence: None, ..Config::default() })
}

/// The same `count` values every time.
pub fn draw<S: Strategy>(strategy: S, count: usize) -> impl Iterator<Item = S::Value> {
    let mut runner = runner(0);
    (0..count).map(move |_| strategy.new_tree(&mut runner).expect("nothing is filtered").current())
}

/// Valid boards, from empty to nearly full. Many have no solution.
///
/// Uniformly random cells are almost never valid, so this tries one digit after
/// another and keeps those that fit. Shrinking drops tries, which keeps it valid.
pub fn valid_board() -> impl Strategy<Value = Board> {
    prop::collection::vec((0..81usize, 1..=9u8), 0..300).prop_map(|tries| {
        let mut cells = [0; 81];
        for (index, digit) in tries {
            let clashes = |other| cells[other] == digit && oracle::see_each_other(index, other);
            if cells[index] == 0 && !(0..81).any(clashes) {
                cells[index] = digit;
            }
        }
        from_fn(|index| cells[index])
    })
}

/// Valid and invalid boards, in about equal numbers.
pub fn any_board() -> impl Strategy<Value = Board> {
    let peers: Vec<_> = peer_pairs().collect();
    let one_repeat =
        (valid_board(), prop::sample::select(peers), 1..=9u8).prop_map(|(board, (a, b), digit)| {
            // Clear the digit elsewhere, so that no second conflict hides a missed first one.
            let others = (0..81).map(|i| (i, board.cells()[i])).filter(|&(_, cell)| cell != digit);
            with(others.chain([(a, digit), (b, digit)]))
        });
    let noise = prop::collection::vec(0..=9u8, 81).prop_map(|cells| from_fn(|i| cells[i]));
    prop_oneof![5 => valid_board(), 4 => one_repeat, 1 => noise]
}

/// A board with its rows, columns or digits moved in a way that keeps the verdict.
pub fn symmetric_pair() -> impl Strategy<Value = (Board, Board)> {
    let labels = Just([1, 2, 3, 4, 5, 6, 7, 8, 9]).prop_shuffle();
    (any_board(), 0..4, labels, 0..9usize, 1..3usize).prop_map(|(board, how, labels, row, step)| {
        let cells = board.cells();
        let swap = |x, a, b| {
            if x == a {
                b
            } else if x == b {
                a
            } else {
                x
            }
        };
        let (band, neighbour) = (row / 3, row / 3 * 3 + (row + step) % 3);
        let moved = from_fn(|i| match how {
            0 => cells[i % 9 * 9 + i / 9],
            1 => cells[i].checked_sub(1).map_or(0, |digit| labels[usize::from(digit)]),
            2 => cells[swap(i / 27, band, (band + step) % 3) * 27 + i % 27],
            _ => cells[swap(i / 9, row, neighbour) * 9 + i % 9],
        });
        (board, moved)
    })
}

/// A valid board, and the same with one cell blanked.
pub fn blanked_pair() -> impl Strategy<Value = (Board, Board)> {
    (valid_board(), 0..81usize).prop_map(|(board, at)| (board, without(&board, &[at])))
}
