//! The other programs that experiments run.

use std::fmt;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use sudoku_bench::measure::workloads::workspace_root;
use sudoku_bench::report::target;

use crate::lab::Lab;

/// A program that this machine lacks. It is the one error that only skips an experiment.
#[derive(Debug)]
pub struct Missing(&'static str);

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "this machine has no `{}`", self.0)
    }
}

impl std::error::Error for Missing {}

pub fn require(program: &'static str) -> Result<(), Missing> {
    match Command::new(program).stdin(Stdio::null()).output() {
        Err(error) if error.kind() == ErrorKind::NotFound => Err(Missing(program)),
        _ => Ok(()),
    }
}

/// Cargo gives a benchmark only the programs of its own package, so ask for this one.
pub fn build_sudoku(lab: &Lab) -> Result<PathBuf> {
    let (profile, directory) =
        if lab.is_testing() { ("test", "debug") } else { ("release", "release") };
    let target = target::directory(env!("CARGO_TARGET_TMPDIR"));
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--package", "valid-sudoku", "--profile", profile]);
    cargo.arg("--target-dir").arg(&target).current_dir(workspace_root());
    ensure!(cargo.status()?.success(), "cannot build sudoku");
    Ok(target.join(directory).join("sudoku"))
}
