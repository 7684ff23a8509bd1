//! A batch for AVX-512: two boards to a byte.
//!
//! Like the batch of `bytes32`, this transposes boards until each vector holds the same
//! cell of all of them. That moving of bytes is half of the work, and half of each byte is
//! empty, since a cell needs only four bits. So two boards first become one *pair*: each
//! byte has a cell of one in its low half, and the same cell of the other in its high half.
//! One transpose then serves 128 boards.
//!
//! Only AVX-512 gains from this. It has twice as many registers as AVX2, and one instruction for
//! "in two of three". `repeats` checks the halves apart, except for their nines.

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
/// It stops before a step with a byte that is no cell, which may have spilled into another board.
#[inline]
pub fn validate_steps<S: Simd, B: Cells>(simd: S, boards: &[B], verdicts: &mut [bool]) -> usize {
    let (steps, _) = boards.as_chunks::<BOARDS>();
    if steps.is_empty() {
        return 0;
    }
    simd.vectorize(
        #[inline(always)]
        || {
            // Any filling will do but one byte throughout, which becomes a call to `memset`.
            let mut cells = [u8x64::from_slice(simd, &repeats::ONE_TO_EIGHT); 81];
            let mut done = 0;
            for (step, verdicts) in steps.iter().zip(verdicts.as_chunks_mut::<BOARDS>().0) {
                // A step is 162 cache lines. Each of the two stages asks for half of the next.
                let prefetcher = &mut Prefetcher::after(step, boards);
                let all_cells = transpose::pack_and_transpose(simd, step, &mut cells, prefetcher);
                if !all_cells {
                    break;
                }
                let halves = repeats::of_both_halves(&cells, prefetcher);
                for (verdicts, repeats) in verdicts.chunks_exact_mut(PAIRS).zip(halves) {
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
