//! Tokens to pieces. Start at `recognise.rs`, which has the order in which the others are asked.

mod arrays;
mod line;
mod packed;
pub mod piece;
pub mod recognise;
pub mod row;
mod rows;
mod runs;
mod wide;
pub mod worth;
