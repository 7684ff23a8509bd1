//! The other programs that experiments run.

use std::cell::OnceCell;
use std::fmt;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Error, Result, ensure};
use sudoku_bench::measure::job::Job;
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

pub fn build_sudoku(lab: &Lab) -> Result<PathBuf> {
    build(lab, "valid-sudoku", "sudoku")
}

/// Cargo gives a benchmark only the programs of its own package, so ask for this one.
pub fn build(lab: &Lab, package: &str, program: &str) -> Result<PathBuf> {
    let (profile, directory) =
        if lab.is_testing() { ("test", "debug") } else { ("release", "release") };
    let target = target::directory(env!("CARGO_TARGET_TMPDIR"));
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--package", package, "--profile", profile]);
    cargo.arg("--target-dir").arg(&target).current_dir(workspace_root());
    ensure!(cargo.status()?.success(), "cannot build {program}");
    Ok(target.join(directory).join(program))
}

/// A job whose one input is a run of `command`, which must end with `status`.
pub fn whole_run(mut command: Command, status: i32, failure: &OnceCell<Error>) -> Job<'_> {
    let mut run = move || {
        let ended = command.stdout(Stdio::null()).stderr(Stdio::null()).status()?;
        ensure!(ended.code() == Some(status), "{command:?} ended with {ended}");
        Ok(())
    };
    Job::new("a whole run", 1, move |_, _| {
        if let Err(error) = run() {
            failure.get_or_init(|| error);
        }
    })
}
