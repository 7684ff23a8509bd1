//! Who is timed, on what, and how far the figures can be trusted.

pub mod contenders;
pub mod estimate;
pub mod exam;
pub mod job;
pub mod machine;
pub mod retry;
pub mod workloads;
