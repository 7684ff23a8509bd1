//! All that deals with criterion. It reads the flags and the environment by itself, and
//! prints as it pleases, so it runs in a second process, which gets its work as JSON.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, iter};

use anyhow::{Context, Result, ensure};
use criterion::{Criterion, SamplingMode, Throughput};

use super::options::{Mode, Options};
use crate::measure::contender::Contender;
use crate::measure::workloads;

/// Is set in the second process.
const CHILD: &str = "SUDOKU_RACE_CHILD";

/// A name that no saved run has. Given no baseline at all, criterion would save over `base`.
const NO_BASELINE: &str = "no/such/baseline";

/// A workload, a contender, and nanoseconds per board for each sample, if the timer took any.
pub type Entry = (String, String, Vec<f64>);

/// Refuses the plots that criterion would panic over.
pub fn check_plots(options: &Options) -> Result<()> {
    let Some(backend) = &options.plotting_backend else { return Ok(()) };
    ensure!(
        backend == "gnuplot" && Command::new(backend).arg("--version").output().is_ok(),
        "--plotting-backend {backend} is not available: criterion's plots need gnuplot here, \
         and the race draws its own charts without the flag"
    );
    Ok(())
}

/// Criterion's flags. Its entries are chosen already, so it needs no filter.
///
/// In a race it only stores the latest run, which `baselines` then copies. It compares that
/// with the baseline called `earlier`, for `--verbose`.
fn flags(options: &Options, earlier: Option<&str>) -> Vec<OsString> {
    if options.mode() != Mode::Race {
        let is_a_comparison = options.compared_with().is_some();
        return Options::flags_without(if is_a_comparison {
            &["exact", "save_baseline"]
        } else {
            &["exact"]
        });
    }
    // Criterion's quick mode waits for real time to pass, so it can't take recorded samples.
    let mut flags = Options::flags_without(&[
        "exact",
        "quick",
        "save_baseline",
        "baseline",
        "baseline_lenient",
    ]);
    if options.is_stored() {
        flags.push(format!("--baseline-lenient={}", earlier.unwrap_or(NO_BASELINE)).into());
    }
    flags
}

/// Runs criterion on the `entries`, with its files in `home`.
pub fn hand_over(
    options: &Options,
    home: &Path,
    entries: &[Entry],
    earlier: Option<&str>,
) -> Result<()> {
    let racing = options.mode() == Mode::Race;
    let mut criterion = Command::new(env::current_exe()?);
    criterion.args(flags(options, earlier)).env(CHILD, "1");
    criterion.env("CRITERION_HOME", home).stdin(Stdio::piped());
    criterion.envs(workloads::file_path().map(|path| (workloads::FILE_VARIABLE, path)));
    criterion.stdout(if options.shows_criterion() { Stdio::inherit() } else { Stdio::piped() });
    // Its progress lines tell of warming up and collecting, which in a race it does not do.
    criterion.stderr(if racing { Stdio::piped() } else { Stdio::inherit() });

    let mut child = criterion.spawn().context("cannot start criterion")?;
    child.stdin.take().expect("it is piped").write_all(&serde_json::to_vec(entries)?)?;
    let output = child.wait_with_output()?;
    // It reports a file that it could not write on standard output, and carries on.
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    let trouble = said.lines().find(|line| line.contains("Criterion.rs ERROR"));
    ensure!(trouble.is_none(), "{}", trouble.unwrap_or_default());
    ensure!(output.status.success(), "criterion failed\n{said}");
    Ok(())
}

pub fn is_child() -> bool {
    env::var_os(CHILD).is_some()
}

/// The second process.
pub fn serve(contenders: &[Contender], options: &Options) -> Result<()> {
    let entries: Vec<Entry> = serde_json::from_reader(io::stdin().lock())?;
    let mut criterion = Criterion::default()
        .without_plots()
        .noise_threshold(options.noise_threshold)
        .nresamples(10_000)
        .sample_size(options.sample_size.into())
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();

    for workload in workloads::all(options.mode() == Mode::Live)? {
        let mut group = criterion.benchmark_group(workload.name);
        group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(1));
        for mut job in contenders.iter().map(|contender| contender.job(&workload.boards)) {
            let entry = entries.iter().find(|e| e.0 == workload.name && e.1 == job.name);
            let Some((_, name, samples)) = entry else { continue };
            if options.mode() == Mode::Race {
                // However many calls go on warming up, the rest go round the cycle once.
                let mut samples = iter::repeat(samples).flatten();
                group.warm_up_time(Duration::from_nanos(1)).bench_function(name, |bencher| {
                    let seconds = samples.next().expect("a cycle has no end") / 1e9;
                    bencher.iter_custom(|boards| Duration::from_secs_f64(seconds * boards as f64));
                });
            } else {
                let mut done = 0;
                group.bench_function(name, |bencher| {
                    bencher.iter_custom(|boards| {
                        done += boards as usize;
                        job.time(done - boards as usize, boards as usize)
                    });
                });
            }
        }
    }
    Ok(())
}
