//! A browser shows Markdown raw, so in a clone the visualizer links to HTML copies of its chapters.
//! Tests run in order of name, so these copies are mended after the pages that they come from.

use std::fs;

use pulldown_cmark::{Event, Options, Parser, Tag, html};

use crate::excerpts::keep_fresh;
use crate::root;

const CHAPTERS: [&str; 6] = [
    "02-three-passes",
    "03-hash-sets",
    "04-bool-tables",
    "05-bitmasks",
    "06-no-branches",
    "07-simd",
];

/// Where a link in `docs/guide` leads, as seen from `docs/visualizer/chapters`.
fn moved(link: &str) -> String {
    match link.split_once(".md") {
        Some((name, fragment)) if CHAPTERS.contains(&name) => format!("{name}.html{fragment}"),
        _ if link.starts_with("https://") || link.starts_with('#') => link.into(),
        _ if link.starts_with("../") => format!("../{link}"),
        _ => format!("../../guide/{link}"),
    }
}

fn web_page(markdown: &str) -> String {
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES).map(|mut event| {
        if let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = &mut event {
            *dest_url = moved(dest_url).into();
        }
        event
    });
    let mut body = String::new();
    html::push_html(&mut body, events);
    let title = markdown.lines().next().unwrap().trim_start_matches("# ");
    format!(
        r#"<!doctype html>
<!-- Generated from docs/guide, by docs/docs-check/tests/docs/web_chapters.rs. -->
<!-- prettier-ignore -->
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="stylesheet" href="../chapter.css">
<script defer src="../language.js"></script>
<script defer src="../chapter.js"></script>
</head>
<body>
<header>One chapter of the guide. <code>mdbook build docs</code> gives the whole book.</header>
{body}</body>
</html>
"#
    )
}

#[test]
fn the_visualizers_chapters_match_the_guide() {
    for name in CHAPTERS {
        let markdown = fs::read_to_string(root().join(format!("docs/guide/{name}.md"))).unwrap();
        keep_fresh(format!("docs/visualizer/chapters/{name}.html").as_ref(), |_| {
            web_page(&markdown)
        });
    }
}

#[test]
fn links_lead_to_the_same_place_from_a_copy() {
    assert_eq!(moved("07-simd.md#cost"), "07-simd.html#cost");
    assert_eq!(moved("08-measuring.md"), "../../guide/08-measuring.md");
    assert_eq!(moved("../pictures/masks.svg"), "../../pictures/masks.svg");
    assert_eq!(moved("https://leetcode.com/"), "https://leetcode.com/");
}
