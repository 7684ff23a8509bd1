//! A link to a board in the visualizer, which opens with no clone at hand.

use std::path::{Path, PathBuf};
use std::{fs, io};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};
use sudoku_judge::{Board, Finding};

const PAGE: &str = include_str!(concat!(env!("OUT_DIR"), "/visualizer.html"));
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b':').remove(b'.').remove(b'-').remove(b'_');

/// The finding's whole story, and last the link, if there is anywhere to put the page.
pub fn with_link(finding: &Finding) -> String {
    let folder = dirs::cache_dir().map(|cache| cache.join("valid-sudoku"));
    match folder.and_then(|folder| write_pages(&folder, &finding.board).ok()) {
        Some(page) => format!("{finding}\n\nStep through it: {}", url(&page)),
        None => finding.to_string(),
    }
}

/// Windows and macOS drop the `#…` of a link to a file. So the link is to a page of the board's
/// own, which goes on to the visualizer.
fn write_pages(folder: &Path, board: &Board) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    // Its pages show which boards the user's code got wrong.
    #[cfg(unix)]
    fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
    let visualizer = folder.join("visualizer.html");
    if fs::read_to_string(&visualizer).ok().as_deref() != Some(PAGE) {
        fs::write(&visualizer, PAGE)?;
    }
    let page = folder.join(board.to_string().replace('.', "0") + ".html");
    let target = format!("visualizer.html#board={board}");
    fs::write(&page, format!("<meta http-equiv=\"refresh\" content=\"0; url={target}\">\n"))?;
    std::path::absolute(page)
}

fn url(path: &Path) -> String {
    let path = path.as_os_str().as_encoded_bytes().iter();
    let path: Vec<u8> =
        path.map(|&byte| if cfg!(windows) && byte == b'\\' { b'/' } else { byte }).collect();
    // A drive's letter needs a slash before it.
    let root = if path.starts_with(b"/") { "" } else { "/" };
    format!("file://{root}{}", percent_encode(&path, ESCAPED))
}
