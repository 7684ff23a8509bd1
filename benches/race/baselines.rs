//! Criterion's saved runs, which lie in `HOME/WORKLOAD/CONTENDER/NAME`.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use anyhow::{Context, Result, ensure};
use sudoku_bench::workloads::workspace_root;

/// Criterion would notice a missing baseline only after the race, and panic.
pub fn require(home: &Path, names: &[String], ids: &[String]) -> Result<()> {
    for name in names {
        for id in ids {
            ensure!(
                home.join(id).join(name).is_dir(),
                "{id} has no baseline `{name}` in {}: save one with --save-baseline {name}",
                home.display()
            );
        }
    }
    Ok(())
}

/// Copies in what `home` lacks from the folder that criterion picks when left to itself.
pub fn adopt_strays(home: &Path) -> Result<()> {
    let target =
        env::var_os("CARGO_TARGET_DIR").map_or(workspace_root().join("target"), PathBuf::from);
    let strays = target.join("criterion");
    copy_missing(&strays, home)
        .with_context(|| format!("cannot copy {} to {}", strays.display(), home.display()))
}

fn copy_missing(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_dir() {
        fs::create_dir_all(to)?;
        for entry in fs::read_dir(from)? {
            let name = entry?.file_name();
            copy_missing(&from.join(&name), &to.join(&name))?;
        }
    } else if from.exists() && !to.exists() {
        fs::copy(from, to)?;
    }
    Ok(())
}
