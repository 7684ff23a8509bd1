//! Keeps the docs true. `cargo pages` renews their generated parts. Their Rust examples run as this
//! crate's doctests, and its tests check their links and example boards, and that nothing is stale.

mod checker;
mod cost_model;
mod excerpts;
mod listings;
mod results;
mod steps;
mod verdicts;

use std::fs;
use std::path::{Path, PathBuf};

/// The root of the repository.
pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().into()
}

/// Each page's path from the root, and its text.
pub fn all() -> Vec<(PathBuf, String)> {
    let folders = ["", "docs", "docs/guide", "docs/practice"];
    let entries = folders.into_iter().flat_map(|folder| fs::read_dir(root().join(folder)).unwrap());
    let paths = entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension() == Some("md".as_ref()));
    paths
        .map(|path| (path.strip_prefix(root()).unwrap().into(), fs::read_to_string(&path).unwrap()))
        .collect()
}

/// Each file with a generated part that is out of date, and the text that it should have.
pub fn stale_files() -> Vec<(PathBuf, String)> {
    let read = |path: &Path| fs::read_to_string(root().join(path)).unwrap_or_default();
    let results = read("docs/results.md".as_ref());
    let renew =
        |page: &str| verdicts::with_fresh_sentences(&excerpts::with_fresh_excerpts(page), &results);
    let pages = all().into_iter().map(|(path, page)| (path, renew(&page)));
    let all = pages.chain([
        ("docs/visualizer/listings.js".into(), listings::script()),
        (checker::FROM_THE_JUDGE.into(), sudoku_judge::module_for_check_py()),
        (checker::PATH.into(), checker::script()),
    ]);
    all.filter(|(path, fresh)| *fresh != read(path)).collect()
}

macro_rules! doctests {
    ($($name:ident: $page:literal,)*) => {$(
        #[cfg(doctest)]
        #[doc = include_str!(concat!("../../../../", $page))]
        mod $name {}
    )*};
}

doctests! {
    readme: "README.md",
    problem: "docs/guide/01-problem.md",
    agreement: "docs/guide/09-agreement.md",
}
