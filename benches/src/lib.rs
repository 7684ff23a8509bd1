//! What the benchmarks share, in two layers: `report` imports `measure`, and never the reverse.
#![allow(clippy::must_use_candidate, reason = "nobody imports this crate")]

pub mod measure;
pub mod report;

#[cfg(feature = "practice")]
#[allow(unused, clippy::all, reason = "it is a learner's file, and may have a `main`")]
mod practice {
    /// What LeetCode supplies. The file's own items come first.
    mod supplied {
        pub use std::collections::*;
        pub struct Solution;
    }
    pub use supplied::*;

    include!("../../docs/practice/solution.rs");
}
