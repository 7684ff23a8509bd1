//! Which names a run can be saved under.

use std::path::{Component, Path};

use anyhow::{Result, bail, ensure};

/// Where criterion puts every run.
pub const LATEST: &str = "new";

/// Criterion has two more folders beside the baselines, `report` and `profile`. But no file of
/// those is named like a baseline's, so they can be shared.
const WRITTEN_OVER: [(&str, &str); 2] =
    [(LATEST, "every run"), ("change", "the outcome of every comparison")];

/// Refuses a name under which the run would not stay.
pub fn to_save_under(name: &str) -> Result<String> {
    let parts: Vec<_> = Path::new(name).components().filter(|c| *c != Component::CurDir).collect();
    ensure!(
        !parts.is_empty() && parts.iter().all(|part| matches!(part, Component::Normal(_))),
        "it is a folder's name, so it can't be empty, start at the root or go up with `..`"
    );
    // macOS and Windows ignore letter case, and Windows also dots and spaces at the end.
    let folder = parts[0].as_os_str().to_string_lossy().to_lowercase();
    let taken = WRITTEN_OVER.iter().find(|(own, _)| *own == folder.trim_end_matches(['.', ' ']));
    if let (Some((own, what)), 1) = (taken, parts.len()) {
        bail!(
            "criterion writes {what} to a folder called `{own}`, so this run would be lost. Try `after`"
        );
    }
    Ok(name.into())
}
