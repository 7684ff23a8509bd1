//! Holds every Markdown page to the code, and tries `cargo new-variant`.

mod boards;
mod links;
mod new_variant;

use chores::pages::{all as pages, root, stale_files};

#[test]
fn no_generated_part_is_stale() {
    let stale: Vec<_> = stale_files().into_iter().map(|(path, _)| path).collect();
    assert!(stale.is_empty(), "{stale:?} are stale. Renew them with:\n\n    cargo pages\n");
}

/// An `rs` block is no doctest, so nothing else would keep it true.
#[test]
fn every_rust_listing_is_an_excerpt() {
    for (path, text) in pages() {
        assert_eq!(
            text.matches("```rs\n").count(),
            text.matches("-->\n```rs\n").count(),
            "{}",
            path.display()
        );
    }
}

#[test]
fn every_rust_example_is_a_doctest() {
    let (_, listed) = include_str!("../../src/pages/mod.rs").split_once("doctests! {").unwrap();
    for (path, text) in pages() {
        let path = path.to_string_lossy().replace('\\', "/");
        assert_eq!(
            text.contains("```rust"),
            listed.contains(&format!("\"{path}\"")),
            "{path} in chores/src/pages/mod.rs"
        );
    }
}
