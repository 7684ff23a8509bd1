//! An experiment that this machine can't run. Unlike a wrong answer, that is no failure.

use std::fmt;
use std::process::{Command, Stdio};

/// The program that is missing.
#[derive(Debug)]
pub struct Skipped(&'static str);

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "this machine has no `{}`", self.0)
    }
}

impl std::error::Error for Skipped {}

/// Skips the experiment unless `program` starts.
pub fn require(program: &'static str) -> Result<(), Skipped> {
    Command::new(program).stdin(Stdio::null()).output().map(drop).map_err(|_| Skipped(program))
}
