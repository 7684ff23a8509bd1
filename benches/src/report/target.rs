//! Cargo's target directory, where saved runs and reports go.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::measure::workloads::{where_cargo_was_typed, workspace_root};

/// The target directory, given a benchmark's `CARGO_TARGET_TMPDIR`.
///
/// That lies in the *build* directory. It is the same one, unless cargo's `build-dir` is set.
pub fn directory(target_tmp: &str) -> PathBuf {
    let built_in = Path::new(target_tmp).parent().expect("it is a folder within another");
    // `cargo metadata` knows nothing of a `--target-dir` that was passed to `cargo bench`.
    let configured = build_and_target().filter(|[build, _]| is_same_folder(build, built_in));
    configured.map_or_else(|| built_in.into(), |[_, target]| target)
}

fn is_same_folder(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

fn build_and_target() -> Option<[PathBuf; 2]> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--format-version=1", "--manifest-path"]);
    cargo.arg(workspace_root().join("Cargo.toml")).current_dir(where_cargo_was_typed());
    let metadata: Value = serde_json::from_slice(&cargo.output().ok()?.stdout).ok()?;
    let path = |key| metadata[key].as_str().map(PathBuf::from);
    Some([path("build_directory")?, path("target_directory")?])
}
