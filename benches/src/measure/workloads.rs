//! The boards that contenders are timed on.

use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use sudoku_board::Board;
use sudoku_formats::Reader;
use sudoku_gen::Kind;

/// Boards per workload: too many for a branch predictor to learn.
pub const SIZE: u64 = 32_768;
/// The seed of every generated board.
pub const SEED: u64 = 36;
/// The environment variable that names a file of boards.
pub const FILE_VARIABLE: &str = "SUDOKU_BOARDS";

/// Each generated workload's name, kind and description. Contenders are ranked by the first.
const GENERATED: [(&str, Kind, &str); 5] = [
    ("puzzles", Kind::Puzzle, "Valid, with 22 to 36 clues."),
    ("solved", Kind::Solved, "Valid and complete."),
    ("early", Kind::EarlyConflict, "Puzzles with a conflict in the first row."),
    ("late", Kind::LateConflict, "Puzzles whose first conflict is in the last row."),
    ("mixed", Kind::Mixed, "Half valid and half with a conflict anywhere, in no pattern."),
];
/// The workload of the user's file, before it is read.
pub const FILE: Workload =
    Workload { name: "file", about: "Your own boards, from SUDOKU_BOARDS.", boards: Vec::new() };

/// A named set of boards.
pub struct Workload {
    /// Its name in benchmark ids and in the table.
    pub name: &'static str,
    /// What its boards are, in a line.
    pub about: &'static str,
    /// Its boards.
    pub boards: Vec<Board>,
}

/// The five generated workloads, and the file if there is one: only their names, unless `filled`.
pub fn all(filled: bool) -> Result<Vec<Workload>> {
    let mut all = generated(if filled { SIZE } else { 0 });
    all.extend(if filled { from_environment()? } else { file_path().map(|_| FILE) });
    Ok(all)
}

/// The name of every workload that a run can have.
pub fn names() -> impl Iterator<Item = &'static str> {
    GENERATED.map(|(name, ..)| name).into_iter().chain([FILE.name])
}

/// The five generated workloads, each of `size` distinct boards.
pub fn generated(size: u64) -> Vec<Workload> {
    GENERATED.map(|workload| generate(workload, size)).into()
}

/// The first of them.
pub fn puzzles(size: u64) -> Workload {
    generate(GENERATED[0], size)
}

fn generate((name, kind, about): (&'static str, Kind, &'static str), size: u64) -> Workload {
    let boards = sudoku_gen::boards(kind, SEED, 0..size);
    assert!(boards.iter().all_unique(), "{name} repeats a board");
    Workload { name, about, boards }
}

/// The boards of the file that `SUDOKU_BOARDS` names, if it is set.
pub fn from_environment() -> Result<Option<Workload>> {
    let Some(path) = file_path() else { return Ok(None) };
    let boards = read(&path).with_context(|| format!("{FILE_VARIABLE}: {}", path.display()))?;
    Ok(Some(Workload { boards, ..FILE }))
}

/// That file's absolute path.
pub fn file_path() -> Option<PathBuf> {
    let name = env::var_os(FILE_VARIABLE).filter(|name| !name.is_empty())?;
    Some(where_cargo_was_typed().join(name))
}

/// Cargo starts a benchmark in its package's directory, but stays where it was
/// itself. Linux can say where that is, and a Unix shell leaves it in `PWD`.
pub(crate) fn where_cargo_was_typed() -> PathBuf {
    #[cfg(target_os = "linux")]
    if let Ok(directory) =
        fs::read_link(format!("/proc/{}/cwd", std::os::unix::process::parent_id()))
    {
        return directory;
    }
    env::var_os("PWD").map_or_else(|| workspace_root().into(), PathBuf::from)
}

/// The directory of the workspace's `Cargo.toml`.
pub fn workspace_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("the bench crate is in the workspace")
}

fn read(path: &Path) -> Result<Vec<Board>> {
    let entries = Reader::new(BufReader::new(fs::File::open(path)?));
    let boards: Vec<Board> = entries.map(|entry| Ok(entry?.1)).collect::<Result<_>>()?;
    ensure!(!boards.is_empty(), "found no boards");
    Ok(boards)
}
