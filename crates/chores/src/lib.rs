//! The chores that cargo's aliases run: `cargo new-variant` and `cargo pages`.

#![allow(clippy::must_use_candidate, reason = "nobody imports this crate")]

mod anchors;
#[cfg(feature = "pages")]
pub mod pages;

pub use anchors::region;
