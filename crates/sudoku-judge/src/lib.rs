#![doc = include_str!("../README.md")]

// What is asked, and the right answers.
mod cases;
mod geometry;
mod oracle;
mod strategies;
mod suite;

// Who is asked.
mod batches;
mod process;
mod program;
mod replies;
mod solution;
mod source;

// What becomes of a wrong answer.
mod diagnosis;
mod evidence;
mod finding;
mod mistake;
mod models;
mod nine_slots;
mod shrink;
mod solver;
mod state;
mod survey;
mod symptoms;

#[cfg(test)]
mod tests;

pub use finding::{Answer, Finding, Outcome, Pass};
pub use mistake::Mistake;
pub use program::Program;
pub use source::file::Source;
pub use source::runner::Runner;
pub use sudoku_board::{Board, Validator};
pub use suite::Suite;

/// Judges a function with [`Suite::Quick`].
pub fn judge(is_valid: impl Fn(&Board) -> bool) -> Outcome {
    Suite::Quick.judge(is_valid)
}
