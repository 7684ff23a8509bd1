//! `cargo pages`: renews the generated parts of the docs.

use std::{fs, io};

fn main() -> io::Result<()> {
    for (path, fresh) in docs_check::stale_files() {
        fs::write(docs_check::root().join(&path), fresh)?;
        println!("Renewed {}", path.display());
    }
    Ok(())
}
