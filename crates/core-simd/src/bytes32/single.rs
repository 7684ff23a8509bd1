//! One board: a lane per cell.
//!
//! The test is that of `core-branchless`: the ORs of the 27 units add up to
//! three times the sum of all bits exactly when no unit repeats a digit.
//!
//! Cells are loaded into both halves of a vector, and each half looks up one of
//! the two planes. So think of 16 lanes, where every instruction serves both
//! planes. The board takes six such vectors, and cell `n` is in lane `n % 16`.

use fearless_simd::{Simd, prelude::*, u8x32};

use super::lanes::{blend, halves, keep, partial_sums, pick, shuffle};
use crate::planes::PLANES;

#[inline(always)]
pub fn is_valid<S: Simd>(simd: S, board: &[u8; 81]) -> bool {
    let [a, b, c, d, e, f] = one_hot(simd, board);
    // Can't wrap: 6 cells × 16 = 96.
    let bits = a + b + c + d + e + f;

    let (early, late) = (triples(a, b, c), triples(d, e, f));
    // The middle band has its last two triples, from cells 48 and 51, in `late`.
    let middle = blend(late, b"x..x............", early);
    // Can't wrap: 3 ORs × 31 = 93, and 124 with the columns.
    let ors = rows_and_boxes::<S, 0>(early)
        + rows_and_boxes::<S, 27>(middle)
        + rows_and_boxes::<S, 54>(late);
    let ors = keep(ors, b"xxxxxx..........") + columns([a, b, c, d, e, f]);

    // One of these wide lanes may go below zero, and come back in the total. The
    // total is exact: it is what the ORs fall short by, at most 3 × 81 × 16.
    let (bits, ors) = (partial_sums(bits), partial_sums(ors));
    (bits + bits + bits - ors).reduce_sum() == 0
}

/// Each cell's bit.
///
/// The loads start at multiples of 16, where a parser or a copy has just stored
/// its vectors. A load that straddles two fresh stores has to wait for both.
#[inline(always)]
fn one_hot<S: Simd>(simd: S, board: &[u8; 81]) -> [u8x32<S>; 6] {
    let planes = halves(simd, &PLANES[0], &PLANES[1]);
    let last_cell = keep(u8x32::splat(simd, board[80]), b"x...............");
    let mut bits = [shuffle(planes, last_cell); 6];
    for (bits, cells) in bits.iter_mut().zip(board.as_chunks::<16>().0) {
        *bits = shuffle(planes, halves(simd, cells, cells));
    }
    bits
}

/// The OR of each three neighbours among 48 cells, in the lane of the first.
/// As 3 and 16 have no common factor, the 16 triples land in 16 different lanes.
#[inline(always)]
fn triples<S: Simd>(a: u8x32<S>, b: u8x32<S>, c: u8x32<S>) -> u8x32<S> {
    let (first, second, third) = (weave(a, c, b), weave(b, a, c), weave(c, b, a));
    first | second.slide_within_blocks::<1>(second) | third.slide_within_blocks::<2>(third)
}

/// Takes lanes from `x`, `y` and `z` in turn.
#[inline(always)]
fn weave<S: Simd>(x: u8x32<S>, y: u8x32<S>, z: u8x32<S>) -> u8x32<S> {
    blend(x, b"x..x..x..x..x..x", blend(y, b".x..x..x..x..x..", z))
}

/// The ORs of three rows and three boxes, in lanes 0 to 5, from the triples of
/// the band that starts at cell `BAND`. The other lanes are junk.
#[inline(always)]
fn rows_and_boxes<S: Simd, const BAND: usize>(triples: u8x32<S>) -> u8x32<S> {
    pick(triples, &const { nth_triples(BAND, 0) })
        | pick(triples, &const { nth_triples(BAND, 1) })
        | pick(triples, &const { nth_triples(BAND, 2) })
}

/// The lanes that hold the `n`th triple of each row and each box of a band.
const fn nth_triples(band: usize, n: usize) -> [u8; 16] {
    let mut lanes = [0; 16];
    let mut unit = 0;
    while unit < 3 {
        lanes[unit] = ((band + 9 * unit + 3 * n) % 16) as u8;
        lanes[3 + unit] = ((band + 9 * n + 3 * unit) % 16) as u8;
        unit += 1;
    }
    lanes
}

/// The ORs of the nine columns, in lanes 0 to 8.
#[inline(always)]
fn columns<S: Simd>([a, b, c, d, e, f]: [u8x32<S>; 6]) -> u8x32<S> {
    // Lay the three bands on top of each other: their cells 0 to 15, and 11 to 26.
    let front = a | b.slide_within_blocks::<11>(c) | d.slide_within_blocks::<6>(e);
    let back = a.slide_within_blocks::<11>(b)
        | c.slide_within_blocks::<6>(d)
        | e.slide_within_blocks::<1>(f);
    // Then that band's three rows, which start at its cells 0, 9 and 18.
    let second_row = front.slide_within_blocks::<9>(back.slide_within_blocks::<5>(0));
    keep(front | second_row | back.slide_within_blocks::<7>(0), b"xxxxxxxxx.......")
}
