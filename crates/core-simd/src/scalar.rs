//! No vectors: `core-branchless`, in the shape of the other kernels.

use sudoku_board::Board;

use crate::cells::Cells;

#[inline]
pub fn is_valid((): (), board: &Board) -> bool {
    core_branchless::is_valid(board)
}

pub fn validate_batch((): (), boards: &[impl Cells], verdicts: &mut [bool]) -> usize {
    for (done, (cells, verdict)) in boards.iter().zip(verdicts).enumerate() {
        let Some(valid) = cells.verdict_if_a_board(core_branchless::is_valid) else { return done };
        *verdict = valid;
    }
    boards.len()
}
