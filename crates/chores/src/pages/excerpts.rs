//! `<!-- excerpt: FILE -->` above a code block quotes all of FILE. `FILE#name` quotes the lines
//! between `// ANCHOR: name` and `// ANCHOR_END: name`, so that neither end is guessed.

use std::fs;

use super::root;
use crate::region;

/// The text that `FILE` or `FILE#name` stands for.
pub fn quote(spec: &str) -> String {
    let (path, name) = spec.split_once('#').unzip();
    let source = fs::read_to_string(root().join(path.unwrap_or(spec)))
        .unwrap_or_else(|error| panic!("{spec}: {error}"));
    match name {
        Some(name) => region(&source, name).unwrap_or_else(|| panic!("{spec} lacks an anchor")),
        None => source.trim_end().into(),
    }
}

/// The page, with each excerpt as its source has it now.
pub fn with_fresh_excerpts(text: &str) -> String {
    let mut sections = text.split("\n<!-- excerpt: ");
    let mut fresh = sections.next().unwrap().to_owned();
    for section in sections {
        let (spec, block) = section.split_once(" -->\n").unwrap();
        let (fence, _) = block.split_once('\n').unwrap();
        let (_, rest) = block.split_once("\n```\n").unwrap();
        fresh += &format!("\n<!-- excerpt: {spec} -->\n{fence}\n{}\n```\n{rest}", quote(spec));
    }
    fresh
}

#[test]
fn a_stale_excerpt_is_noticed() {
    let page = "\n<!-- excerpt: crates/sudoku-board/src/board.rs#board -->\n```rs\nold\n```\nText";
    let fresh = with_fresh_excerpts(page);
    assert!(fresh.ends_with("pub struct Board(pub(crate) [u8; 81]);\n```\nText"), "{fresh}");
    assert!(!fresh.contains("old\n"));
}
