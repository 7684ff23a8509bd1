#![doc = include_str!("../README.md")]

mod solved;
#[cfg(test)]
mod tests;

use std::ops::Range;

use rand::distr::Distribution;
use rand::rngs::ChaCha8Rng;
use rand::{Rng, RngExt, SeedableRng};
use rayon::prelude::*;
pub use sudoku_board::{Board, Cell};

/// What sort of board to make.
///
/// Where a conflict "is" means where a validator that reads row by row meets
/// its first repeated digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// 22 to 36 cells of a solved grid. It has a solution, but 96 in 100 have several:
    /// these are boards to time with, and not to play.
    Puzzle,
    /// A complete, valid grid.
    Solved,
    /// A puzzle with a conflict in the first row.
    EarlyConflict,
    /// A puzzle with a conflict in the last row, and none before it.
    LateConflict,
    /// On the toss of a coin, a puzzle or a puzzle with a conflict anywhere.
    Mixed,
    /// This many cells of a solved grid, or all 81 if the number is larger.
    Clues(u8),
    /// A puzzle with its first conflict at this cell. Nothing comes before
    /// r1c1, so that cell gives the earliest possible conflict, at r1c2.
    ConflictAt(Cell),
}

/// The boards with these indexes, made in parallel.
#[must_use]
pub fn boards(kind: Kind, seed: u64, indexes: Range<u64>) -> Vec<Board> {
    indexes.into_par_iter().map(|index| board(kind, seed, index)).collect()
}

/// Board number `index` of the series that `kind` and `seed` name.
#[must_use]
pub fn board(kind: Kind, seed: u64, index: u64) -> Board {
    // `rand` keeps a named generator's numbers until its next breaking release. A checksum in
    // the tests says whether that one may be taken.
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(index);
    rng.sample(kind)
}

/// Draws a board of this kind from a generator of your own: `rng.sample(Kind::Puzzle)`.
impl Distribution<Board> for Kind {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Board {
        let solution = solved::random_grid(rng);
        let clues = match *self {
            Kind::Solved => 81,
            Kind::Clues(clues) => usize::from(clues.min(81)),
            _ => rng.random_range(22..37),
        };
        let conflict = match *self {
            Kind::Puzzle | Kind::Solved | Kind::Clues(_) => None,
            Kind::EarlyConflict => Some(rng.random_range(1..9)),
            Kind::LateConflict => Some(rng.random_range(72..81)),
            Kind::Mixed => (rng.random_range(0..2) == 0).then(|| rng.random_range(1..81)),
            Kind::ConflictAt(cell) => Some(cell.index().max(1)),
        };

        let mut cells = keep_clues(rng, &solution, clues);
        if let Some(at) = conflict {
            // Everything before `at` still comes from the solution, so this repeat is the first.
            let peer = earlier_peer(rng, at);
            (cells[peer], cells[at]) = (solution[peer], solution[peer]);
        }
        Board::try_from(cells).expect("a solved grid holds only digits")
    }
}

fn keep_clues(rng: &mut (impl Rng + ?Sized), solution: &[u8; 81], clues: usize) -> [u8; 81] {
    let mut places: [usize; 81] = std::array::from_fn(|place| place);
    let mut cells = [0; 81];
    for drawn in 0..clues {
        places.swap(drawn, rng.random_range(drawn..81));
        cells[places[drawn]] = solution[places[drawn]];
    }
    cells
}

/// A cell before `at` in its row, column or box. Every cell but the first has one.
fn earlier_peer(rng: &mut (impl Rng + ?Sized), at: usize) -> usize {
    loop {
        let other = rng.random_range(0..at);
        let same_box = other / 27 == at / 27 && other % 9 / 3 == at % 9 / 3;
        if other / 9 == at / 9 || other % 9 == at % 9 || same_box {
            return other;
        }
    }
}
