//! Saved runs, which lie in `HOME/WORKLOAD/CONTENDER/NAME`.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde_json::{Value, json};
use sudoku_board::Board;
use walkdir::WalkDir;

use crate::measure::estimate::Estimate;
use crate::measure::workloads::{self, Workload};

/// Criterion's statistics.
const ESTIMATES: &str = "estimates.json";
const CRITERIONS_FILES: [&str; 4] = [ESTIMATES, "sample.json", "tukey.json", "benchmark.json"];
/// What we add to them, with the mean that it belongs to: criterion by itself may save over a run.
const FIGURE: &str = "figure.json";

/// One id of a saved run.
pub struct Saved {
    /// The table's figure. A slow spell raises the mean of criterion's samples, and not this.
    pub time: Estimate,
    /// The fingerprints of the executable that was timed and of its boards, where the run has them.
    pub executable: Option<String>,
    pub boards: Option<String>,
}

/// Criterion's folder, in cargo's `target` directory.
pub fn home(target: &Path) -> PathBuf {
    env::var_os("CRITERION_HOME").map_or_else(|| target.join("criterion"), PathBuf::from)
}

/// A folder may also be there only for a run such as `feature/x`, or for criterion's own files.
fn holds_a_run(folder: &Path) -> bool {
    CRITERIONS_FILES.iter().any(|file| folder.join(file).exists())
}

/// The run that is saved in `folder`, if there is one.
pub fn load(folder: &Path) -> Result<Option<Saved>> {
    if !holds_a_run(folder) {
        return Ok(None);
    }
    let mean = mean(folder)?;
    let ours = read(&folder.join(FIGURE)).ok().filter(|figure| figure["mean"] == mean);
    let ours = ours.unwrap_or_default();
    let (nanoseconds, spread) =
        ours["ns"].as_f64().zip(ours["spread"].as_f64()).unwrap_or((mean, 0.0));
    let text = |key| ours[key].as_str().map(String::from);
    let time = Estimate::new(nanoseconds, spread);
    Ok(Some(Saved { time, executable: text("executable"), boards: text("boards") }))
}

/// Puts ours beside the run that criterion has saved in `folder`.
pub fn save(folder: &Path, Saved { time, executable, boards }: &Saved) -> Result<()> {
    let figure = json!({
        "ns": time.value,
        "spread": time.spread(),
        "mean": mean(folder)?,
        "executable": executable,
        "boards": boards,
    });
    fs::write(folder.join(FIGURE), figure.to_string())
        .with_context(|| format!("cannot write to {}", folder.display()))
}

/// Copies the run in the folder `from`, with our figure, over any in `to`.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    let copy = |file| fs::copy(from.join(file), to.join(file)).map(drop);
    fs::create_dir_all(to)
        .and_then(|()| CRITERIONS_FILES.into_iter().chain([FIGURE]).try_for_each(copy))
        .with_context(|| format!("cannot write to {}", to.display()))
}

/// The ids that the run called `name` has.
pub fn ids_of(home: &Path, name: &str) -> Vec<String> {
    let ids = saved_ids(home).filter(|id| holds_a_run(&home.join(id).join(name)));
    ids.sorted().collect()
}

/// The fingerprints of the executables that any saved run needs.
pub fn executables_in_use(home: &Path) -> Vec<String> {
    // A name such as `feature/x` makes folders within folders.
    let files = WalkDir::new(home).into_iter().flatten().filter(|file| file.file_name() == FIGURE);
    let figures = files.filter_map(|file| read(file.path()).ok());
    figures.filter_map(|figure| figure["executable"].as_str().map(String::from)).collect()
}

/// A short name for these bytes, which is the same in every release.
pub fn fingerprint(bytes: &[u8]) -> String {
    format!("{:016x}", twox_hash::XxHash64::oneshot(0, bytes))
}

pub fn fingerprint_of_boards(workload: &Workload) -> String {
    fingerprint(workload.boards.iter().map(Board::cells).copied().collect_vec().as_flattened())
}

fn saved_ids(home: &Path) -> impl Iterator<Item = String> {
    workloads::names().flat_map(|workload| {
        entries(home.join(workload))
            .map(move |contender| format!("{workload}/{}", contender.file_name().display()))
    })
}

fn entries(folder: PathBuf) -> impl Iterator<Item = fs::DirEntry> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

fn mean(folder: &Path) -> Result<f64> {
    let path = folder.join(ESTIMATES);
    let mean = read(&path).and_then(|all| {
        // The file of that name in the folder `change` has only a mean and a median.
        ensure!(all.get("std_dev").is_some(), "it holds no run's statistics");
        all["mean"]["point_estimate"].as_f64().context("no mean")
    });
    mean.with_context(|| format!("cannot read {}", path.display()))
}

fn read(path: &Path) -> Result<Value> {
    Ok(serde_json::from_slice(&fs::read(path)?)?)
}
