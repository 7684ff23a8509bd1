//! The visualizer can read no file from disk, so it carries a copy of the code that it shows.

use super::excerpts::quote;

/// Each language but Rust, and its files' extension.
const LANGUAGES: [(&str, &str); 4] =
    [("python", "py"), ("javascript", "js"), ("java", "java"), ("cpp", "cpp")];

/// Each variant's name in a link, its name in `docs/solutions`, its Rust, and the anchors to quote.
const VARIANTS: [(&str, &str, &str, &[&str]); 5] = [
    ("naive", "three_passes", "crates/core-naive/src/lib.rs", &["is_valid", "no_repeat"]),
    ("hashset", "hash_sets", "docs/solutions/rust/hash_sets.rs", &[]),
    ("bool", "bool_tables", "crates/core-bool/src/lib.rs", &["is_valid"]),
    ("bitmask", "bitmasks", "crates/core-bitmask/src/lib.rs", &["is_valid"]),
    ("branchless", "sum_and_or", "docs/solutions/rust/sum_and_or.rs", &[]),
];

/// With no anchors, it is all of the file.
fn listing(language: &str, path: &str, anchors: &[&str]) -> String {
    let regions: Vec<String> =
        anchors.iter().map(|name| quote(&format!("{path}#{name}"))).collect();
    let source = if anchors.is_empty() { quote(path) } else { regions.join("\n\n") };
    // Rust's escapes are JavaScript's too.
    let lines: Vec<String> = source.lines().map(|line| format!("      {line:?},\n")).collect();
    format!("    {language}: {{ path: {path:?}, lines: [\n{}    ] }},\n", lines.concat())
}

/// The text of `docs/visualizer/listings.js`.
pub fn script() -> String {
    let variants = VARIANTS.map(|(name, solution, rust, anchors)| {
        let others = LANGUAGES.map(|(language, extension)| {
            listing(language, &format!("docs/solutions/{language}/{solution}.{extension}"), &[])
        });
        format!("  {name}: {{\n{}{}  }},\n", others.concat(), listing("rust", rust, anchors))
    });
    format!(
        "// Generated from the files that it names, by `cargo pages`.\n\
         /* exported LISTINGS */\n\
         \"use strict\";\n\n\
         /** @type {{Record<string, Partial<Record<Language, Listing>> & {{ rust: Listing }}>}} */\n\
         // prettier-ignore\n\
         const LISTINGS = {{\n{}  simd: {{\n{}{}  }},\n}};\n",
        variants.concat(),
        listing("python", "docs/examples/lane-per-unit/lane_per_unit.py", &[]),
        listing("rust", "docs/examples/lane-per-unit/src/lib.rs", &["is_valid", "nth_cell"]),
    )
}
