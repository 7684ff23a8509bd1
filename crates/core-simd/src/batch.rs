//! A batch: a vector per cell, a lane per board.
//!
//! Within one board, rows and boxes make lanes talk to each other, and many
//! lanes stand idle. So transpose 32 boards until each vector holds the same
//! cell of all of them. What remains is the scalar algorithm, 32 times at once.

use fearless_simd::{Simd, prelude::*, u8x32};
use sudoku_board::Board;

use crate::lanes::{PLANES, halves, prefetch, shuffle};
use crate::single;
use crate::transpose::{BOARDS, transpose};

/// How many steps ahead boards are fetched. One step is over before memory answers.
const LOOKAHEAD: usize = 2;

#[inline(always)]
pub fn validate<S: Simd>(simd: S, boards: &[Board], verdicts: &mut [bool]) {
    let (steps, last_boards) = boards.as_chunks::<BOARDS>();
    let (step_verdicts, last_verdicts) = verdicts.as_chunks_mut::<BOARDS>();

    let mut cells = [u8x32::splat(simd, 0); 81];
    for (step, (boards, verdicts)) in steps.iter().zip(step_verdicts).enumerate() {
        transpose(simd, boards, &mut cells);

        // The arithmetic reads no boards, so that is the time to fetch later ones.
        let upcoming = steps.get(step + LOOKAHEAD).unwrap_or(boards);
        let mut repeats = u8x32::splat(simd, 0);
        for (plane, upcoming) in PLANES.iter().zip(upcoming.as_chunks().0) {
            repeats |= find_repeats(halves(simd, plane, plane), &cells, upcoming);
        }
        for (verdict, lane) in verdicts.iter_mut().zip(repeats.to_array()) {
            *verdict = lane == 0;
        }
    }
    for (board, verdict) in last_boards.iter().zip(last_verdicts) {
        *verdict = single::is_valid(simd, board);
    }
}

/// Not zero in the lanes whose board repeats one of this plane's digits.
#[inline(always)]
fn find_repeats<S: Simd>(
    plane: u8x32<S>,
    cells: &[u8x32<S>; 81],
    upcoming: &[Board; BOARDS / 2],
) -> u8x32<S> {
    let zero = u8x32::splat(plane.simd, 0);
    let mut repeats = zero;
    let mut columns = [zero; 9];
    let mut unclaimed = zero;

    for (third, band) in cells.as_chunks::<27>().0.iter().enumerate() {
        prefetch(plane.simd, upcoming, third);
        let mut boxes = [zero; 3];
        let mut band_sum = zero;
        for row in band.as_chunks::<9>().0 {
            let (mut row_or, mut row_sum) = (zero, zero);
            for (stack, box_or) in boxes.iter_mut().enumerate() {
                let mut triple = zero;
                for c in stack * 3..stack * 3 + 3 {
                    let bit = shuffle(plane, row[c]);
                    triple |= bit;
                    columns[c] |= bit;
                    row_sum += bit; // Can't wrap: 9 cells × 16 = 144.
                }
                *box_or |= triple;
                row_or |= triple;
            }
            repeats |= row_or ^ row_sum;
            band_sum += row_or; // Can't wrap: 3 ORs × 31 = 93.
        }
        // The ORs of sound rows add up to the band's bits. So must those of its boxes.
        repeats |= band_sum ^ (boxes[0] + boxes[1] + boxes[2]);
        unclaimed += band_sum;
    }
    // Likewise the columns must claim every bit of the rows. A byte may pass 255 on
    // the way, but what is left can't wrap: a digit is in at most nine rows' ORs
    // and at least one column's, which leaves at most 8 × 31 = 248.
    for column in columns {
        unclaimed -= column;
    }
    repeats | unclaimed
}
