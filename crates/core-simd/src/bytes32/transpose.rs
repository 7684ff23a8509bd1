//! From 32 boards of 81 cells to 81 vectors of 32 lanes.

use fearless_simd::{Simd, prelude::*, u8x32};

use super::lanes::{halves, zip};
use super::range::InRange;
use crate::cells::Cells;

/// Boards per step: one in each lane.
pub const BOARDS: usize = 32;

/// Makes lane `b` of `cells[i]` cell `i` of board `b`. Returns whether every byte was [`InRange`],
/// and every line had its end.
#[inline(always)]
pub fn transpose<S: Simd, B: Cells>(
    simd: S,
    boards: &[B; BOARDS],
    cells: &mut [u8x32<S>; 81],
) -> bool {
    let mut in_range = InRange::<S, B>::new(simd);
    // 81 = 5 × 16 + 1. So take the last 16 bytes, for the last cell and any line end.
    // The compiler drops the work for the rest of this tile.
    let last = tile(simd, boards, 81 + B::END.len() - 16);
    let (cell, end) = (last[15 - B::END.len()], &last[16 - B::END.len()..]);
    cells[80] = B::as_indexes(cell);
    in_range.look_at(cell);
    let mut has_its_end = true;
    for (bytes, &expected) in end.iter().zip(B::END) {
        has_its_end &= bytes.simd_eq(expected).all_true();
    }

    for (index, cells) in cells.as_chunks_mut::<16>().0.iter_mut().enumerate() {
        *cells = tile(simd, boards, 16 * index);
        for cell in cells {
            in_range.look_at(*cell);
            *cell = B::as_indexes(*cell);
        }
    }
    in_range.all() & has_its_end
}

/// Transposes the 16 cells from `first` on. Each half is a 16×16 square of its own.
///
/// A byte's address in the square is 4 bits of vector and 4 bits of lane. Each
/// round of zips moves one bit from the lane to the vector and one bit back, so
/// four rounds swap them. The even and the odd boards go through the first three
/// rounds apart, because AVX2 has registers for 8 vectors at work, but not for 16.
#[inline(always)]
fn tile<S: Simd>(simd: S, boards: &[impl Cells; BOARDS], first: usize) -> [u8x32<S>; 16] {
    let even = riffle(riffle(riffle(every_other(simd, boards, first))));
    let odd = riffle(riffle(riffle(every_other(simd, &boards[1..], first))));
    let mut tile = [even[0]; 16];
    for i in 0..8 {
        (tile[2 * i], tile[2 * i + 1]) = zip(even[i], odd[i]);
    }
    tile
}

/// Loads boards 0, 2, … 14 into the low halves, and 16, 18, … 30 into the high ones.
#[inline(always)]
fn every_other<S: Simd>(simd: S, boards: &[impl Cells], first: usize) -> [u8x32<S>; 8] {
    let mut vectors = [u8x32::splat(simd, 0); 8];
    for (i, vector) in vectors.iter_mut().enumerate() {
        let (low, high) = (boards[2 * i].bytes(), boards[2 * i + 16].bytes());
        *vector = halves(simd, &low[first..], &high[first..]);
    }
    vectors
}

/// One round: cuts the vectors like a deck of cards, and zips the two piles.
#[inline(always)]
fn riffle<S: Simd>(vectors: [u8x32<S>; 8]) -> [u8x32<S>; 8] {
    let mut riffled = vectors;
    for i in 0..4 {
        (riffled[2 * i], riffled[2 * i + 1]) = zip(vectors[i], vectors[i + 4]);
    }
    riffled
}
