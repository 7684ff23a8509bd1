//! A row per vector: the bitmasks of chapter 5, for the nine cells of a row at once.
//!
//! Each half of a vector holds the row. A lane has eight bits and there are nine digits, so the
//! first half looks for a repeat of 1 to 5, and the second for one of 6 to 9. Only nine lanes of
//! a half count. The other seven hold the start of the next row, and are masked off at the end.

// ANCHOR: all
use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x32};
use sudoku_board::Board;

/// Each digit's bit: for 1 to 5 in the first half, and for 6 to 9 in the second.
const BITS: [[u8; 16]; 2] = [
    [0, 1, 2, 4, 8, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 0, 0, 0, 0, 0, 0],
];
const NEXT_CELL: [u8; 16] = [1, 2, 0, 4, 5, 3, 7, 8, 6, 0, 0, 0, 0, 0, 0, 0];
const NEXT_TRIPLE: [u8; 16] = [3, 4, 5, 6, 7, 8, 0, 1, 2, 0, 0, 0, 0, 0, 0, 0];
const NINE_LANES: [u8; 16] = [!0, !0, !0, !0, !0, !0, !0, !0, !0, 0, 0, 0, 0, 0, 0, 0];

/// Whether no row, column or box repeats a digit.
#[must_use]
pub fn is_valid(board: &Board) -> bool {
    dispatch!(Level::new(), simd => kernel(simd, board.cells()))
}

/// The same, with the instructions that `simd` stands for.
#[inline(always)]
pub fn kernel<S: Simd>(simd: S, cells: &[u8; 81]) -> bool {
    let table = u8x32::from_slice(simd, BITS.as_flattened());
    let next_cell = u8x32::block_splat(NEXT_CELL.simd_into(simd));
    let next_triple = u8x32::block_splat(NEXT_TRIPLE.simd_into(simd));
    let none = u8x32::splat(simd, 0);
    let (mut columns, mut boxes, mut repeats) = (none, none, none);

    for r in 0..9 {
        // ANCHOR: bits
        let row = match cells[9 * r..].first_chunk() {
            Some(sixteen) => u8x16::simd_from(simd, *sixteen),
            None => u8x16::from_slice(simd, &cells[65..]).slide::<7>(0),
        };
        let bits = table.swizzle_dyn_within_blocks(u8x32::block_splat(row));
        // ANCHOR_END: bits
        // ANCHOR: columns
        repeats |= bits & columns;
        columns |= bits;
        // ANCHOR_END: columns
        // ANCHOR: boxes
        let next = bits.swizzle_dyn_within_blocks(next_cell);
        let triples = bits | next | next.swizzle_dyn_within_blocks(next_cell);
        repeats |= bits & (next | boxes);
        boxes = if r % 3 == 2 { none } else { boxes | triples };
        // ANCHOR_END: boxes
        // ANCHOR: rows
        repeats |= bits & triples.swizzle_dyn_within_blocks(next_triple);
        // ANCHOR_END: rows
    }
    (repeats & u8x32::block_splat(NINE_LANES.simd_into(simd))).simd_eq(0).all_true()
}
// ANCHOR_END: all

#[cfg(test)]
mod tests;
