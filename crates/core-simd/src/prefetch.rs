//! Asking for memory before it is needed. Only x86 has a safe way to give this hint.

use fearless_simd::Simd;

/// How far ahead of the work to ask. At 64 boards, memory has time to answer.
const LOOKAHEAD: usize = 64 * 81;
const CACHE_LINE: usize = 64;
const LARGE_CACHE: usize = 16 << 20;

/// Hints that the bytes a little way after `bytes` will be read soon.
///
/// A hint can't fault, so this looks past the end of a batch too. That pays when
/// short batches are cut from one long array.
#[inline(always)]
pub fn prefetch_after<S: Simd, T>(simd: S, bytes: &[T]) {
    let start = bytes.as_ptr().cast::<u8>().wrapping_add(LOOKAHEAD);
    for offset in (0..size_of_val(bytes)).step_by(CACHE_LINE) {
        hint(simd, start.wrapping_add(offset));
    }
}

/// Whether a batch is too large to be in the cache.
#[inline(always)]
pub fn comes_from_memory<T>(batch: &[T]) -> bool {
    size_of_val(batch) > LARGE_CACHE
}

/// Asks for the bytes after a step, a few lines at a time, since a burst of them would stall.
pub struct Prefetcher(*const u8);

impl Prefetcher {
    /// Memory needs more notice than a cache.
    #[inline(always)]
    pub fn after<T>(step: &[T], batch: &[T]) -> Self {
        let further = if comes_from_memory(batch) { LOOKAHEAD } else { 0 };
        Self(step.as_ptr_range().end.cast::<u8>().wrapping_add(further))
    }

    #[inline(always)]
    pub fn next_lines<S: Simd>(&mut self, simd: S, lines: usize) {
        for _ in 0..lines {
            hint(simd, self.0);
            self.0 = self.0.wrapping_add(CACHE_LINE);
        }
    }
}

#[inline(always)]
#[cfg(target_arch = "x86_64")]
fn hint<S: Simd>(simd: S, byte: *const u8) {
    use core::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

    fearless_simd::kernel!(
        #[inline(always)]
        fn prefetch(sse: Sse4_2, byte: *const u8) {
            _mm_prefetch::<_MM_HINT_T0>(byte.cast());
        }
    );
    if let Some(sse) = simd.level().as_sse4_2() {
        prefetch(sse, byte);
    }
}

#[cfg(not(target_arch = "x86_64"))]
fn hint<S: Simd>(_: S, _: *const u8) {}
