//! `judging` asks until a reply is wrong, `shrink` makes the board small, and `naming` explains it.

mod batches;
mod evidence;
mod finding;
mod judging;
mod mistake;
mod models;
mod naming;
mod nine_slots;
pub mod notes;
#[cfg(any(unix, windows))]
mod programs;
mod shrink;
mod solves_the_board;
mod state;
mod survey;
mod symptoms;

pub use finding::{Answer, Finding, Outcome, Pass};
pub use judging::judge_board;
pub use mistake::Mistake;
