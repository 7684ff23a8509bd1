//! What the benchmarks share: contenders, workloads, and ways to show results.

pub mod baselines;
pub mod chart;
pub mod contenders;
pub mod estimate;
pub mod job;
pub mod machine;
mod own_batch;
pub mod page;
pub mod ranking;
pub mod table;
pub mod workloads;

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
