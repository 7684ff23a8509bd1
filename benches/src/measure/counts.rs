//! What a contender does for one board. The benchmark starts itself again under Valgrind to find out.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sudoku_board::Board;

use super::cachegrind;
use super::roster::Roster;

/// The work for one board.
pub struct Counts {
    /// The instructions that ran.
    pub instructions: f64,
    /// The branches that Valgrind's simulated predictor got wrong.
    pub mispredictions: f64,
    /// The instruction set that `core-simd` picks under Valgrind.
    pub level: String,
}

/// Counts while the contender called `name` checks `count` boards, going round `boards`.
///
/// This program must hand the three values of its flag `--counted` to [`be_counted`].
pub fn per_board(name: &str, boards: &[Board], count: usize) -> Result<Counts> {
    // Making boards takes threads, whose work differs from run to run. Reading them does not.
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, boards.iter().flat_map(Board::cells).copied().collect::<Vec<u8>>())?;
    let run = |count: usize| {
        let count = format!("{count:09}");
        cachegrind::run(&["--counted".into(), file.path().into(), name.into(), count.into()])
    };
    // Start-up drops out of the difference.
    let (idle, busy) = (run(0)?, run(count)?);
    let each = |total: f64| total.max(0.0) / count as f64;
    let instructions = each(busy.instructions - idle.instructions);
    let mispredictions = each(busy.mispredictions - idle.mispredictions);
    // Only hash sets count so high, and their random seeds move the last digits from run to run.
    let decimals = match instructions {
        ..100.0 => 1,
        ..10_000.0 => 0,
        _ => -3,
    };
    Ok(Counts {
        instructions: rounded(instructions, decimals),
        mispredictions: rounded(mispredictions, if decimals < 0 { -1 } else { 1 }),
        level: busy.said,
    })
}

/// `number` with so many `decimals`. With -1, it is rounded to tens.
pub fn rounded(number: f64, decimals: i32) -> f64 {
    let scale = 10f64.powi(decimals);
    (number * scale).round() / scale
}

/// The part that runs under Valgrind. It gets a file of cells, a contender and a number of boards.
pub fn be_counted(roster: &Roster, arguments: &[PathBuf]) -> Result<()> {
    let [file, name, count] = arguments.first_chunk().context("--counted takes three values")?;
    let boards = read(file)?;
    let contender = roster.named(&name.to_string_lossy())?;
    contender.job(&boards).time(0, count.to_string_lossy().parse()?);
    print!("{}", roster.simd_level);
    Ok(())
}

fn read(file: &Path) -> Result<Vec<Board>> {
    let cells = fs::read(file)?;
    cells.as_chunks::<81>().0.iter().map(|&cells| Ok(Board::try_from(cells)?)).collect()
}
