//! The visualizer can read no file from disk, so it carries a copy of the code that it shows.

use std::fs;

use crate::root;

const COPY: &str = "docs/visualizer/listings.js";
const MEND: &str = "MEND_EXCERPTS=1 cargo test -p docs-check excerpts";

/// Each variant's name in a link, its Python, and its Rust.
const FILES: [(&str, &str, &str); 6] = [
    ("naive", "docs/solutions/python/three_passes.py", "crates/core-naive/src/lib.rs"),
    ("hashset", "docs/solutions/python/hash_sets.py", "crates/core-hashset/src/lib.rs"),
    ("bool", "docs/solutions/python/bool_tables.py", "crates/core-bool/src/lib.rs"),
    ("bitmask", "docs/solutions/python/bitmasks.py", "crates/core-bitmask/src/lib.rs"),
    ("branchless", "docs/solutions/python/sum_and_or.py", "crates/core-branchless/src/lib.rs"),
    ("simd", "docs/lane-per-unit/lane_per_unit.py", "docs/lane-per-unit/src/lib.rs"),
];

/// All of a Python file, and of a Rust file `is_valid` and its helpers.
fn listing(language: &str, path: &str) -> String {
    let source = fs::read_to_string(root().join(path)).unwrap();
    let start = if language == "rust" { source.find("pub fn is_valid").expect(path) } else { 0 };
    let ends = ["/// This variant as", "#[test]", "#[cfg(test)]"];
    let end = ends.iter().filter_map(|end| source.find(end)).min().unwrap_or(source.len());
    // Rust's escapes are JavaScript's too.
    let lines: Vec<String> =
        source[start..end].trim_end().lines().map(|line| format!("      {line:?},\n")).collect();
    format!("    {language}: {{ path: {path:?}, lines: [\n{}    ] }},\n", lines.concat())
}

#[test]
fn the_visualizers_excerpts_match_their_source() {
    let variants = FILES.map(|(name, python, rust)| {
        format!("  {name}: {{\n{}{}  }},\n", listing("python", python), listing("rust", rust))
    });
    let fresh = format!(
        "// Generated from the files that it names, by `{MEND}`.\n\
         /* exported LISTINGS */\n\
         \"use strict\";\n\n\
         /** @type {{Record<string, Record<Language, {{ path: string, lines: string[] }}>>}} */\n\
         // prettier-ignore\n\
         const LISTINGS = {{\n{}}};\n",
        variants.concat()
    );
    if fs::read_to_string(root().join(COPY)).unwrap_or_default() != fresh {
        assert!(
            std::env::var_os("MEND_EXCERPTS").is_some(),
            "{COPY} is stale. Mend it with:\n\n    {MEND}\n"
        );
        fs::write(root().join(COPY), fresh).unwrap();
    }
}
