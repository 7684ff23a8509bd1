//! `<!-- excerpt: FILE | START -->` above a code block quotes FILE from the first line that
//! starts with START to the end of that block. `| END` after it names the last line instead.

use std::fs;

use crate::{pages, root};

const MEND: &str = "MEND_EXCERPTS=1 cargo test -p docs-check excerpts";

fn quote(spec: &str) -> String {
    let parts: Vec<&str> = spec.split(" | ").collect();
    let source =
        fs::read_to_string(root().join(parts[0])).unwrap_or_else(|error| panic!("{spec}: {error}"));
    let find = |lines: &[&str], start: &str| {
        let found = lines.iter().position(|line| line.trim_start().starts_with(start));
        found.unwrap_or_else(|| panic!("{} has no line that starts with `{start}`", parts[0]))
    };
    let all: Vec<&str> = source.lines().collect();
    let lines = &all[find(&all, parts[1])..];

    let indent = |line: &str| line.len() - line.trim_start().len();
    let ends_the_block = |line: &&str| {
        let continues = line.is_empty()
            || indent(line) > indent(lines[0])
            || line.trim_start().starts_with(')');
        !continues
    };
    let length = match parts.get(2) {
        Some(end) => find(lines, end) + 1,
        None => {
            let end = lines[1..].iter().position(ends_the_block).map_or(lines.len(), |at| at + 1);
            // Rust's closing bracket belongs to the block, and what follows Python's does not.
            end + usize::from(
                lines.get(end).is_some_and(|line| line.trim_start().starts_with(['}', ']'])),
            )
        }
    };
    let dedented: Vec<&str> =
        lines[..length].iter().map(|line| line.get(indent(lines[0])..).unwrap_or("")).collect();
    dedented.join("\n").trim_end().into()
}

fn with_fresh_excerpts(text: &str) -> String {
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
fn excerpts_match_their_source() {
    for (path, text) in pages() {
        let fresh = with_fresh_excerpts(&text);
        if fresh != text {
            assert!(
                std::env::var_os("MEND_EXCERPTS").is_some(),
                "{} is stale. Mend it with:\n\n    {MEND}\n",
                path.display()
            );
            fs::write(root().join(&path), fresh).unwrap();
        }
        // An `rs` block is no doctest, so it has to be an excerpt.
        assert_eq!(
            text.matches("```rs\n").count(),
            text.matches("-->\n```rs\n").count(),
            "{}",
            path.display()
        );
    }
}

#[test]
fn a_stale_excerpt_is_noticed() {
    let page = "\n<!-- excerpt: crates/core-naive/src/lib.rs | fn name -->\n```rs\nold\n```\nText";
    let fresh = page.replace("old", "fn name(&self) -> &'static str {\n    \"naive\"\n}");
    assert_eq!(with_fresh_excerpts(page), fresh);
}
