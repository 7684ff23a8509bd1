#![doc = include_str!("../README.md")]
// Where no program can be started, as in WebAssembly, only functions are judged.
#![cfg_attr(not(any(unix, windows)), allow(dead_code))]

// Three layers. Each imports only those that are listed before it.

/// What is asked, and the right answers.
mod suite;

/// Who is asked: a function, a program or a source file. Gives a `Reply` for each board.
mod run;

/// What becomes of a wrong reply: a small board, a name for the mistake, and a finding.
mod diagnose;

mod for_check_py;

// In the same test binary as the tests of private parts, since each binary is slow to build.
#[cfg(test)]
#[path = "../tests/mistakes/mod.rs"]
mod mistakes;

pub use diagnose::{Answer, Finding, Mistake, Outcome, Pass, judge_board};
#[doc(hidden)]
pub use for_check_py::module_for_check_py;
#[cfg(any(unix, windows))]
pub use run::{Program, Runner, Source};
pub use sudoku_board::{Board, Validator};
pub use suite::Suite;
// For the properties of `sudoku-lineup`.
#[doc(hidden)]
pub use suite::oracle;

/// Judges a function with [`Suite::Quick`].
pub fn judge(is_valid: impl Fn(&Board) -> bool) -> Outcome {
    Suite::Quick.judge(is_valid)
}
