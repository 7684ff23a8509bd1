//! The steps of chapter 6 on a [`Board`], so that they can be timed beside the variants.

use sudoku_board::Board;

#[must_use]
// ANCHOR: no_blank_test
/// The bitmask, without its question whether a cell is blank.
pub fn no_blank_test(board: &Board) -> bool {
    let (mut rows, mut columns, mut boxes) = ([0u16; 9], [0u16; 9], [0u16; 9]);

    for r in 0..9 {
        for c in 0..9 {
            let bit = (1 << board.cells()[r * 9 + c]) >> 1; // 0 for a blank
            let b = (r / 3) * 3 + c / 3;
            if (rows[r] | columns[c] | boxes[b]) & bit != 0 {
                return false;
            }
            rows[r] |= bit;
            columns[c] |= bit;
            boxes[b] |= bit;
        }
    }
    true
}
// ANCHOR_END: no_blank_test

#[must_use]
// ANCHOR: no_early_exit
/// With no `if` at all: the repeats are gathered, and tested at the end.
pub fn no_early_exit(board: &Board) -> bool {
    let (mut rows, mut columns, mut boxes) = ([0u16; 9], [0u16; 9], [0u16; 9]);
    let mut repeats = 0;

    for r in 0..9 {
        for c in 0..9 {
            let bit = (1 << board.cells()[r * 9 + c]) >> 1;
            let b = (r / 3) * 3 + c / 3;
            repeats |= (rows[r] | columns[c] | boxes[b]) & bit;
            rows[r] |= bit;
            columns[c] |= bit;
            boxes[b] |= bit;
        }
    }
    repeats == 0
}
// ANCHOR_END: no_early_exit

#[must_use]
// ANCHOR: sum_and_or
/// Compares the 27 ORs with three times the sum of all bits.
pub fn sum_and_or(board: &Board) -> bool {
    let (mut rows, mut columns, mut boxes) = ([0u16; 9], [0u16; 9], [0u16; 9]);
    let mut total = 0;

    for r in 0..9 {
        for c in 0..9 {
            let bit = (1 << board.cells()[r * 9 + c]) >> 1; // 0 for a blank
            total += bit;
            rows[r] |= bit;
            columns[c] |= bit;
            boxes[(r / 3) * 3 + c / 3] |= bit;
        }
    }
    let ors: u16 = (0..9).map(|n| rows[n] + columns[n] + boxes[n]).sum();
    ors == 3 * total
}
// ANCHOR_END: sum_and_or

#[must_use]
// ANCHOR: sum_and_or_with_blank_test
/// Sum and OR, with the question put back.
pub fn sum_and_or_with_blank_test(board: &Board) -> bool {
    let (mut rows, mut columns, mut boxes) = ([0u16; 9], [0u16; 9], [0u16; 9]);
    let mut total = 0;

    for r in 0..9 {
        for c in 0..9 {
            let digit = board.cells()[r * 9 + c];
            if digit == 0 {
                continue;
            }
            let bit = 1 << (digit - 1);
            total += bit;
            rows[r] |= bit;
            columns[c] |= bit;
            boxes[(r / 3) * 3 + c / 3] |= bit;
        }
    }
    let ors: u16 = (0..9).map(|n| rows[n] + columns[n] + boxes[n]).sum();
    ors == 3 * total
}
// ANCHOR_END: sum_and_or_with_blank_test

#[test]
fn each_passes_the_suite() {
    for is_valid in [no_blank_test, no_early_exit, sum_and_or, sum_and_or_with_blank_test] {
        sudoku_judge::judge(is_valid).unwrap();
    }
}
