//! `cargo new-variant NAME`: makes the crate `core-NAME`, and lists it in the lineup.

mod files;
mod name;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use lexopt::prelude::*;
use name::Name;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const USAGE: &str = "\
Usage: cargo new-variant NAME [--batch] [--kernel]

Makes the crate core-NAME as a copy of the bitmask, and adds it to the tests and the race.

  --batch   Give it a validate_batch of its own, which is raced as NAME-batch
  --kernel  Start from the SIMD kernel that chapter 7 leaves for you to finish";

/// What was asked for.
struct Variant {
    name: Name,
    has_batch: bool,
    is_kernel: bool,
}

fn main() -> ExitCode {
    let outcome = parse_arguments().and_then(|variant| match variant {
        Some(variant) => add(&variant),
        None => Ok(USAGE.into()),
    });
    match outcome {
        Ok(message) => println!("{message}"),
        Err(error) => {
            eprintln!("error: {error}");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}

/// Gives `None` for `--help`.
fn parse_arguments() -> Result<Option<Variant>> {
    let (mut name, mut has_batch, mut is_kernel) = (None, false, false);
    let mut arguments = lexopt::Parser::from_env();
    while let Some(argument) = arguments.next()? {
        match argument {
            Long("batch") => has_batch = true,
            Long("kernel") => is_kernel = true,
            Long("help") | Short('h') => return Ok(None),
            Value(text) if name.is_none() => name = Some(Name::parse(&text.string()?)?),
            _ => return Err(format!("{}\n\n{USAGE}", argument.unexpected()).into()),
        }
    }
    let name = name.ok_or(format!("the variant needs a name\n\n{USAGE}"))?;
    Ok(Some(Variant { name, has_batch, is_kernel }))
}

/// Writes nothing until it has the text of every file. Returns what to do next.
fn add(variant: &Variant) -> Result<String> {
    let (root, name) = (workspace_root()?, &variant.name);
    name.check_that_it_is_free(&root)?;
    for (path, text) in files::to_write(&root, variant)? {
        let path = root.join(path);
        fs::create_dir_all(path.parent().expect("it lies in the workspace"))
            .and_then(|()| fs::write(&path, text))
            .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    }
    let (package, rival) =
        (name.package(), if variant.is_kernel { "branchless" } else { "bitmask" });
    Ok(format!(
        "Edit crates/{package}/src/lib.rs. Then test it, and race it:\n\n\
         cargo test -p {package}\n\
         cargo bench -- --quick 'puzzles/({name}|{rival})'"
    ))
}

/// Asked at run time, since a clone may have been copied together with this executable.
fn workspace_root() -> Result<PathBuf> {
    let chores = env::var_os("CARGO_MANIFEST_DIR").ok_or("run this as `cargo new-variant`")?;
    Ok(Path::new(&chores).ancestors().nth(2).ok_or("found no workspace")?.into())
}

fn read(root: &Path, path: &str) -> Result<String> {
    Ok(fs::read_to_string(root.join(path))
        .map_err(|error| format!("cannot read {path}: {error}"))?)
}
