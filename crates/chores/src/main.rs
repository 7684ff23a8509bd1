//! `cargo pages`: renews the generated parts of the docs.

use std::{fs, io};

fn main() -> io::Result<()> {
    for (path, fresh) in chores::stale_files() {
        fs::write(chores::root().join(&path), fresh)?;
        println!("Renewed {}", path.display());
    }
    Ok(())
}
