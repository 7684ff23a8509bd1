//! From 128 boards of 81 cells to 81 vectors of 64 pairs.
//!
//! A vector is four *blocks* of 16 lanes. Moving bytes within a block is cheap, and so is
//! moving whole blocks, so the transpose does first the one and then the other.

use fearless_simd::{Simd, prelude::*, u8x16, u8x64, u16x32};

use super::lanes::{unzip_blocks, zip_bytes};
use super::{BOARDS, PAIRS};
use crate::cells::Cells;
use crate::prefetch::Prefetcher;

const T1: usize = 1; const T2: usize = 1;
/// Makes lane `p` of `cells[i]` cell `i` of pair `p`. Returns a vector with the largest byte in it.
#[inline(always)]
pub fn pack_and_transpose<S: Simd>(
    simd: S,
    boards: &[impl Cells; BOARDS],
    cells: &mut [u8x64<S>; 81],
    prefetcher: &mut Prefetcher,
) -> u8x64<S> {
    let zero = u8x64::splat(simd, 0);
    let mut largest = zero;
    let mut last_cells = [0; BOARDS];
    for (cell, board) in last_cells.iter_mut().zip(boards) {
        *cell = board.cells()[80];
    }

    // Cells 0 to 63 fill a vector.
    let (tiles, _) = cells.as_chunks_mut::<16>();
    for (group, tile) in tiles[..4].iter_mut().enumerate() {
        let mut rows = [zero; 16];
        for (i, row) in rows.iter_mut().enumerate() {
            let low = u8x64::from_slice(simd, &boards[16 * group + i].cells()[..64]);
            let high = u8x64::from_slice(simd, &boards[16 * group + i + PAIRS].cells()[..64]);
            *row = pack(low, high, &mut largest);
            prefetcher.next_lines(simd, T1);
        }
        *tile = transpose_within_blocks(rows);
    }
    for i in 0..16 {
        let column = [tiles[0][i], tiles[1][i], tiles[2][i], tiles[3][i]];
        [tiles[0][i], tiles[1][i], tiles[2][i], tiles[3][i]] = transpose_blocks(column);
        prefetcher.next_lines(simd, T2);
    }

    // Cells 64 to 79 fill a block, which can be loaded straight into its place.
    let mut rows = [zero; 16];
    for (i, row) in rows.iter_mut().enumerate() {
        let (low, high) = (blocks(simd, boards, i), blocks(simd, boards, i + PAIRS));
        *row = pack(low, high, &mut largest);
    }
    tiles[4] = transpose_within_blocks(rows);

    prefetcher.next_lines(simd, 1);
    let (low, high) = last_cells.split_at(PAIRS);
    cells[80] = pack(u8x64::from_slice(simd, low), u8x64::from_slice(simd, high), &mut largest);
    largest
}

#[inline(always)]
fn pack<S: Simd>(low: u8x64<S>, high: u8x64<S>, largest: &mut u8x64<S>) -> u8x64<S> {
    *largest = largest.max(low.max(high));
    // x86 shifts no lanes narrower than 16 bits. Cells have no bits that could cross over.
    low | (high.bitcast::<u16x32<S>>() << 4).bitcast::<u8x64<S>>()
}

/// Cells 64 to 79 of boards 0, 16, 32 and 48.
#[inline(always)]
fn blocks<S: Simd>(simd: S, boards: &[impl Cells; BOARDS], first: usize) -> u8x64<S> {
    let mut blocks = [u8x16::splat(simd, 0); 4];
    for (i, block) in blocks.iter_mut().enumerate() {
        *block = u8x16::from_slice(simd, &boards[first + 16 * i].cells()[64..80]);
    }
    let [a, b, c, d] = blocks;
    a.combine(b).combine(c.combine(d))
}

/// Four 16×16 squares of bytes, side by side.
#[inline(always)]
fn transpose_within_blocks<S: Simd>(rows: [u8x64<S>; 16]) -> [u8x64<S>; 16] {
    riffle(riffle(riffle(riffle(rows))))
}

/// One round: cuts the vectors like a deck of cards, and zips the two piles.
#[inline(always)]
fn riffle<S: Simd>(rows: [u8x64<S>; 16]) -> [u8x64<S>; 16] {
    let mut riffled = rows;
    for i in 0..8 {
        (riffled[2 * i], riffled[2 * i + 1]) = zip_bytes(rows[i], rows[i + 8]);
    }
    riffled
}

/// One 4×4 square of blocks.
#[inline(always)]
fn transpose_blocks<S: Simd>([a, b, c, d]: [u8x64<S>; 4]) -> [u8x64<S>; 4] {
    let ((even_ab, odd_ab), (even_cd, odd_cd)) = (unzip_blocks(a, b), unzip_blocks(c, d));
    let (first, third) = unzip_blocks(even_ab, even_cd);
    let (second, fourth) = unzip_blocks(odd_ab, odd_cd);
    [first, second, third, fourth]
}
