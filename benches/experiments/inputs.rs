//! How the boards themselves decide the ranking.

use anyhow::Result;
use sudoku_bench::measure::contender::examined;
use sudoku_bench::measure::workloads::{self, SIZE};
use sudoku_bench::report::chart::{Curves, Scale};
use sudoku_bench::report::page::Section;
use sudoku_bench::report::ranking::{self, Ranking};
use sudoku_board::Cell;
use sudoku_gen::Kind;

use crate::contenders;
use crate::lab::{Lab, TIME, Turns, curves};

/// The contenders and workloads of `cargo bench`, timed in turns.
pub fn ranking(lab: &Lab) -> Result<Section> {
    let workloads = workloads::generated(lab.size(SIZE));
    let contenders = contenders::all();
    let steps = (0..).zip(&workloads).map(|(n, w)| Ok((n, examined(&contenders, &w.boards)?)));
    let cells = lab.sweep(Turns::Short, steps)?.into_iter();
    let cells =
        cells.map(|(n, name, time)| ranking::Cell::new(&name, &workloads[n as usize], time));
    let level = contenders::roster().simd_level;
    Ranking::new(cells.collect(), None)
        .section(&format!("Time for a puzzle, on a CPU with {level}"))
}

pub fn clues(lab: &Lab) -> Result<Section> {
    let kinds = (0..=81).step_by(9).map(|clues| (u64::from(clues), Kind::Clues(clues)));
    let caption = "Nanoseconds per valid board, by how many of its cells are filled.";
    by_kind(lab, "Time against the number of clues", ("clues", Scale::Linear), caption, kinds)
}

pub fn first_conflict(lab: &Lab) -> Result<Section> {
    let cells =
        (1..).zip(Cell::all()).filter(|(n, _)| [2, 3, 5, 9, 14, 23, 32, 41, 59, 81].contains(n));
    let kinds = cells.map(|(n, cell)| (n, Kind::ConflictAt(cell)));
    let caption = "Nanoseconds per invalid puzzle, by the cell that first repeats a digit, \
                   counted from 1 in reading order.";
    by_kind(
        lab,
        "Time against the position of the first conflict",
        ("first conflict at cell", Scale::Log),
        caption,
        kinds,
    )
}

fn by_kind(
    lab: &Lab,
    title: &'static str,
    x: (&'static str, Scale),
    caption: &str,
    kinds: impl Iterator<Item = (u64, Kind)>,
) -> Result<Section> {
    let corpora: Vec<_> = kinds.map(|(x, kind)| (x, lab.boards(kind))).collect();
    let contenders = contenders::all();
    let points = lab.sweep(
        Turns::Short,
        corpora.iter().map(|(x, boards)| Ok((*x, examined(&contenders, boards)?))),
    )?;
    curves(caption.into(), Curves { title, x, y: TIME, points })
}
