//! The kernels use only portable operations, so any CPU can run them, however slowly.

use fearless_simd::{Level, dispatch};
use sudoku_judge::{Board, Suite, Validator};

struct Portable;

impl Validator for Portable {
    fn name(&self) -> &'static str {
        "64 bytes"
    }

    fn is_valid(&self, board: &Board) -> bool {
        dispatch!(Level::new(), simd => super::is_valid(simd, board))
    }

    fn validate_batch(&self, boards: &[Board], verdicts: &mut [bool]) {
        dispatch!(Level::new(), simd => super::validate_batch(simd, boards, verdicts));
    }
}

#[test]
fn the_64_byte_kernels_pass_the_suite_on_whatever_this_cpu_has() {
    Suite::Thorough.judge_validator(&Portable).unwrap();
}
