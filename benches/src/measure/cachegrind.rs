//! Instructions and mispredicted branches, as Valgrind's cachegrind counts them.

use std::ffi::OsString;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

pub(super) struct Totals {
    pub instructions: f64,
    pub mispredictions: f64,
    /// What the program printed.
    pub said: String,
}

/// Whether this machine has Valgrind.
pub fn is_installed() -> bool {
    Command::new("valgrind").arg("--version").output().is_ok()
}

/// Counts a whole run of this program with `arguments`.
pub(super) fn run(arguments: &[OsString]) -> Result<Totals> {
    let folder = tempfile::tempdir()?;
    let output = Command::new("valgrind")
        .args(["--tool=cachegrind", "--cache-sim=no", "--branch-sim=yes", "--quiet"])
        .arg("--cachegrind-out-file=counts")
        .current_dir(&folder)
        .arg(env::current_exe()?)
        .args(arguments)
        .output()?;
    ensure!(
        output.status.success(),
        "Valgrind failed. It can't run AVX-512, so leave out any -C target-cpu.\n{}",
        String::from_utf8_lossy(&output.stderr)
    );

    // One line names the events, and another has their totals.
    let counts = fs::read_to_string(folder.path().join("counts"))?;
    let fields = |start| counts.lines().filter_map(move |line| line.strip_prefix(start));
    let words = |start| fields(start).flat_map(str::split_whitespace);
    let total = |event: &str| -> Result<f64> {
        let found = words("events:").zip(words("summary:")).find(|(name, _)| *name == event);
        Ok(found.with_context(|| format!("cachegrind did not count {event}"))?.1.parse()?)
    };
    Ok(Totals {
        instructions: total("Ir")?,
        // Conditional branches, and indirect ones.
        mispredictions: total("Bcm")? + total("Bim")?,
        said: String::from_utf8(output.stdout)?,
    })
}
