//! The `sudoku` command, for the experiments that run it.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use sudoku_bench::measure::workloads::workspace_root;

use crate::lab::Lab;

/// Cargo gives a benchmark only the programs of its own package, so ask for this one.
pub fn build(lab: &Lab) -> Result<PathBuf> {
    let (profile, directory) = if lab.testing { ("test", "debug") } else { ("release", "release") };
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().context("no target directory")?;
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "build",
        "--quiet",
        "--package",
        "valid-sudoku",
        "--profile",
        profile,
        "--target-dir",
    ]);
    ensure!(
        cargo.arg(target).current_dir(workspace_root()).status()?.success(),
        "cannot build sudoku"
    );
    Ok(target.join(directory).join("sudoku"))
}
