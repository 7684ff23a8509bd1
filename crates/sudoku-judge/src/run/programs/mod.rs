//! Solutions that run in a process of their own.

mod failure;
mod marks;
mod memory;
mod output;
mod process;
mod program;
mod source;

pub(crate) use failure::Failure;
pub use program::{Program, Running};
pub use source::{Built, Dialect, Runner, Source, lacks_a_name, regex};
