//! Vectors of 32 bytes: one register of AVX2, or two of SSE, NEON or WebAssembly.
//!
//! Their shuffles reach only 16 bytes, so much of the work is getting cells into
//! place. `single` does that for one board, except on NEON, and `batch` avoids it for 32 at a time.

mod batch;
mod lanes;
mod range;
mod rounds;
mod single;
mod transpose;

use fearless_simd::Simd;

use crate::cells::{Cells, Kind};
use crate::inspection::are_cells;

pub use lanes::zip;
pub use transpose::BOARDS;

#[inline]
pub fn is_valid<S: Simd>(simd: S, board: &impl Cells) -> bool {
    simd.vectorize(
        #[inline(always)]
        || single::is_valid(simd, board),
    )
}

#[inline]
pub fn validate_batch<S: Simd, B: Cells>(simd: S, boards: &[B], verdicts: &mut [bool]) -> usize {
    let mut done = validate_steps(simd, boards, verdicts);
    for (board, verdict) in boards[done..].iter().zip(&mut verdicts[done..]) {
        if B::KIND != Kind::Trusted && !(are_cells(simd, board) && board.has_its_end()) {
            break;
        }
        *verdict = is_valid(simd, board);
        done += 1;
    }
    done
}

/// Validates whole steps, up to one with a record that is no board. Returns how many boards they held.
#[inline]
pub fn validate_steps<S: Simd>(simd: S, boards: &[impl Cells], verdicts: &mut [bool]) -> usize {
    let (steps, verdicts) = (boards.as_chunks().0, verdicts.as_chunks_mut().0);
    if steps.is_empty() {
        return 0;
    }
    // A call of its own, so that short batches don't pay for its large stack frame.
    let stopped_at = simd.vectorize(
        #[inline(always)]
        || batch::validate(simd, steps, verdicts),
    );
    stopped_at.unwrap_or(steps.len()) * BOARDS
}
