//! A link to a board in the visualizer, which opens with no clone at hand.

use std::path::{Path, PathBuf};
use std::{fs, io};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};
use sudoku_judge::Finding;

const PAGE: &str = include_str!(concat!(env!("OUT_DIR"), "/visualizer.html"));
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b':').remove(b'.').remove(b'-').remove(b'_');

/// The finding's whole story, and last the link, if there is anywhere to put the page.
pub fn with_link(finding: &Finding) -> String {
    match dirs::cache_dir().and_then(|cache| write_page(&cache.join("valid-sudoku")).ok()) {
        Some(page) => {
            format!("{finding}\n\nStep through it: {}#board={}", url(&page), finding.board)
        }
        None => finding.to_string(),
    }
}

fn write_page(folder: &Path) -> io::Result<PathBuf> {
    let page = std::path::absolute(folder.join("visualizer.html"))?;
    if fs::read_to_string(&page).ok().as_deref() != Some(PAGE) {
        fs::create_dir_all(folder)?;
        fs::write(&page, PAGE)?;
    }
    Ok(page)
}

fn url(path: &Path) -> String {
    let path = path.as_os_str().as_encoded_bytes().iter();
    let path: Vec<u8> =
        path.map(|&byte| if cfg!(windows) && byte == b'\\' { b'/' } else { byte }).collect();
    // A drive's letter needs a slash before it.
    let root = if path.starts_with(b"/") { "" } else { "/" };
    format!("file://{root}{}", percent_encode(&path, ESCAPED))
}
