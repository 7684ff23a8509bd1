//! Vectors of 32 bytes: one register of AVX2, or two of SSE, NEON or WebAssembly.
//!
//! Their shuffles reach only 16 bytes, so much of the work is getting cells into
//! place. `single` does that for one board, except on NEON, and `batch` avoids it for 32 at a time.

mod batch;
mod lanes;
mod rounds;
mod single;
mod transpose;

use fearless_simd::{Simd, prelude::*, u8x32};
use sudoku_board::Board;

use crate::cells::Cells;

pub use lanes::zip;
pub use transpose::BOARDS;

#[inline]
pub fn is_valid<S: Simd>(simd: S, board: &Board) -> bool {
    simd.vectorize(
        #[inline(always)]
        || single::is_valid(simd, board.cells()),
    )
}

#[inline]
pub fn validate_batch<S: Simd, B: Cells>(simd: S, boards: &[B], verdicts: &mut [bool]) -> bool {
    let (steps, last_boards) = boards.as_chunks();
    let (step_verdicts, last_verdicts) = verdicts.as_chunks_mut();
    // A call of its own, so that short batches don't pay for its large stack frame.
    let mut all_cells = steps.is_empty()
        || simd.vectorize(
            #[inline(always)]
            || batch::validate(simd, steps, step_verdicts),
        );
    for (board, verdict) in last_boards.iter().zip(last_verdicts) {
        all_cells &= !B::IS_UNCHECKED || are_cells(simd, board.cells());
        *verdict = simd.vectorize(
            #[inline(always)]
            || single::is_valid(simd, board.cells()),
        );
    }
    all_cells
}

/// Three loads that overlap.
#[inline]
fn are_cells<S: Simd>(simd: S, bytes: &[u8; 81]) -> bool {
    simd.vectorize(
        #[inline(always)]
        || {
            let (front, middle, back) = (&bytes[..32], &bytes[32..64], &bytes[81 - 32..]);
            let largest = u8x32::from_slice(simd, front).max(u8x32::from_slice(simd, middle));
            largest.max(u8x32::from_slice(simd, back)).simd_le(9).all_true()
        },
    )
}
