//! Who is timed, on what, and how far the figures can be trusted.

pub mod cachegrind;
pub mod contender;
pub mod counts;
pub mod estimate;
pub mod job;
pub mod machine;
pub mod retry;
pub mod roster;
pub mod workloads;
