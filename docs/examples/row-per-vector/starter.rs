//! A kernel to finish, which `cargo new-variant NAME --kernel` copies. It checks only the columns.

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x32};
use sudoku_board::Board;

// ANCHOR: is_valid
/// Each digit's bit: for 1 to 5 in the first half, and for 6 to 9 in the second.
const BITS: [[u8; 16]; 2] = [
    [0, 1, 2, 4, 8, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 0, 0, 0, 0, 0, 0],
];
const NINE_LANES: [u8; 16] = [!0, !0, !0, !0, !0, !0, !0, !0, !0, 0, 0, 0, 0, 0, 0, 0];

/// Whether no row, column or box repeats a digit.
#[must_use]
pub fn is_valid(board: &Board) -> bool {
    dispatch!(Level::new(), simd => kernel(simd, board.cells()))
}

#[inline(always)]
fn kernel<S: Simd>(simd: S, cells: &[u8; 81]) -> bool {
    let table = u8x32::from_slice(simd, BITS.as_flattened());
    let none = u8x32::splat(simd, 0);
    let (mut columns, mut repeats) = (none, none);

    for r in 0..9 {
        let row = match cells[9 * r..].first_chunk() {
            Some(sixteen) => u8x16::simd_from(simd, *sixteen),
            None => u8x16::from_slice(simd, &cells[65..]).slide::<7>(0),
        };
        let bits = table.swizzle_dyn_within_blocks(u8x32::block_splat(row));
        repeats |= bits & columns;
        columns |= bits;
        // Your turn: the boxes, and then the rows. To move lanes, list in a `[u8; 16]`
        // where each takes its byte from, and call:
        // bits.swizzle_dyn_within_blocks(u8x32::block_splat(YOUR_LIST.simd_into(simd)))
    }
    (repeats & u8x32::block_splat(NINE_LANES.simd_into(simd))).simd_eq(0).all_true()
}

/// To see a vector's lanes, put a `println!` into the kernel, and run only this test.
/// Lanes 0 to 8 hold the bits of 1 to 5, and lanes 16 to 24 those of 6 to 9. Ignore the others.
#[test]
fn one_board() {
    let text = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    assert!(is_valid(&text.parse().unwrap()));
}
// ANCHOR_END: is_valid
