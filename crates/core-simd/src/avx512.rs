//! AVX-512 can run the kernels of both widths, and the better batch depends on the CPU.
//!
//! Zen 4 takes two cycles over every 64-byte instruction. There the transposed batch wins, with
//! twice the registers that AVX2 gives it. Zen 5 takes one, and its loop beats AVX2's batch.

use fearless_simd::Simd;

use crate::cells::Cells;
use crate::{bytes32, bytes64, pairs};

pub use bytes64::is_valid;

#[inline]
pub fn validate_batch<S: Simd>(simd: S, boards: &[impl Cells], verdicts: &mut [bool]) -> bool {
    let done =
        if boards.len() < pairs::BOARDS { 0 } else { pairs::validate_steps(simd, boards, verdicts) };
    let (boards, verdicts) = (&boards[done..], &mut verdicts[done..]);
    if is_zen_5_or_later() {
        bytes64::validate_batch(simd, boards, verdicts)
    } else {
        transpose_then_loop(simd, boards, verdicts)
    }
}

/// Whole steps are transposed, and the boards that are left go through the 64-byte loop.
#[inline]
pub fn transpose_then_loop<S: Simd>(simd: S, boards: &[impl Cells], verdicts: &mut [bool]) -> bool {
    let in_steps = boards.len() - boards.len() % bytes32::BOARDS;
    let (steps, last_boards) = boards.split_at(in_steps);
    let (step_verdicts, last_verdicts) = verdicts.split_at_mut(in_steps);
    bytes32::validate_batch(simd, steps, step_verdicts)
        && (last_boards.is_empty() || bytes64::validate_batch(simd, last_boards, last_verdicts))
}

/// No flag tells how wide a CPU's units are. But only AMD has the first, and only since Zen 5 both.
#[inline]
fn is_zen_5_or_later() -> bool {
    is_x86_feature_detected!("sse4a") && is_x86_feature_detected!("avx512vp2intersect")
}
