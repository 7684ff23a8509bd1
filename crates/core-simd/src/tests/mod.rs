//! What only the crate itself can reach: the 64-byte kernels on any CPU, and bytes on every set.

mod instruction_sets;
mod lines;

use std::error::Error;

use fearless_simd::{Level, dispatch};
use sudoku_judge::Suite;

use crate::{Board, BoardError, Cell, InstructionSet, Validator, bytes64, pairs, validate_cells};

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
        let done = dispatch!(Level::new(), simd => bytes64::validate_batch(simd, boards, verdicts));
        assert_eq!(done, boards.len());
    }
}

#[test]
fn the_64_byte_kernels_pass_the_suite_on_whatever_this_cpu_has() {
    Suite::Thorough.judge_validator(&Portable).unwrap();
}

/// The pairs alone, in their portable form where the CPU has no AVX-512.
struct Pairs;

impl Validator for Pairs {
    fn name(&self) -> &'static str {
        "pairs"
    }

    /// The judge also sends every board through the batch.
    fn is_valid(&self, board: &Board) -> bool {
        crate::is_valid(board)
    }

    /// Pads the batch to whole steps.
    fn validate_batch(&self, boards: &[Board], verdicts: &mut [bool]) {
        let mut padded = boards.to_vec();
        padded.resize(boards.len().next_multiple_of(pairs::BOARDS), Board::EMPTY);
        let mut all = vec![false; padded.len()];
        let done = dispatch!(Level::new(), simd => pairs::validate_steps(simd, &padded, &mut all));
        assert_eq!(done, padded.len());
        verdicts.copy_from_slice(&all[..boards.len()]);
    }
}

#[test]
fn the_pairs_pass_the_suite_on_whatever_this_cpu_has() {
    Suite::Thorough.judge_validator(&Pairs).unwrap();
}

fn board_with(digits: [(usize, u8); 2]) -> Board {
    let mut cells = [0; 81];
    for (cell, digit) in digits {
        cells[cell] = digit;
    }
    Board::try_from(cells).unwrap()
}

#[test]
fn a_repeat_in_any_cell_of_any_board_of_a_step_condemns_that_board_alone() {
    for (index, cell) in (0..pairs::BOARDS).flat_map(|i| (0..81).map(move |cell| (i, cell))) {
        let below = (cell + 27) % 81;
        for digit in [1, 8, 9] {
            let mut boards = [board_with([(cell, digit), (below, 0)]); pairs::BOARDS];
            boards[index] = board_with([(cell, digit), (below, digit)]);
            let mut verdicts = [false; pairs::BOARDS];
            Pairs.validate_batch(&boards, &mut verdicts);
            assert_eq!(verdicts, std::array::from_fn(|other| other != index), "{digit} in {cell}");
        }
    }
}

/// An 8 and a 1 have the bits of a 9 between them, and the shifts cross from half to half.
#[test]
fn no_digits_of_a_partner_or_of_the_next_lane_change_a_verdict() {
    let two_digits = |n: usize| [(0, (n / 10) as u8), (80 - 8, (n % 10) as u8)];
    let is_valid = |n: usize| n == 0 || n / 10 != n % 10;
    for (a, b) in (0..100).flat_map(|a| (0..100).map(move |b| (a, b))) {
        // Each is beside the other in a byte, and also in the next lane.
        let step: [usize; pairs::BOARDS] = std::array::from_fn(|i| [a, b][(i + i / 64) % 2]);
        let mut verdicts = [false; pairs::BOARDS];
        Pairs.validate_batch(&step.map(|n| board_with(two_digits(n))), &mut verdicts);
        assert_eq!(verdicts, step.map(is_valid), "{a:02} beside {b:02}");
    }
}

/// Two steps of pairs, one of 32 boards, and a rest.
const MIXED: usize = 2 * 128 + 32 + 12;

/// Every third board is invalid, and all hold a 9.
fn mixed_boards() -> (Vec<[u8; 81]>, Vec<bool>) {
    let board = |n: usize| {
        let (cell, is_valid) = (n % 80, !n.is_multiple_of(3));
        let next = cell / 9 * 9 + (cell + 1) % 9;
        (*board_with([(cell, 9), (next, if is_valid { 1 } else { 9 })]).cells(), is_valid)
    };
    (0..MIXED).map(board).unzip()
}

fn assert_notices_bad_bytes(kernel: impl Fn(&[[u8; 81]], &mut [bool]) -> usize) {
    let (mut boards, expected) = mixed_boards();
    let mut verdicts = [false; MIXED];
    assert_eq!(kernel(&boards, &mut verdicts), MIXED);
    assert_eq!(verdicts[..], expected);
    for (index, cell) in (0..MIXED).flat_map(|index| (0..81).map(move |cell| (index, cell))) {
        for bad in [10, 16, 128, 255] {
            let good = std::mem::replace(&mut boards[index][cell], bad);
            verdicts.fill(bad == 16);
            assert_eq!(kernel(&boards, &mut verdicts), index, "{bad} in cell {cell}");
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

/// Which mix `"avx512"` runs depends on the CPU, so both are called by name.
#[test]
#[cfg(target_arch = "x86_64")]
fn each_mix_of_steps_is_right_at_every_length_and_notices_a_bad_byte() {
    for loop_is_faster in [false, true] {
        let mix = |boards: &[[u8; 81]], verdicts: &mut [bool]| {
            let level = Level::new();
            dispatch!(level, simd => crate::avx512::in_steps(simd, boards, verdicts, loop_is_faster))
        };
        let (boards, expected) = mixed_boards();
        for length in 0..=MIXED {
            let mut verdicts: Vec<bool> = expected[..length].iter().map(|valid| !valid).collect();
            assert_eq!(mix(&boards[..length], &mut verdicts), length);
            assert_eq!(verdicts, expected[..length]);
        }
        assert_notices_bad_bytes(mix);
    }
}

#[test]
fn after_an_error_the_verdicts_before_it_are_right_and_the_others_false() {
    let (mut boards, mut expected) = mixed_boards();
    let mut verdicts = [true; MIXED];
    assert_eq!(validate_cells(&boards, &mut verdicts), Ok(()));
    assert_eq!(verdicts[..], expected);

    (boards[40][80], boards[66][0]) = (10, 200);
    let error = validate_cells(&boards, &mut verdicts).unwrap_err();
    expected[40..].fill(false);
    assert_eq!((error.index(), &verdicts[..]), (40, &expected[..]));
    let source = BoardError::Digit { cell: Cell::new(8, 8).unwrap(), found: 10 };
    assert_eq!(error.board_error(), source);
    assert_eq!(error.source().unwrap().downcast_ref(), Some(&source));
    assert_eq!(error.to_string(), "the board at index 40 holds a number above 9, in r9c9");
}
