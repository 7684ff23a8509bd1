//! The files of a new variant, and the lines that list it.

use std::path::Path;

use crate::{Result, Variant, read};

/// Where `is_valid` is copied from.
const BITMASK: &str = "crates/core-bitmask/src/lib.rs";
const STARTER: &str = "docs/examples/row-per-vector/starter.rs";

const WORKSPACE_MANIFEST: &str = "Cargo.toml";
const LINEUP_MANIFEST: &str = "crates/sudoku-lineup/Cargo.toml";
const LINEUP: &str = "crates/sudoku-lineup/src/lib.rs";

/// Each file's path from the `root`, and its new text. The crate comes before what refers to it.
pub fn to_write(root: &Path, variant: &Variant) -> Result<Vec<(String, String)>> {
    let (name, package) = (&variant.name, variant.name.package());
    let library = library(root, variant)?;
    let validator = name.validator(&library);
    let path_of_validator = format!("{}::{validator}", name.library());

    let kernel_dependency = if variant.is_kernel { "fearless_simd.workspace = true\n" } else { "" };
    let manifest = include_str!("templates/manifest.txt");
    let templates = [
        ("Cargo.toml", manifest.replace("{more_dependencies}", kernel_dependency)),
        ("README.md", include_str!("templates/readme.txt").into()),
        ("LICENSE-APACHE", read(root, "LICENSE-APACHE")?),
        ("LICENSE-MIT", read(root, "LICENSE-MIT")?),
        ("src/lib.rs", library),
        ("tests/suite.rs", include_str!("templates/suite.txt").into()),
    ];
    let mut files = Vec::from(templates.map(|(path, template)| {
        let text = template
            .replace("{name}", &name.to_string())
            .replace("{validator}", &validator)
            .replace("{library}", &name.library());
        (format!("crates/{package}/{path}"), text)
    }));

    for path in [WORKSPACE_MANIFEST, LINEUP_MANIFEST] {
        files.push((path.into(), with_dependency(&read(root, path)?, &package, path)?));
    }
    let mut lineup = with_entry(&read(root, LINEUP)?, "VARIANTS", &path_of_validator)?;
    if variant.has_batch {
        lineup = with_entry(&lineup, "WITH_OWN_BATCH", &path_of_validator)?;
    }
    files.push((LINEUP.into(), lineup));
    Ok(files)
}

/// The template of `src/lib.rs`, with its code filled in.
fn library(root: &Path, variant: &Variant) -> Result<String> {
    let (source, attribute, import) = if variant.is_kernel {
        (STARTER, "", "use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x32};\n")
    } else {
        (BITMASK, "#[must_use]\n", "")
    };
    let code = chores::region(&read(root, source)?, "is_valid")
        .ok_or(format!("{source} lacks the anchors around `is_valid`"))?;
    let batch = if variant.has_batch { include_str!("templates/batch.txt") } else { "" };
    Ok(include_str!("templates/lib.txt")
        .replace("{import}", import)
        .replace("{batch}", batch)
        .replace("{code}", &code.replacen("pub fn", &format!("{attribute}pub fn"), 1)))
}

/// The `manifest` with a line like that of `core-bitmask`, in its place among the variants.
fn with_dependency(manifest: &str, package: &str, path: &str) -> Result<String> {
    let mut lines: Vec<&str> = manifest.split_inclusive('\n').collect();
    let is_a_variant = |line: &&str| line.starts_with("core-");
    let model = lines.iter().find(|line| line.starts_with("core-bitmask"));
    let model = model.ok_or(format!("{path} has no line for core-bitmask to copy"))?;
    let new = model.replace("core-bitmask", package);

    let first = lines.iter().position(is_a_variant).unwrap_or_default();
    let before = lines[first..].iter().take_while(|line| is_a_variant(line) && **line < &*new);
    lines.insert(first + before.count(), &new);
    Ok(lines.concat())
}

/// The `lineup` with the `validator` as the last entry of the static called `list`.
fn with_entry(lineup: &str, list: &str, validator: &str) -> Result<String> {
    let start = lineup.find(&format!("pub static {list}"));
    let end = start.and_then(|start| Some(start + lineup[start..].find("];")?));
    let (entries, rest) = lineup.split_at(end.ok_or(format!("{LINEUP} has no list {list}"))?);
    Ok(format!("{},\n    &{validator},\n{rest}", entries.trim_end().trim_end_matches(',')))
}
