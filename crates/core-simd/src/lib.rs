#![doc = include_str!("../README.md")]
// A target with no vectors uses the fallback alone, and only x86 has 64-byte ones.
#![cfg_attr(
    not(any(target_arch = "x86", target_arch = "x86_64")),
    allow(dead_code, unused_imports)
)]

// The kernels, by the width of their vectors. Each has `is_valid` and `validate_batch`.
mod bytes32;
mod bytes64;
mod scalar;

// What the kernels share, and what picks one.
mod instruction_set;
mod planes;
mod prefetch;

pub use instruction_set::InstructionSet;
pub use sudoku_board::{Board, BoardError, Cell, Conflict, Unit, Validator};

/// Whether no row, column or box repeats a digit.
#[inline]
pub fn is_valid(board: &Board) -> bool {
    InstructionSet::best().is_valid(board)
}

/// This variant as a [`Validator`], named `"simd"`. Its
/// [`validate_batch`](Validator::validate_batch) is faster than a loop.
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
