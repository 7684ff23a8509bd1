//! An error that is the toolchain's, and says so. A learner must not rewrite right code over it.

use std::error::Error;
use std::{fmt, io};

use super::output::excerpt;
use super::process::{End, Run};

#[derive(Debug)]
struct Fault(String);

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "this is a fault of the toolchain, and not of your solution: {}", self.0)
    }
}

impl Error for Fault {}

/// `what` went wrong in this `run`. Its kind is that of a tool that is missing altogether.
pub(super) fn error(what: &str, run: &Run) -> io::Error {
    let said = excerpt(&format!("{}{}", run.stdout, run.stderr));
    let how = match run.end {
        End::OutOfTime => " It was stopped, since it took too long.".into(),
        _ if !said.is_empty() => format!(" It said:\n{said}"),
        End::Failure(status) => format!(" It ended with {status}."),
        _ => String::new(),
    };
    io::Error::new(io::ErrorKind::NotFound, Fault(format!("{what}.{how}")))
}

pub fn is_one(error: &io::Error) -> bool {
    error.get_ref().is_some_and(|inner| inner.is::<Fault>())
}
