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

#[test]
fn it_passes_the_suite() {
    sudoku_judge::judge(is_valid).unwrap();
}
