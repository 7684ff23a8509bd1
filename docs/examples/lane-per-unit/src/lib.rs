//! A lane per unit: the three passes of chapter 2, with all 27 units at once.
//!
//! An array of 27 stands for a vector, so this runs on any CPU.

use sudoku_board::Board;

#[must_use]
// ANCHOR: is_valid
/// Whether no row, column or box repeats a digit.
pub fn is_valid(board: &Board) -> bool {
    let mut sums = [0u16; 27];
    let mut ors = [0u16; 27];

    for step in 0..9 {
        for lane in 0..27 {
            let digit = board.cells()[nth_cell(lane, step)];
            let bit = (1 << digit) >> 1; // 0 for a blank
            sums[lane] += bit;
            ors[lane] |= bit;
        }
    }
    sums == ors
}
// ANCHOR_END: is_valid

// ANCHOR: nth_cell
/// Lanes 0 to 8 are the rows, 9 to 17 the columns, and 18 to 26 the boxes.
const fn nth_cell(lane: usize, n: usize) -> usize {
    let unit = lane % 9;
    match lane / 9 {
        0 => unit * 9 + n,
        1 => n * 9 + unit,
        _ => (unit / 3 * 3 + n / 3) * 9 + unit % 3 * 3 + n % 3,
    }
}
// ANCHOR_END: nth_cell

/// The same, written to be timed. `nth_cell` is worked out while compiling, each cell's bit is
/// found once, and a step fetches all its lanes before it adds them with vector instructions.
#[must_use]
pub fn is_valid_tuned(board: &Board) -> bool {
    const CELLS: [[usize; 27]; 9] = {
        let (mut cells, mut at) = ([[0; 27]; 9], 0);
        while at < 9 * 27 {
            cells[at / 27][at % 27] = nth_cell(at % 27, at / 27);
            at += 1;
        }
        cells
    };
    const BITS: [u16; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];

    let mut bit_of_cell = [0; 81];
    for (bit, digit) in bit_of_cell.iter_mut().zip(board.cells()) {
        *bit = BITS[usize::from(digit & 15)];
    }
    // 32 lanes fill whole vectors, and the last five stay empty.
    let (mut sums, mut ors) = ([0u16; 32], [0u16; 32]);
    // Written out, so that every position is a constant and needs no bounds check.
    macro_rules! steps {
        ($($step:literal)*) => {$(
            let mut bits = [0; 32];
            for lane in 0..27 {
                bits[lane] = bit_of_cell[CELLS[$step][lane]];
            }
            for lane in 0..32 {
                sums[lane] += bits[lane];
                ors[lane] |= bits[lane];
            }
        )*};
    }
    steps!(0 1 2 3 4 5 6 7 8);
    sums == ors
}

#[test]
fn both_pass_the_suite() {
    sudoku_judge::judge(is_valid).unwrap();
    sudoku_judge::judge(is_valid_tuned).unwrap();
}
