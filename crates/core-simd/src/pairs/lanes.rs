//! Single instructions of AVX-512 for which the portable API has no word.
//!
//! A vector is four *blocks* of 16 lanes. General permutes could do all of this, but take
//! Intel's CPUs twice as long. Each function also has a portable form, for the tests.

use fearless_simd::{Simd, prelude::*, u8x64};

use crate::bytes32;

/// In each block: `a0 b0 a1 b1 … a7 b7`, and `a8 b8 … a15 b15`.
#[inline(always)]
pub fn zip_bytes<S: Simd>(a: u8x64<S>, b: u8x64<S>) -> (u8x64<S>, u8x64<S>) {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = a.simd.level().as_avx512() {
        let (front, back) = x86::zip_bytes(avx512, a.to_array(), b.to_array());
        return (front.simd_into(a.simd), back.simd_into(a.simd));
    }
    let ((a_low, a_high), (b_low, b_high)) = (a.split(), b.split());
    let (low, high) = (bytes32::zip(a_low, b_low), bytes32::zip(a_high, b_high));
    (low.0.combine(high.0), low.1.combine(high.1))
}

/// The even blocks, `a0 a2 b0 b2`, and the odd ones, `a1 a3 b1 b3`.
#[inline(always)]
pub fn unzip_blocks<S: Simd>(a: u8x64<S>, b: u8x64<S>) -> (u8x64<S>, u8x64<S>) {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = a.simd.level().as_avx512() {
        let (even, odd) = x86::unzip_blocks(avx512, a.to_array(), b.to_array());
        return (even.simd_into(a.simd), odd.simd_into(a.simd));
    }
    let ((a01, a23), (b01, b23)) = (a.split(), b.split());
    let ((a0, a1), (a2, a3)) = (a01.split(), a23.split());
    let ((b0, b1), (b2, b3)) = (b01.split(), b23.split());
    (a0.combine(a2).combine(b0.combine(b2)), a1.combine(a3).combine(b1.combine(b3)))
}

/// Lane `i` becomes `table[indexes[i] % 64]`.
#[inline(always)]
pub fn look_up<S: Simd>(table: &[u8; 64], indexes: u8x64<S>) -> u8x64<S> {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = indexes.simd.level().as_avx512() {
        return x86::look_up(avx512, *table, indexes.to_array()).simd_into(indexes.simd);
    }
    u8x64::from_slice(indexes.simd, table).swizzle_dyn(indexes & 63)
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use core::arch::x86_64::*;

    use fearless_simd::{kernel, prelude::*, u8x64};

    kernel!(
        #[inline(always)]
        pub fn zip_bytes(avx512: Avx512, a: [u8; 64], b: [u8; 64]) -> ([u8; 64], [u8; 64]) {
            let a = u8x64::load_array(avx512, a).into();
            let b = u8x64::load_array(avx512, b).into();
            let front = u8x64::simd_from(avx512, _mm512_unpacklo_epi8(a, b));
            let back = u8x64::simd_from(avx512, _mm512_unpackhi_epi8(a, b));
            (front.to_array(), back.to_array())
        }
    );

    kernel!(
        #[inline(always)]
        pub fn unzip_blocks(avx512: Avx512, a: [u8; 64], b: [u8; 64]) -> ([u8; 64], [u8; 64]) {
            let a = u8x64::load_array(avx512, a).into();
            let b = u8x64::load_array(avx512, b).into();
            let even = u8x64::simd_from(avx512, _mm512_shuffle_i32x4::<0b10_00_10_00>(a, b));
            let odd = u8x64::simd_from(avx512, _mm512_shuffle_i32x4::<0b11_01_11_01>(a, b));
            (even.to_array(), odd.to_array())
        }
    );

    kernel!(
        #[inline(always)]
        pub fn look_up(avx512: Avx512, table: [u8; 64], indexes: [u8; 64]) -> [u8; 64] {
            let table = u8x64::load_array(avx512, table).into();
            let indexes = u8x64::load_array(avx512, indexes).into();
            u8x64::simd_from(avx512, _mm512_permutexvar_epi8(indexes, table)).to_array()
        }
    );
}
