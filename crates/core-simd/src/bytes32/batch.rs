//! A batch: a vector per cell, a lane per board.
//!
//! Within one board, rows and boxes make lanes talk to each other, and many
//! lanes stand idle. So transpose 32 boards until each vector holds the same
//! cell of all of them. What remains is a scalar algorithm, 32 times at once.

use fearless_simd::{Simd, prelude::*, u8x32};

use super::lanes::{halves, shuffle};
use super::transpose::{BOARDS, transpose};
use crate::cells::{Cells, Kind};
use crate::planes::{CHARACTER_PLANES, PLANES, SLASH};
use crate::prefetch::prefetch_after;

/// Stops at the first step with a record that is no board, and returns its index.
#[inline(always)]
pub fn validate<S: Simd, B: Cells>(
    simd: S,
    steps: &[[B; BOARDS]],
    verdicts: &mut [[bool; BOARDS]],
) -> Option<usize> {
    // Any filling will do but zeros, which become a call to `memset` that short batches feel.
    let mut cells = [halves(simd, &PLANES[0], &PLANES[0]); 81];
    let is_text = B::KIND == Kind::Characters;
    let planes = if is_text { &CHARACTER_PLANES } else { &PLANES };
    for (step, (boards, verdicts)) in steps.iter().zip(verdicts).enumerate() {
        let in_range = transpose(simd, boards, &mut cells);
        let [mut repeats, mut bits] = [u8x32::splat(simd, 0); 2];
        for (plane, half) in planes.iter().zip(boards.as_chunks().0) {
            repeats |= find_repeats(halves(simd, plane, plane), &cells, half, &mut bits);
        }
        for (verdict, lane) in verdicts.iter_mut().zip(repeats.to_array()) {
            *verdict = lane == 0;
        }
        if !in_range || is_text && bits.simd_ge(SLASH).any_true() {
            return Some(step);
        }
    }
    None
}

/// Not zero in the lanes whose board repeats one of this plane's digits. Every bit that
/// comes up is also ORed into `bits`.
///
/// A box is checked by its sum against its OR. If it passes, the sum of any of its
/// triples is their OR too. So the triples that were added up across the box serve for
/// the rows, and those that were ORed down it serve for the columns.
#[inline(always)]
fn find_repeats<S: Simd>(
    plane: u8x32<S>,
    cells: &[u8x32<S>; 81],
    half_a_step: &[impl Cells; BOARDS / 2],
    bits: &mut u8x32<S>,
) -> u8x32<S> {
    let zero = u8x32::splat(plane.simd, 0);
    let mut repeats = zero;
    let mut columns = [zero; 9];
    let mut unclaimed = zero;

    for band in 0..3 {
        // The arithmetic reads no boards, so now is the time to fetch later ones.
        // A few at a time, since a burst of all of them would stall.
        prefetch_after(plane.simd, &half_a_step[5 * band..5 * band + 6]);
        let mut rows = [zero; 3];
        let mut band_sum = zero;
        for stack in 0..3 {
            let (mut box_sum, mut downs) = (zero, [zero; 3]);
            for r in 0..3 {
                // ANCHOR: row_of_a_box
                let mut across = zero;
                for c in 0..3 {
                    let bit = shuffle(plane, cells[27 * band + 9 * r + 3 * stack + c]);
                    across += bit;
                    downs[c] |= bit;
                }
                rows[r] |= across;
                box_sum += across; // Can't wrap: 9 cells × 16 = 144.
                // ANCHOR_END: row_of_a_box
            }
            for c in 0..3 {
                columns[3 * stack + c] |= downs[c];
            }
            repeats |= box_sum ^ (downs[0] | downs[1] | downs[2]);
            band_sum += box_sum; // Sound boxes can't wrap: 3 × 31 = 93.
        }
        // The ORs of sound rows add up to the band's bits.
        repeats |= band_sum ^ (rows[0] + rows[1] + rows[2]);
        unclaimed += band_sum;
    }
    // Likewise the columns must claim every bit of the boxes. A byte may pass 255 on
    // the way, but what is left can't wrap: a digit is in at most nine sound boxes
    // and then in at least three columns, which leaves at most 6 × 31 = 186.
    for column in columns {
        unclaimed -= column;
        *bits |= column;
    }
    repeats | unclaimed
}
