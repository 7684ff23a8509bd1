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
#[expect(dead_code, reason = "its `main` is for the judge")]
#[path = "../../docs/practice/solution.rs"]
mod practice;
