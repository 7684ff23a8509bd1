//! Cargo's target directory, where saved runs and reports go.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::measure::workloads::{where_cargo_was_typed, workspace_root};

/// The target directory, given a benchmark's `CARGO_TARGET_TMPDIR`.
///
/// That lies in the *build* directory. It is the same one, unless cargo's `build-dir` is set.
/// With `--target`, both have a folder for the platform, and the result is that folder.
pub fn directory(target_tmp: &str) -> PathBuf {
    let built_in = Path::new(target_tmp).parent().expect("it is a folder within another");
    // `cargo metadata` knows nothing of a `--target-dir` that was passed to `cargo bench`.
    let configured =
        build_and_target().and_then(|[build, target]| moved(built_in, &build, &target));
    configured.unwrap_or_else(|| built_in.into())
}

/// The place in `target` that `folder` has in `build`, if it lies there.
fn moved(folder: &Path, build: &Path, target: &Path) -> Option<PathBuf> {
    let (folder, build) = (folder.canonicalize().ok()?, build.canonicalize().ok()?);
    Some(target.iter().chain(folder.strip_prefix(build).ok()?).collect())
}

fn build_and_target() -> Option<[PathBuf; 2]> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--format-version=1", "--manifest-path"]);
    cargo.arg(workspace_root().join("Cargo.toml")).current_dir(where_cargo_was_typed());
    let metadata: Value = serde_json::from_slice(&cargo.output().ok()?.stdout).ok()?;
    let path = |key| metadata[key].as_str().map(PathBuf::from);
    Some([path("build_directory")?, path("target_directory")?])
}

#[test]
fn a_platforms_folder_has_the_same_place_in_the_target_directory() {
    let (build, target) = (workspace_root().join("benches"), Path::new("target"));
    assert_eq!(moved(&build, &build, target), Some(target.into()));
    assert_eq!(moved(&build.join("src"), &build, target), Some(target.join("src")));
    assert_eq!(moved(workspace_root(), &build, target), None);
}
