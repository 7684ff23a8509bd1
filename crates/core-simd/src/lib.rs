#![doc = include_str!("../README.md")]
// A target with no vectors uses the fallback alone.
#![cfg_attr(
    not(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64")),
    allow(dead_code, unused_imports)
)]

mod batch;
mod instruction_set;
mod lanes;
mod single;
mod transpose;

pub use instruction_set::InstructionSet;
pub use sudoku_board::{Board, BoardError, Cell, Conflict, Unit, Validator};

/// Whether no row, column or box repeats a digit.
#[inline]
pub fn is_valid(board: &Board) -> bool {
    InstructionSet::best().is_valid(board)
}

/// This variant as a [`Validator`], named `"simd"`. Its
/// [`validate_batch`](Validator::validate_batch) checks 32 boards at a time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Simd;

impl Validator for Simd {
    fn name(&self) -> &'static str {
        "simd"
    }

    #[inline]
    fn is_valid(&self, board: &Board) -> bool {
        is_valid(board)
    }

    #[inline]
    fn validate_batch(&self, boards: &[Board], verdicts: &mut [bool]) {
        InstructionSet::best().validate_batch(boards, verdicts);
    }
}
