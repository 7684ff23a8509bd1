//! Saved runs, which lie in `HOME/WORKLOAD/CONTENDER/NAME`.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use sudoku_bench::measure::estimate::Estimate;

/// Criterion's statistics.
const ESTIMATES: &str = "estimates.json";
/// The table's figure, with the mean that it belongs to. A slow spell raises the mean
/// of the samples, and not the figure.
const FIGURE: &str = "figure.json";

/// Criterion's folder. Left to itself, it would run `cargo metadata` to find it.
pub fn home() -> PathBuf {
    let in_target = || Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("criterion");
    env::var_os("CRITERION_HOME").map_or_else(in_target, PathBuf::from)
}

/// The figure that is saved in `folder`, if there is a run.
pub fn load(folder: &Path) -> Result<Option<Estimate>> {
    if !folder.is_dir() {
        return Ok(None);
    }
    let mean = mean(folder)?;
    let ours = read(&folder.join(FIGURE)).ok().filter(|figure| figure["mean"] == mean);
    let ours = ours.and_then(|figure| figure["ns"].as_f64().zip(figure["spread"].as_f64()));
    let (nanoseconds, spread) = ours.unwrap_or((mean, 0.0));
    Ok(Some(Estimate::new(nanoseconds, spread)))
}

/// Puts `time` beside the run that criterion has saved in `folder`.
pub fn save(folder: &Path, time: Estimate) -> Result<()> {
    let figure = json!({ "ns": time.value, "spread": time.spread(), "mean": mean(folder)? });
    fs::write(folder.join(FIGURE), figure.to_string())
        .with_context(|| format!("cannot write to {}", folder.display()))
}

/// Copies in a `run` that a relative `CARGO_TARGET_DIR` made criterion save under `benches/`.
pub fn adopt_stray(home: &Path, run: &Path) -> Result<()> {
    let stray = Path::new(&env::var_os("CARGO_TARGET_DIR").unwrap_or_default()).join("criterion");
    if let (false, Ok(files)) = (home.join(run).exists(), fs::read_dir(stray.join(run))) {
        fs::create_dir_all(home.join(run))?;
        for file in files.flatten() {
            fs::copy(file.path(), home.join(run).join(file.file_name()))?;
        }
    }
    Ok(())
}

fn mean(folder: &Path) -> Result<f64> {
    let path = folder.join(ESTIMATES);
    let mean =
        read(&path).and_then(|all| all["mean"]["point_estimate"].as_f64().context("no mean"));
    mean.with_context(|| format!("cannot read {}", path.display()))
}

fn read(path: &Path) -> Result<Value> {
    Ok(serde_json::from_slice(&fs::read(path)?)?)
}
