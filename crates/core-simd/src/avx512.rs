//! AVX-512 can run every kernel, so a batch goes to the longest step that still fits.

use fearless_simd::Simd;

use crate::cells::Cells;
use crate::prefetch::comes_from_memory;
use crate::{bytes32, bytes64, pairs};

pub use bytes64::is_valid;

#[inline]
pub fn validate_batch<S: Simd, B: Cells>(simd: S, boards: &[B], verdicts: &mut [bool]) -> usize {
    let done = with_the_best_kernels(simd, boards, verdicts);
    // The 64-byte kernels don't look at line ends. But they have brought them into the cache.
    if B::END.is_empty() { done } else { count_while(&boards[..done], B::has_its_end) }
}

/// As `take_while` and `count`, but mostly eight items to a turn of the loop.
#[inline(always)]
fn count_while<T>(items: &[T], test: impl Fn(&T) -> bool) -> usize {
    let eights = items.as_chunks::<8>().0.iter().take_while(|eight| eight.iter().all(&test));
    let counted = 8 * eights.count();
    counted + items[counted..].iter().take_while(|item| test(item)).count()
}

#[inline]
fn with_the_best_kernels<S: Simd>(simd: S, boards: &[impl Cells], verdicts: &mut [bool]) -> usize {
    if boards.len() < bytes32::BOARDS {
        return bytes64::validate_batch(simd, boards, verdicts);
    }
    // Zen 4 is fast on pairs from its cache, but waits for them from memory.
    if comes_from_memory(boards) && is_amd() && !is_zen_5_or_later() {
        return bytes32::validate_batch(simd, boards, verdicts);
    }
    in_steps(simd, boards, verdicts, is_zen_5_or_later())
}

/// Steps of 128 boards, then steps of 32, and then a loop. Each goes on where the last stopped.
///
/// Zen 5 does a 64-byte instruction in one cycle, and there the loop beats the steps of 32.
#[inline]
pub fn in_steps<S: Simd>(
    simd: S,
    boards: &[impl Cells],
    verdicts: &mut [bool],
    loop_is_faster: bool,
) -> usize {
    let mut done = pairs::validate_steps(simd, boards, verdicts);
    if !loop_is_faster {
        done += bytes32::validate_steps(simd, &boards[done..], &mut verdicts[done..]);
    }
    // If a whole step is left, it has a byte that is no cell, and nothing after it counts.
    let last = done..boards.len().min(done + pairs::BOARDS);
    if !last.is_empty() {
        done += bytes64::validate_batch(simd, &boards[last.clone()], &mut verdicts[last]);
    }
    done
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
