//! Solutions that run in a process of their own.

mod marks;
mod memory;
mod output;
mod process;
mod program;
mod source;
pub mod toolchain_fault;

pub use program::{Program, Running};
pub use source::{Built, Runner, Source, regex};
