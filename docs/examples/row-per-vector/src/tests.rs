use fearless_simd::{Level, Simd, dispatch};
use sudoku_judge::Suite;

use super::{is_valid, kernel};

/// Every instruction set that this CPU has.
fn levels() -> Vec<Level> {
    let best = Level::new();
    let levels = [
        Some(best),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        best.as_avx2().map(Simd::level),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        best.as_sse4_2().map(Simd::level),
        Some(dispatch!(Level::baseline(), simd => Simd::level(simd))),
    ];
    levels.into_iter().flatten().collect()
}

#[test]
fn it_passes_the_suite_with_every_instruction_set() {
    Suite::Quick.judge(is_valid).unwrap();
    for level in levels() {
        let is_valid =
            |board: &_| dispatch!(level, simd => kernel(simd, crate::Board::cells(board)));
        if let Err(finding) = Suite::Quick.judge(is_valid) {
            panic!("{level:?}: {finding}");
        }
    }
}
