//! Reads every Markdown page, and holds it to the code.

mod boards;
mod excerpts;
mod links;
mod listings;
mod verdicts;
mod web_chapters;

use std::fs;
use std::path::{Path, PathBuf};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().into()
}

/// Each page's path from the root, and its text.
fn pages() -> Vec<(PathBuf, String)> {
    let folders = ["", "docs", "docs/guide", "docs/practice"];
    let entries = folders.into_iter().flat_map(|folder| fs::read_dir(root().join(folder)).unwrap());
    let paths = entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension() == Some("md".as_ref()));
    paths
        .map(|path| (path.strip_prefix(root()).unwrap().into(), fs::read_to_string(&path).unwrap()))
        .collect()
}

#[test]
fn every_rust_example_is_a_doctest() {
    let listed = include_str!("../../src/lib.rs");
    for (path, text) in pages() {
        let path = path.to_string_lossy().replace('\\', "/");
        assert_eq!(
            text.contains("```rust"),
            listed.contains(&format!("\"{path}\"")),
            "{path} in docs-check/src/lib.rs"
        );
    }
}
