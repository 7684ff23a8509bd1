//! Which byte goes to which lane, worked out at compile time.
//!
//! There are 54 triples. Number `t` below 27 is three neighbours in a row, from cell `3 t`.
//! Number `27 + t` is cell `t` of each of the three bands, which share a column.
//!
//! Lanes that are left over repeat the first ones, so no lane ever has to be masked.

use crate::planes;

/// A byte for each lane.
pub type Table = [u8; 64];

const TRIPLES: usize = 54;
const UNITS: usize = 27;

/// Fills `$count` tables, as `array::from_fn` would if it ran at compile time.
macro_rules! tables {
    ($count:literal, |$table:ident, $lane:ident| $byte:expr) => {{
        let mut tables = [[0; 64]; $count];
        let mut place = 0;
        while place < $count * 64 {
            let ($table, $lane) = (place / 64, place % 64);
            tables[$table][$lane] = $byte;
            place += 1;
        }
        tables
    }};
}

/// Each plane four times over, since a shuffle looks up each 16 lanes by themselves.
pub const PLANES: [Table; 2] = tables!(2, |plane, lane| planes::PLANES[plane][lane % 16]);

/// Table `n` has the `n`th cell of each triple, given where each 16 cells were loaded to.
pub const fn cells_of_triples(starts: [usize; 6]) -> [Table; 3] {
    tables!(3, |n, lane| {
        let triple = lane % TRIPLES;
        let cell = if triple < 27 { 3 * triple + n } else { triple - 27 + 27 * n };
        (starts[cell / 16] + cell % 16) as u8
    })
}

/// Table `n` has the `n`th triple of each unit: first in one plane, and then in the other.
pub const TRIPLES_OF_UNITS: [Table; 3] = tables!(3, |n, lane| {
    let (plane, unit) = (lane / UNITS % 2, lane % UNITS);
    let number = unit % 9;
    let in_row = 3 * number + n;
    let in_column = 27 + number + 9 * n;
    let in_box = 9 * (number / 3) + number % 3 + 3 * n;
    (64 * plane + [in_row, in_column, in_box][unit / 9]) as u8
});
