//! The executables of saved runs, which lie in `HOME/executables`.
//!
//! Each is named after its fingerprint. So runs of the same code share one, damage shows, and
//! none is ever written over, which Windows forbids while it runs.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use super::baselines::{self, fingerprint};

const FOLDER: &str = "executables";

fn path(home: &Path, name: &str) -> PathBuf {
    home.join(FOLDER).join(format!("{name}{EXE_SUFFIX}"))
}

/// Keeps a copy of the running executable, and returns its fingerprint.
pub fn keep_this_one(home: &Path) -> Result<String> {
    let this = env::current_exe()?;
    let name = fingerprint(&fs::read(&this)?);
    let (copy, permissions) = (path(home, &name), fs::metadata(&this)?.permissions());
    let failed = || format!("cannot write {}", copy.display());
    if find(home, &name).is_err() {
        fs::create_dir_all(home.join(FOLDER)).with_context(failed)?;
        fs::copy(&this, &copy).with_context(failed)?;
    }
    // A copy that has been through an archive may have lost the right to run.
    fs::set_permissions(&copy, permissions).with_context(failed)?;
    Ok(name)
}

/// The executable with this fingerprint, if it is still what was saved.
pub fn find(home: &Path, name: &str) -> Result<PathBuf> {
    let path = path(home, name);
    let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(fingerprint(&bytes) == name, "{} is damaged", path.display());
    Ok(path)
}

/// Deletes those that no saved run needs. One that is locked stays until the next time.
pub fn tidy(home: &Path) {
    let needed: Vec<_> =
        baselines::executables_in_use(home).iter().map(|name| path(home, name)).collect();
    for file in fs::read_dir(home.join(FOLDER)).into_iter().flatten().flatten() {
        if !needed.contains(&file.path()) {
            let _ = fs::remove_file(file.path());
        }
    }
}
