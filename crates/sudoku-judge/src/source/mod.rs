//! A solution as it stands in LeetCode's editor, in any language of the table.

mod adapt;
pub mod file;
mod languages;
mod printed;
pub mod runner;
