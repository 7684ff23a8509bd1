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
use super::rounds::{CARRIED, EARLY, LATE, Round};
use crate::cells::Cells;
use crate::planes::PLANES;

// ANCHOR: is_valid
#[inline(always)]
pub fn is_valid<S: Simd>(simd: S, board: &impl Cells) -> bool {
    let [a, b, c, d, e, f] = one_hot(simd, board);
    // Can't wrap: 6 cells × 16 = 96.
    let bits = a + b + c + d + e + f;

    // Can't wrap: 2 ORs × 31 = 62, and 93 with the columns.
    let ors = rows_and_boxes(triples(a, b, c), last_triples(d, e, f)) + columns([a, b, c, d, e, f]);

    // A half has two of these wide lanes. One may go below zero, and come back in their
    // total. That is exact: it is what the plane's ORs fall short by, at most 3 × 81 × 16.
    let (bits, ors) = (partial_sums(bits), partial_sums(ors));
    let shortfall = bits + bits + bits - ors;
    (shortfall + shortfall.slide_within_blocks::<1>(shortfall)).simd_eq(0).all_true()
}
// ANCHOR_END: is_valid

/// Each cell's bit.
///
/// The loads start at multiples of 16, where a parser or a copy has just stored
/// its vectors. A load that straddles two fresh stores has to wait for both.
#[inline(always)]
fn one_hot<S: Simd, B: Cells>(simd: S, board: &B) -> [u8x32<S>; 6] {
    let board = board.cells();
    let planes = halves(simd, &PLANES[0], &PLANES[1]);
    let last_cell = keep(u8x32::splat(simd, board[80]), b"x...............");
    let mut bits = [shuffle(planes, B::as_indexes(last_cell)); 6];
    for (bits, cells) in bits.iter_mut().zip(board.as_chunks::<16>().0) {
        *bits = shuffle(planes, B::as_indexes(halves(simd, cells, cells)));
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

/// The same for the last 33 cells. Of `c` only the first counts, and it ends a triple.
#[inline(always)]
fn last_triples<S: Simd>(a: u8x32<S>, b: u8x32<S>, c: u8x32<S>) -> u8x32<S> {
    let first = blend(a, EVERY_THIRD, b);
    // Whatever `first` did not take. Can't wrap, and a subtraction costs less than a blend.
    let second = a + b - first;
    let third = weave(c, b, a);
    first | second.slide_within_blocks::<1>(second) | third.slide_within_blocks::<2>(third)
}

const EVERY_THIRD: &[u8; 16] = b"x..x..x..x..x..x";
const EVERY_THIRD_FROM_1: &[u8; 16] = b".x..x..x..x..x..";

/// Takes lanes from `x`, `y` and `z` in turn.
#[inline(always)]
fn weave<S: Simd>(x: u8x32<S>, y: u8x32<S>, z: u8x32<S>) -> u8x32<S> {
    blend(x, EVERY_THIRD, blend(y, EVERY_THIRD_FROM_1, z))
}

/// The ORs of the nine rows and the nine boxes, at most two of them added up in any lane.
#[inline(always)]
fn rows_and_boxes<S: Simd>(early_triples: u8x32<S>, late_triples: u8x32<S>) -> u8x32<S> {
    let early = join(early_triples, &EARLY);
    let late = join(blend(early, &CARRIED, late_triples), &LATE);
    keep(early, &EARLY.finished) + keep(late, &LATE.finished)
}

/// ORs each unit's other two triples into the lane of the first.
#[inline(always)]
fn join<S: Simd>(triples: u8x32<S>, round: &Round) -> u8x32<S> {
    triples | pick(triples, &round.second) | pick(triples, &round.third)
}

/// The ORs of the nine columns, in lanes 0 to 8.
#[inline(always)]
fn columns<S: Simd>([a, b, c, d, e, f]: [u8x32<S>; 6]) -> u8x32<S> {
    // Lay the three bands on top of each other: their cells 0 to 15, and from 16 on.
    let front = a | b.slide_within_blocks::<11>(c) | d.slide_within_blocks::<6>(e);
    let back = b | c.slide_within_blocks::<11>(d) | e.slide_within_blocks::<6>(f);
    // Then that band's three rows, which start at its cells 0, 9 and 18.
    let rows = front | front.slide_within_blocks::<9>(back) | back.slide_within_blocks::<2>(back);
    keep(rows, b"xxxxxxxxx.......")
}
