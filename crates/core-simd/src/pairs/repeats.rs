//! Finding the repeats of transposed pairs, in three planes.
//!
//! Nothing is added here, so a plane can use all eight bits of a byte. The digits 1 to 8 of
//! each half get a plane, and the nines of both halves share the third.

use core::hint::black_box;

use fearless_simd::{Simd, prelude::*, u8x64, u16x32};

use super::lanes::look_up;
use crate::majority::in_two_of;
use crate::prefetch::Prefetcher;

/// From a byte to the bit of the digit in its low half. A blank or a 9 has none.
pub const ONE_TO_EIGHT: [u8; 64] = {
    let (mut bits, mut index) = ([0; 64], 0);
    while index < 64 {
        bits[index] = (1u16 << (index % 16) >> 1) as u8;
        index += 1;
    }
    bits
};

/// For the low and the high halves: not zero in the lanes whose board repeats a digit.
#[inline(always)]
pub fn of_both_halves<S: Simd>(
    cells: &[u8x64<S>; 81],
    prefetcher: &mut Prefetcher,
) -> [u8x64<S>; 2] {
    let low = in_plane(cells, prefetcher, low_digit);
    let high = in_plane(cells, prefetcher, high_digit);
    let nines = in_plane(cells, prefetcher, both_nines);
    [low | (nines & 0x01), high | (nines & 0x10)]
}

#[inline(always)]
fn low_digit<S: Simd>(pair: u8x64<S>) -> u8x64<S> {
    look_up(&ONE_TO_EIGHT, pair)
}

#[inline(always)]
fn high_digit<S: Simd>(pair: u8x64<S>) -> u8x64<S> {
    look_up(&ONE_TO_EIGHT, shift_down(pair, 4))
}

/// Of the numbers of cells, only 9 has both bit 0 and bit 3, so this sets bit 0 of each half that is a nine.
/// The other bits mean nothing, and are masked at the end.
#[inline(always)]
fn both_nines<S: Simd>(pair: u8x64<S>) -> u8x64<S> {
    pair & shift_down(pair, 3)
}

/// x86 shifts no lanes narrower than 16 bits, so a neighbour's bits come in at the top.
#[inline(always)]
fn shift_down<S: Simd>(bytes: u8x64<S>, bits: u32) -> u8x64<S> {
    (bytes.bitcast::<u16x32<S>>() >> bits).bitcast()
}

/// The bits that some unit has twice.
///
/// Two cells of a box differ in their row or in their column. So a box repeats a bit if two of
/// its triples have it, across or down. The rows and the columns reuse those triples.
#[inline(always)]
fn in_plane<S: Simd>(
    cells: &[u8x64<S>; 81],
    prefetcher: &mut Prefetcher,
    bit_of: impl Fn(u8x64<S>) -> u8x64<S>,
) -> u8x64<S> {
    let simd = cells[0].simd;
    let zero = u8x64::splat(simd, 0);
    let mut repeats = zero;
    let mut columns = [zero; 9];
    // Knowing the count, the compiler would unroll this, look up all cells first, and spill them.
    for band in cells.as_chunks::<27>().0.iter().take(black_box(3)) {
        let mut rows = [[zero; 3]; 3];
        for stack in 0..3 {
            prefetcher.next_lines(simd, 3);
            let (mut across, mut down) = ([zero; 3], [zero; 3]);
            for r in 0..3 {
                for c in 0..3 {
                    let bit = bit_of(band[9 * r + 3 * stack + c]);
                    across[r] |= bit;
                    down[c] |= bit;
                }
            }
            repeats |= in_two_of(across) | in_two_of(down);
            for i in 0..3 {
                rows[i][stack] = across[i];
                repeats |= columns[3 * stack + i] & down[i];
                columns[3 * stack + i] |= down[i];
            }
        }
        for row in rows {
            repeats |= in_two_of(row);
        }
    }
    repeats
}
