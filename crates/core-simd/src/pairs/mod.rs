//! A batch for AVX-512: two boards to a byte.
//!
//! Like the batch of `bytes32`, this transposes boards until each vector holds the same
//! cell of all of them. That moving of bytes is half of the work, and half of each byte is
//! empty, since a cell needs only four bits. So two boards first become one *pair*: each
//! byte has a cell of one in its low half, and the same cell of the other in its high half.
//! One transpose then serves 128 boards.

mod lanes;
mod repeats;
mod transpose;

use fearless_simd::{Simd, prelude::*, u8x64};

use crate::cells::Cells;
use crate::prefetch::Prefetcher;

/// Pairs per step: one in each lane.
const PAIRS: usize = 64;
/// Boards per step. Board `b` is in the low half of lane `b`, and `PAIRS + b` in the high half.
pub const BOARDS: usize = 2 * PAIRS;

/// Validates whole steps, and returns how many boards they held.
///
/// It stops before a step with a byte above 9, which may have spilled into another board.
#[inline]
pub fn validate_steps<S: Simd, B: Cells>(simd: S, boards: &[B], verdicts: &mut [bool]) -> usize {
    simd.vectorize(
        #[inline(always)]
        || {
            let mut cells = [u8x64::splat(simd, 1); 81];
            let mut done = 0;
            for (step, verdicts) in boards.as_chunks::<BOARDS>().0.iter().zip(verdicts.chunks_mut(BOARDS)) {
                let mut prefetcher = Prefetcher::after(step);
                let largest = transpose::pack_and_transpose(simd, step, &mut cells, &mut prefetcher);
                if B::IS_UNCHECKED && largest.simd_gt(9).any_true() {
                    break;
                }
                let halves = repeats::of_both_halves(&mut cells, &mut prefetcher);
                for (verdicts, repeats) in verdicts.as_chunks_mut::<PAIRS>().0.iter_mut().zip(halves) {
                    for (verdict, lane) in verdicts.iter_mut().zip(repeats.to_array()) {
                        *verdict = lane == 0;
                    }
                }
                done += BOARDS;
            }
            done
        },
    )
}
