//! The few vector operations that both kernels are written in.
//!
//! A vector is 32 lanes of one byte, in two halves of 16. No operation here
//! moves a byte from one half to the other: AVX2 does that slowly, and on NEON
//! and SSE the halves are separate registers.
//!
//! Everything is `#[inline(always)]`, because code gets the instructions that
//! were picked at run time only by being inlined into the dispatcher.

use fearless_simd::{Simd, prelude::*, u8x16, u8x32, u64x4};

/// A vector from the first 16 bytes of each slice.
#[inline(always)]
pub fn halves<S: Simd>(simd: S, low: &[u8], high: &[u8]) -> u8x32<S> {
    u8x16::from_slice(simd, &low[..16]).combine(u8x16::from_slice(simd, &high[..16]))
}

/// In each half, lane `i` becomes `table[indexes[i]]`: one byte shuffle.
#[inline(always)]
pub fn shuffle<S: Simd>(table: u8x32<S>, indexes: u8x32<S>) -> u8x32<S> {
    table.swizzle_dyn_within_blocks(indexes)
}

/// In each half, lane `i` becomes lane `sources[i]`.
#[inline(always)]
pub fn pick<S: Simd>(lanes: u8x32<S>, sources: &[u8; 16]) -> u8x32<S> {
    shuffle(lanes, halves(lanes.simd, sources, sources))
}

/// In each half, takes the lanes marked `x` in `pattern` from `a`, and the others from `b`.
#[inline(always)]
pub fn blend<S: Simd>(a: u8x32<S>, pattern: &[u8; 16], b: u8x32<S>) -> u8x32<S> {
    // Patterns are constants, so the comparison happens at compile time.
    halves(a.simd, pattern, pattern).simd_eq(b'x').select(a, b)
}

/// In each half, keeps the lanes marked `x` in `pattern`, and clears the others.
#[inline(always)]
pub fn keep<S: Simd>(lanes: u8x32<S>, pattern: &[u8; 16]) -> u8x32<S> {
    blend(lanes, pattern, u8x32::splat(lanes.simd, 0))
}

/// Interleaves each half of `a` with that of `b`: `a0 b0 a1 b1 … a7 b7` and
/// `a8 b8 … a15 b15`.
#[inline(always)]
pub fn zip<S: Simd>(a: u8x32<S>, b: u8x32<S>) -> (u8x32<S>, u8x32<S>) {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = a.simd.level().as_avx2() {
        let (front, back) = x86::zip(avx2, a.to_array(), b.to_array());
        return (front.simd_into(a.simd), back.simd_into(a.simd));
    }
    let ((a_low, a_high), (b_low, b_high)) = (a.split(), b.split());
    (
        a_low.zip_low(b_low).combine(a_high.zip_low(b_high)),
        a_low.zip_high(b_low).combine(a_high.zip_high(b_high)),
    )
}

/// Adds up each run of eight lanes, into a lane that is too wide to wrap.
#[inline(always)]
pub fn partial_sums<S: Simd>(lanes: u8x32<S>) -> u64x4<S> {
    let simd = lanes.simd;
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = simd.level().as_avx2() {
        return x86::partial_sums(avx2, lanes.to_array()).simd_into(simd);
    }
    let pairs = simd.pairwise_widening_add_u8x32(lanes);
    simd.pairwise_widening_add_u32x8(simd.pairwise_widening_add_u16x16(pairs))
}

/// Single instructions for which the portable API has no word.
#[cfg(target_arch = "x86_64")]
mod x86 {
    use core::arch::x86_64::*;

    use fearless_simd::{kernel, prelude::*, u8x32, u64x4};

    kernel!(
        #[inline(always)]
        pub fn zip(avx2: Avx2, a: [u8; 32], b: [u8; 32]) -> ([u8; 32], [u8; 32]) {
            let a = u8x32::load_array(avx2, a).into();
            let b = u8x32::load_array(avx2, b).into();
            let front = u8x32::simd_from(avx2, _mm256_unpacklo_epi8(a, b));
            let back = u8x32::simd_from(avx2, _mm256_unpackhi_epi8(a, b));
            (front.to_array(), back.to_array())
        }
    );

    kernel!(
        #[inline(always)]
        pub fn partial_sums(avx2: Avx2, lanes: [u8; 32]) -> [u64; 4] {
            let lanes = u8x32::load_array(avx2, lanes).into();
            let eights = _mm256_sad_epu8(lanes, _mm256_setzero_si256());
            u64x4::simd_from(avx2, eights).to_array()
        }
    );
}
