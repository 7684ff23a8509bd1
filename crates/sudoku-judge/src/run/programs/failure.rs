//! Why a solution got no verdict, and whose fault that is. A learner must not rewrite right code
//! over a fault of the toolchain.

use std::io;
use std::path::Path;

use super::output::excerpt;
use super::process::{End, Run};

/// Each has a message for the learner.
#[derive(Debug)]
pub(crate) enum Failure {
    /// A tool does not work, whatever the solution. The run is the one that showed it.
    Toolchain(String, Option<Box<Run>>),
    /// A tool, a library or the function is not there, or Python 2 can't be imitated.
    Missing(String),
    /// It does not build, load or run.
    Solution(String),
    /// The system failed us, or we were told to stop.
    System(io::Error),
}

impl Failure {
    /// `what` went wrong with the toolchain in this `run`.
    pub(super) fn of_the_toolchain(what: &str, run: &Run) -> Self {
        let said = excerpt(&format!("{}{}", run.stdout, run.stderr));
        let how = match run.end {
            End::OutOfTime => " It was stopped, since it took too long.".into(),
            _ if !said.is_empty() => format!(" It said:\n{said}"),
            End::Failure(status) => format!(" It ended with {status}."),
            _ => String::new(),
        };
        Self::Toolchain(format!("{what}.{how}"), Some(Box::new(run.clone())))
    }

    /// The system refused to run a tool or a driver. Being told to stop is no fault.
    pub(super) fn cannot_run(program: impl AsRef<Path>, error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::Interrupted => Self::System(error),
            _ => {
                Self::Toolchain(format!("cannot run {}: {error}", program.as_ref().display()), None)
            }
        }
    }

    /// Of two failures, the one that tells the learner more, or else the earlier.
    pub(super) fn or_later(self, later: Self) -> Self {
        let rank = |failure: &Self| match failure {
            Self::Toolchain(..) => 0,
            Self::Missing(_) => 1,
            Self::Solution(_) => 2,
            Self::System(_) => 3,
        };
        if rank(&later) > rank(&self) { later } else { self }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

/// The public functions say only by `NotFound` that the solution is not to blame.
impl From<Failure> for io::Error {
    fn from(failure: Failure) -> Self {
        let not_found = |message| Self::new(io::ErrorKind::NotFound, message);
        match failure {
            Failure::Toolchain(how, _) => not_found(format!(
                "this is a fault of the toolchain, and not of your solution: {how}"
            )),
            Failure::Missing(message) => not_found(message),
            Failure::Solution(message) => Self::other(message),
            Failure::System(error) => error,
        }
    }
}

/// The outcome of the first of these `attempts` that succeeds, or that fails for good, as `is_final` says.
pub(super) fn first_success<T>(
    attempts: impl Iterator<Item = Result<T, Failure>>,
    is_final: impl Fn(&Failure) -> bool,
) -> Option<Result<T, Failure>> {
    let mut so_far: Option<Failure> = None;
    for attempt in attempts {
        let Err(failure) = attempt else { return Some(attempt) };
        let is_over = is_final(&failure);
        so_far = Some(match so_far {
            Some(earlier) => earlier.or_later(failure),
            None => failure,
        });
        if is_over {
            break;
        }
    }
    so_far.map(Err)
}
