//! No vectors: `core-branchless`, in the shape of the other kernels.

use core_branchless::Branchless;
use sudoku_board::{Board, Validator};

#[inline]
pub fn is_valid((): (), board: &Board) -> bool {
    core_branchless::is_valid(board)
}

pub fn validate_batch((): (), boards: &[Board], verdicts: &mut [bool]) {
    Branchless.validate_batch(boards, verdicts);
}
