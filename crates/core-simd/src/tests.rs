//! What only the crate itself can reach: the 64-byte kernels on any CPU, and bytes on every set.

use std::error::Error;

use fearless_simd::{Level, dispatch};
use sudoku_judge::Suite;

use crate::{Board, BoardError, Cell, InstructionSet, Validator, bytes64, validate_cells};

/// The 64-byte kernels have a portable form, so any CPU can run them, however slowly.
struct Portable;

impl Validator for Portable {
    fn name(&self) -> &'static str {
        "64 bytes"
    }

    fn is_valid(&self, board: &Board) -> bool {
        dispatch!(Level::new(), simd => bytes64::is_valid(simd, board))
    }

    fn validate_batch(&self, boards: &[Board], verdicts: &mut [bool]) {
        assert!(dispatch!(Level::new(), simd => bytes64::validate_batch(simd, boards, verdicts)));
    }
}

#[test]
fn the_64_byte_kernels_pass_the_suite_on_whatever_this_cpu_has() {
    Suite::Thorough.judge_validator(&Portable).unwrap();
}

/// Two steps of the 32-byte batch and a rest. Every third board is invalid, and all hold a 9.
fn seventy_boards() -> (Vec<[u8; 81]>, Vec<bool>) {
    let board = |n: usize| {
        let mut cells = [0; 81];
        (cells[n], cells[n / 9 * 9 + (n + 1) % 9]) = (9, if n.is_multiple_of(3) { 9 } else { 1 });
        (cells, !n.is_multiple_of(3))
    };
    (0..70).map(board).unzip()
}

fn assert_notices_bad_bytes(kernel: impl Fn(&[[u8; 81]], &mut [bool]) -> bool) {
    let (mut boards, expected) = seventy_boards();
    let mut verdicts = [false; 70];
    assert!(kernel(&boards, &mut verdicts));
    assert_eq!(verdicts[..], expected);
    for (index, cell) in (0..70).flat_map(|index| (0..81).map(move |cell| (index, cell))) {
        for bad in [10, 16, 128, 255] {
            let good = std::mem::replace(&mut boards[index][cell], bad);
            assert!(!kernel(&boards, &mut verdicts), "{bad} in cell {cell} of board {index}");
            assert_eq!(verdicts[..index], expected[..index]);
            boards[index][cell] = good;
        }
    }
}

#[test]
fn every_kernel_notices_a_bad_byte_in_any_position_of_any_board() {
    for set in InstructionSet::available() {
        assert_notices_bad_bytes(|boards, verdicts| set.run_batch(boards, verdicts));
    }
    assert_notices_bad_bytes(
        |boards, verdicts| dispatch!(Level::new(), simd => bytes64::validate_batch(simd, boards, verdicts)),
    );
}

/// Which batch `"avx512"` runs depends on the CPU, so this one is called by name.
#[test]
#[cfg(target_arch = "x86_64")]
fn the_mix_of_both_widths_is_right_at_every_length_and_notices_a_bad_byte() {
    use crate::avx512::transpose_then_loop;

    let mix = |boards: &[[u8; 81]], verdicts: &mut [bool]| {
        let level = Level::new();
        dispatch!(level, simd => transpose_then_loop(simd, boards, verdicts))
    };
    let (boards, expected) = seventy_boards();
    for length in 0..=70 {
        let mut verdicts: Vec<bool> = expected[..length].iter().map(|valid| !valid).collect();
        assert!(mix(&boards[..length], &mut verdicts));
        assert_eq!(verdicts, expected[..length]);
    }
    assert_notices_bad_bytes(mix);
}

#[test]
fn after_an_error_the_verdicts_before_it_are_right_and_the_others_false() {
    let (mut boards, mut expected) = seventy_boards();
    let mut verdicts = [true; 70];
    assert_eq!(validate_cells(&boards, &mut verdicts), Ok(()));
    assert_eq!(verdicts[..], expected);

    (boards[40][80], boards[66][0]) = (10, 200);
    let error = validate_cells(&boards, &mut verdicts).unwrap_err();
    expected[40..].fill(false);
    assert_eq!((error.index(), &verdicts[..]), (40, &expected[..]));
    let source = BoardError::Digit { cell: Cell::new(8, 8).unwrap(), found: 10 };
    assert_eq!(error.source().unwrap().downcast_ref(), Some(&source));
    assert_eq!(error.to_string(), format!("the board at index 40: {source}"));
}
