//! Criterion reads the process's arguments and environment itself. So the way to change
//! them, or to ask what it makes of them, is to start this program again.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use sudoku_bench::baselines;

/// Without this, criterion looks for its folder with `cargo metadata`, which downloads
/// every platform's crates, or takes a relative `CARGO_TARGET_DIR` to start in `benches/`.
const HOME: &str = "CRITERION_HOME";

/// Returns criterion's folder, in a process that is set up for criterion.
pub fn prepare() -> Result<PathBuf> {
    let mut arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let quick = arguments.iter().position(|argument| argument == "--quick");
    let home = match env::var_os(HOME) {
        Some(home) if quick.is_none() => return Ok(home.into()),
        Some(home) => home.into(),
        None => {
            let home = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("criterion");
            baselines::adopt_strays(&home)?;
            home
        }
    };
    // Criterion's own quick mode waits for real time to pass, so it can't take recorded samples.
    if let Some(quick) = quick {
        arguments.remove(quick);
        if !arguments.iter().any(|a| a.to_string_lossy().starts_with("--measurement-time")) {
            arguments.insert(quick, "--measurement-time=0.1".into());
        }
    }
    let mut again = Command::new(env::current_exe()?);
    Err(replace_process(again.args(arguments).env(HOME, home))).context("cannot start the race")
}

#[cfg(unix)]
fn replace_process(command: &mut Command) -> std::io::Error {
    std::os::unix::process::CommandExt::exec(command)
}

#[cfg(not(unix))]
fn replace_process(command: &mut Command) -> std::io::Error {
    match command.status() {
        Ok(status) => std::process::exit(status.code().unwrap_or(1)),
        Err(error) => error,
    }
}

/// The ids that criterion selects, given `arguments` that include its filter.
pub fn selected_ids(arguments: &[OsString]) -> Result<Vec<String>> {
    let mut list = Command::new(env::current_exe()?);
    list.arg("--list").args(arguments).stderr(Stdio::inherit());
    let listed = list.output().context("cannot list the benchmarks")?;
    ensure!(listed.status.success(), "cannot list the benchmarks");
    let lines = String::from_utf8(listed.stdout)?;
    Ok(lines.lines().filter_map(|line| Some(line.strip_suffix(": benchmark")?.into())).collect())
}
