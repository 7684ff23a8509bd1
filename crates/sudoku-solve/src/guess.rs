//! Where to guess, when nothing is forced.
//!
//! A cell must take one of its digits, and a digit one of its places in a unit.
//! A guess among few options is the likeliest to be right, and the quickest to refute.

use crate::candidates::{Candidates, DeadEnd};
use crate::cells::{PEERS, UNITS, each, first, units_of};

/// Most puzzles are over after fewer dead ends than this, and need no careful choice.
const FEW_DEAD_ENDS: u64 = 10;

/// Where the search has met its dead ends.
///
/// A sparse board can hide a contradiction in one corner. A guess elsewhere doesn't
/// touch it, and only doubles the work of finding it again. Counting dead ends by
/// unit draws the guesses to that corner, which is what keeps the search from stalling.
pub struct Trouble {
    dead_ends: u64,
    /// Starts at 1, so that the number of options decides until something is known.
    by_unit: [u64; 27],
}

impl Trouble {
    pub const NONE: Self = Self { dead_ends: 0, by_unit: [1; 27] };

    pub fn note(&mut self, dead_end: DeadEnd) {
        self.dead_ends += 1;
        let units = match dead_end {
            DeadEnd::NoDigitFor { cell } => units_of(cell),
            DeadEnd::NoPlaceIn { unit } => [unit; 3],
        };
        units.into_iter().for_each(|unit| self.by_unit[unit] += 1);
    }

    /// Higher for more trouble in these units, and for fewer options.
    fn score(&self, units: [usize; 3], options: u32) -> u64 {
        let trouble: u64 = units.into_iter().map(|unit| self.by_unit[unit]).sum();
        1000 * trouble / u64::from(options * options)
    }
}

/// A digit, and a blank cell where it is a candidate.
pub fn choose(candidates: &Candidates, trouble: &Trouble) -> (usize, usize) {
    let Candidates { places, blank, .. } = *candidates;
    let digits_of = |cell: usize| (0..9).filter(move |&digit| places[digit] >> cell & 1 == 1);
    let guess_in =
        |cell: usize| (digits_of(cell).next().expect("a blank cell has candidates"), cell);

    // Two options are the fewest there can be. Take the cell that affects the most blanks.
    let [_, _, three] = candidates.at_least();
    if trouble.dead_ends < FEW_DEAD_ENDS
        && let Some(cell) =
            each(blank & !three).max_by_key(|&cell| (PEERS[cell] & blank).count_ones())
    {
        return guess_in(cell);
    }

    let among_digits = each(blank).map(|cell| {
        (trouble.score(units_of(cell), digits_of(cell).count() as u32), guess_in(cell))
    });
    let among_places = (0..9).flat_map(|digit| {
        (0..27).filter_map(move |unit| {
            let within = places[digit] & UNITS[unit] & blank;
            (within != 0)
                .then(|| (trouble.score([unit; 3], within.count_ones()), (digit, first(within))))
        })
    });
    among_digits.chain(among_places).max().expect("there is a blank cell").1
}
