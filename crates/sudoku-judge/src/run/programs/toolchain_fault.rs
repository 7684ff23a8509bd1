//! An error that is the toolchain's, and says so. A learner must not rewrite right code over it.

use std::error::Error;
use std::path::Path;
use std::{fmt, io};

use super::output::excerpt;
use super::process::{End, Run};

#[derive(Debug)]
struct Fault {
    message: String,
    run: Option<Run>,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "this is a fault of the toolchain, and not of your solution: {}", self.message)
    }
}

impl Error for Fault {}

/// Its kind is that of a tool that is missing altogether.
fn fault(message: String, run: Option<Run>) -> io::Error {
    io::Error::new(io::ErrorKind::NotFound, Fault { message, run })
}

/// `what` went wrong in this `run`.
pub(super) fn error(what: &str, run: &Run) -> io::Error {
    let said = excerpt(&format!("{}{}", run.stdout, run.stderr));
    let how = match run.end {
        End::OutOfTime => " It was stopped, since it took too long.".into(),
        _ if !said.is_empty() => format!(" It said:\n{said}"),
        End::Failure(status) => format!(" It ended with {status}."),
        _ => String::new(),
    };
    fault(format!("{what}.{how}"), Some(run.clone()))
}

/// The system refused to run a tool or a driver. Being told to stop is no fault.
pub(super) fn cannot_run(program: impl AsRef<Path>, error: io::Error) -> io::Error {
    match error.kind() {
        io::ErrorKind::Interrupted => error,
        _ => fault(format!("cannot run {}: {error}", program.as_ref().display()), None),
    }
}

pub fn is_one(error: &io::Error) -> bool {
    error.get_ref().is_some_and(|inner| inner.is::<Fault>())
}

/// The run that showed this fault, if the error is one.
pub(super) fn run_behind(error: &io::Error) -> Option<&Run> {
    error.get_ref()?.downcast_ref::<Fault>()?.run.as_ref()
}
