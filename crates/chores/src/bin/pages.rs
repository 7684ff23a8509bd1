//! `cargo pages`: renews the generated parts of the docs.

use std::{fs, io};

use chores::pages;

fn main() -> io::Result<()> {
    for (path, fresh) in pages::stale_files() {
        fs::write(pages::root().join(&path), fresh)?;
        println!("Renewed {}", path.display());
    }
    Ok(())
}
