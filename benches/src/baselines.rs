//! Criterion's saved runs, which lie in `HOME/WORKLOAD/CONTENDER/NAME`.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use anyhow::{Context, Result, ensure};

use crate::workloads::workspace_root;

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strays_are_found_once_adopted_and_replace_nothing() {
        let scratch = tempfile::tempdir().unwrap();
        let (strays, home) = (scratch.path().join("strays"), scratch.path().join("home"));
        let sample = |root: &Path, name| root.join("puzzles/simd").join(name).join("sample.json");
        for (root, name, text) in
            [(&strays, "old", "1"), (&strays, "base", "2"), (&home, "base", "3")]
        {
            fs::create_dir_all(sample(root, name).parent().unwrap()).unwrap();
            fs::write(sample(root, name), text).unwrap();
        }
        let old = || require(&home, &["old".into()], &["puzzles/simd".into()]);
        assert!(old().unwrap_err().to_string().starts_with("puzzles/simd has no baseline `old`"));

        copy_missing(&strays, &home).unwrap();
        old().unwrap();
        let text = |name| fs::read_to_string(sample(&home, name)).unwrap();
        assert_eq!(["old", "base"].map(text), ["1", "3"]);
    }
}
