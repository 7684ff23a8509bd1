//! The harness. It is given its contenders, so an edit to a variant does not compile it again.
//!
//! It has three layers: the programs `race` and `work` import `report`, and that imports `measure`.
#![allow(clippy::must_use_candidate, reason = "only the benchmarks import this crate")]

pub mod measure;
pub mod race;
pub mod report;
pub mod work;
