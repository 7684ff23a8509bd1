//! The visualizer can read no file from disk, so it carries a copy of the code that it shows.

use super::excerpts::quote;

/// Each language, and its files' extension.
const LANGUAGES: [(&str, &str); 5] =
    [("python", "py"), ("javascript", "js"), ("java", "java"), ("cpp", "cpp"), ("rust", "rs")];

/// Each variant's name in a link, and its name in `docs/solutions`.
const VARIANTS: [(&str, &str); 5] = [
    ("naive", "three_passes"),
    ("hashset", "hash_sets"),
    ("bool", "bool_tables"),
    ("bitmask", "bitmasks"),
    ("branchless", "sum_and_or"),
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
    let variants = VARIANTS.map(|(name, solution)| {
        let listings = LANGUAGES.map(|(language, extension)| {
            listing(language, &format!("docs/solutions/{language}/{solution}.{extension}"), &[])
        });
        format!("  {name}: {{\n{}  }},\n", listings.concat())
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
