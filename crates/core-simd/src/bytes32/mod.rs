//! Vectors of 32 bytes: one register of AVX2, or two of SSE, NEON or WebAssembly.
//!
//! Their shuffles reach only 16 bytes, so much of the work is getting cells into
//! place. `single` does that for one board, and `batch` avoids it for 32 at a time.

mod batch;
mod lanes;
mod single;
mod transpose;

use fearless_simd::Simd;
use sudoku_board::Board;

#[inline]
pub fn is_valid<S: Simd>(simd: S, board: &Board) -> bool {
    simd.vectorize(
        #[inline(always)]
        || single::is_valid(simd, board.cells()),
    )
}

#[inline]
pub fn validate_batch<S: Simd>(simd: S, boards: &[Board], verdicts: &mut [bool]) {
    let (steps, last_boards) = boards.as_chunks();
    let (step_verdicts, last_verdicts) = verdicts.as_chunks_mut();
    // A call of its own, so that short batches don't pay for its large stack frame.
    if !steps.is_empty() {
        simd.vectorize(
            #[inline(always)]
            || batch::validate(simd, steps, step_verdicts),
        );
    }
    for (board, verdict) in last_boards.iter().zip(last_verdicts) {
        *verdict = is_valid(simd, board);
    }
}
