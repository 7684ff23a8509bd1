//! Makes the visualizer one file, so that the installed command can carry it.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // The first is a link to the second. A package follows it, and git on Windows may not make it.
    let folder = Path::new(if Path::new("visualizer").is_dir() {
        "visualizer"
    } else {
        "../../docs/visualizer"
    });
    println!("cargo::rerun-if-changed={}", folder.display());

    let (mut page, mut scripts) = (String::new(), String::new());
    for line in fs::read_to_string(folder.join("index.html"))?.lines() {
        let named = |before: &str| Some(folder.join(line.split_once(before)?.1.split('"').next()?));
        if let Some(script) = named(r#"<script defer src=""#) {
            scripts += &format!("<script>\n{}</script>\n", fs::read_to_string(script)?);
        } else if let Some(style) = named(r#"<link rel="stylesheet" href=""#) {
            page += &format!("<style>\n{}</style>\n", fs::read_to_string(style)?);
        } else {
            // Only a script with a `src` can be deferred, so these go last.
            page += &line.replace("</body>", &format!("{scripts}</body>"));
            page.push('\n');
        }
    }
    fs::write(
        Path::new(&env::var_os("OUT_DIR").expect("cargo sets it")).join("visualizer.html"),
        page,
    )
}
