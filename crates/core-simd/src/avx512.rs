//! AVX-512 can run every kernel, so a batch goes to the longest step that still fits.

use fearless_simd::Simd;

use crate::cells::Cells;
use crate::prefetch::comes_from_memory;
use crate::{bytes32, bytes64, pairs};

pub use bytes64::is_valid;

#[inline]
pub fn validate_batch<S: Simd>(simd: S, boards: &[impl Cells], verdicts: &mut [bool]) -> bool {
    if boards.len() < bytes32::BOARDS {
        return bytes64::validate_batch(simd, boards, verdicts);
    }
    // Zen 4 is fast on pairs from its cache, but waits for them from memory.
    if comes_from_memory(boards) && is_amd() && !is_zen_5_or_later() {
        return bytes32::validate_batch(simd, boards, verdicts);
    }
    in_steps(simd, boards, verdicts, is_zen_5_or_later())
}

/// Steps of 128 boards, then steps of 32, and then a loop.
///
/// Zen 5 does a 64-byte instruction in one cycle, and there the loop beats the steps of 32.
#[inline]
pub fn in_steps<S: Simd>(
    simd: S,
    boards: &[impl Cells],
    verdicts: &mut [bool],
    loop_is_faster: bool,
) -> bool {
    let paired = pairs::validate_steps(simd, boards, verdicts);
    let left_over = boards.len() - paired;
    let transposed = if loop_is_faster { 0 } else { left_over - left_over % bytes32::BOARDS };
    let (steps, last_boards) = boards[paired..].split_at(transposed);
    let (step_verdicts, last_verdicts) = verdicts[paired..].split_at_mut(transposed);
    bytes32::validate_batch(simd, steps, step_verdicts)
        && (last_boards.is_empty() || bytes64::validate_batch(simd, last_boards, last_verdicts))
}

/// No flag tells how wide a CPU's units are. But AMD has had this one only since Zen 5.
#[inline]
fn is_zen_5_or_later() -> bool {
    is_amd() && is_x86_feature_detected!("avx512vp2intersect")
}

/// Intel has never had SSE4a.
#[inline]
fn is_amd() -> bool {
    is_x86_feature_detected!("sse4a")
}
