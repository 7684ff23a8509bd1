use std::fs;

use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::{pages, root};

/// The text inside each element that `wanted` picks, with what `wanted` made of its tag.
pub fn elements(page: &str, wanted: impl Fn(&Tag) -> Option<String>) -> Vec<(String, String)> {
    let events: Vec<Event> = Parser::new_ext(page, Options::ENABLE_TABLES).collect();
    let element = |(at, event): (usize, &Event)| {
        let Event::Start(tag) = event else { return None };
        let inside = events[at..].iter().take_while(|event| **event != Event::End(tag.to_end()));
        let text = inside.filter_map(|event| match event {
            Event::Text(text) | Event::Code(text) => Some(&**text),
            Event::SoftBreak => Some(" "),
            _ => None,
        });
        Some((wanted(tag)?, text.collect()))
    };
    events.iter().enumerate().filter_map(element).collect()
}

/// Each link's and picture's target, and its text.
pub fn links(page: &str) -> Vec<(String, String)> {
    elements(page, |tag| match tag {
        Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => Some(dest_url.to_string()),
        _ => None,
    })
}

/// A heading's anchor, as git hosts and mdBook make it.
fn anchor(heading: &str) -> String {
    let kept = heading.chars().filter(|&char| char.is_alphanumeric() || " -_".contains(char));
    kept.collect::<String>().to_lowercase().replace(' ', "-")
}

#[test]
fn no_link_is_broken() {
    for (path, text) in pages() {
        let in_html = ["href=\"", "src=\""].into_iter().flat_map(|name| text.split(name).skip(1));
        let in_html = in_html.filter_map(|rest| Some(rest.split_once('"')?.0.to_owned()));
        for link in links(&text).into_iter().map(|(link, _)| link).chain(in_html) {
            if link.starts_with("https://") {
                continue;
            }
            let context = format!("{} links to {link}", path.display());
            let (file, fragment) = link.split_once('#').unwrap_or((&link, ""));
            let target = if file.is_empty() {
                root().join(&path)
            } else {
                root().join(&path).with_file_name(file)
            };
            let target = target.canonicalize().unwrap_or_else(|error| panic!("{context}: {error}"));
            if path.starts_with("docs") {
                assert!(
                    target.starts_with(root().join("docs").canonicalize().unwrap()),
                    "{context}, outside the book"
                );
            }
            if !fragment.is_empty() && target.extension() == Some("md".as_ref()) {
                let is_heading = |tag: &Tag| matches!(tag, Tag::Heading { .. }).then(String::new);
                let headings = elements(&fs::read_to_string(target).unwrap(), is_heading);
                assert!(
                    headings.iter().any(|(_, heading)| anchor(heading) == fragment),
                    "{context}: no such heading"
                );
            }
        }
    }
}

#[test]
fn every_page_is_in_the_book() {
    let summary = fs::read_to_string(root().join("docs/SUMMARY.md")).unwrap();
    for (path, _) in pages() {
        let Ok(page) = path.strip_prefix("docs") else { continue };
        let page = page.to_string_lossy().replace('\\', "/");
        assert!(page == "SUMMARY.md" || summary.contains(&format!("({page})")), "{page}");
    }
}
