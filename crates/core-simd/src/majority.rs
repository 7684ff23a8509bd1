//! The one operation that the compiler doesn't find by itself.

use fearless_simd::{Simd, prelude::*, u8x64};

/// The bits that at least two of the three have.
///
/// AVX-512 does this in one instruction. Given the formula, the compiler shares parts
/// of it with the code around, and ends up with about twice as many.
#[inline(always)]
pub fn in_two_of<S: Simd>([a, b, c]: [u8x64<S>; 3]) -> u8x64<S> {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = a.simd.level().as_avx512() {
        return ternary_logic(avx512, a.to_array(), b.to_array(), c.to_array()).simd_into(a.simd);
    }
    (a & b) | (a & c) | (b & c)
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn ternary_logic(avx512: Avx512, a: [u8; 64], b: [u8; 64], c: [u8; 64]) -> [u8; 64] {
        /// The answers for `abc` = 111, 110, 101 and so on, down to 000.
        const TRUTH_TABLE: i32 = 0b1110_1000;
        let bits = core::arch::x86_64::_mm512_ternarylogic_epi32::<TRUTH_TABLE>(
            u8x64::load_array(avx512, a).into(),
            u8x64::load_array(avx512, b).into(),
            u8x64::load_array(avx512, c).into(),
        );
        u8x64::simd_from(avx512, bits).to_array()
    }
);
