//! Random boards, which are the same every time.

use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use sudoku_board::Board;

use super::cases::{from_fn, with, without};
use super::geometry::CELLS;
use super::oracle::see_each_other;

pub fn draw<T>(make: fn(&mut Rng) -> T, count: usize) -> impl Iterator<Item = T> {
    let mut rng = Rng::seed_from_u64(36);
    (0..count).map(move |_| make(&mut rng))
}

/// A valid board, from empty to nearly full. Many have no solution.
///
/// Uniformly random cells are almost never valid, so this tries one digit after
/// another and keeps those that fit.
fn valid_board(rng: &mut Rng) -> Board {
    let mut cells = [0; CELLS];
    for _ in 0..rng.random_range(0..300) {
        let (index, digit) = (rng.random_range(0..CELLS), rng.random_range(1..=9));
        let clashes = |other| cells[other] == digit && see_each_other(index, other);
        if cells[index] == 0 && !(0..CELLS).any(clashes) {
            cells[index] = digit;
        }
    }
    from_fn(|index| cells[index])
}

/// Half of these are valid. Most others have one repeat, and the rest are noise.
pub fn any_board(rng: &mut Rng) -> Board {
    let board = valid_board(rng);
    match rng.random_range(0..10) {
        0..5 => board,
        5..9 => {
            let (a, digit) = (rng.random_range(0..CELLS), rng.random_range(1..=9));
            let peers: Vec<usize> =
                (0..CELLS).filter(|&b| b != a && see_each_other(a, b)).collect();
            // Clear the digit elsewhere, so that no second conflict hides a missed first one.
            let others = board.cells().iter().copied().enumerate().filter(|clue| clue.1 != digit);
            with(others.chain([(a, digit), (peers[rng.random_range(0..peers.len())], digit)]))
        }
        _ => from_fn(|_| rng.random_range(0..=9)),
    }
}

/// A board, and the same with its digits, bands or rows moved in a way that keeps the verdict.
pub fn symmetric_pair(rng: &mut Rng) -> (Board, Board) {
    let board = any_board(rng);
    let (mut labels, mut order) = ([0, 1, 2, 3, 4, 5, 6, 7, 8, 9], [0, 1, 2]);
    labels[1..].shuffle(rng);
    order.shuffle(rng);
    let (cells, how) = (board.cells(), rng.random_range(0..4));
    let moved = from_fn(|i| match how {
        0 => cells[i % 9 * 9 + i / 9],
        1 => labels[usize::from(cells[i])],
        2 => cells[order[i / 27] * 27 + i % 27],
        _ => cells[i / 27 * 27 + order[i / 9 % 3] * 9 + i % 9],
    });
    (board, moved)
}

/// A valid board, and the same with one cell blanked.
pub fn blanked_pair(rng: &mut Rng) -> (Board, Board) {
    let board = valid_board(rng);
    (board, without(&board, &[rng.random_range(0..CELLS)]))
}
