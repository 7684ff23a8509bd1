//! From the data that an importer holds to an answer, against the peer's check of a ready board.

use anyhow::Result;
use core_simd::{Board, BoardError, Cell};
use itertools::Itertools;
use sudoku_bench::measure::contender::{Contender, examined};
use sudoku_bench::measure::estimate::thousands;
use sudoku_bench::measure::job::Job;
use sudoku_bench::report::page::Section;
use sudoku_formats::Reader;
use sudoku_judge::Suite;
use twox_hash::XxHash64;

use crate::contenders::{self, BATCH, PEER, leetcode_rows};
use crate::lab::{Lab, Measured, Turns, dots, time_of};

/// Few enough that vectors of vectors stay in the cache, as a board does that was just made.
const BOARDS: usize = 1024;

pub fn against_the_peer(lab: &Lab) -> Result<Section> {
    let boards = &lab.puzzles[..lab.puzzles.len().min(BOARDS)];
    let mut jobs = examined(&ways_in(), boards)?;
    can_place(&Suite::Quick.boards().collect_vec())?;
    jobs.push(can_place(boards)?);
    jobs.extend(examined([&puzzle_bank()], &lab.puzzles)?);

    let all = lab.measure(Turns::Short, jobs)?;
    let source =
        if lab.puzzles_are_from_file { "boards from SUDOKU_BOARDS" } else { "generated puzzles" };
    let caption = format!(
        "On {} {source}. Each way in ends with the verdict of `core-simd`, and the peer checks a ready board.\n\
         `conflicts` and `can_place` start from a `Board`. `Reader` gets {} lines.",
        thousands(boards.len() as u64),
        thousands(lab.puzzles.len() as u64)
    );
    let speed_up = |measured: &Measured| Ok(time_of(&all, PEER)?.over(measured.time).to_string());
    dots("From what you hold to an answer", caption, &all, ("times as fast as the peer", speed_up))
}

fn ways_in() -> Vec<Contender> {
    let parse = |name, end: &'static str| {
        let write = move |board: &Board| format!("{board}{end}");
        Contender::converted(name, write, |line| verdict(line.parse()))
    };
    let vectors = |board: &Board| board.to_grid().map(Vec::from).to_vec();
    let integers = |board: &Board| board.to_grid().map(|row| row.map(i32::from));
    let options = |board: &Board| board.to_grid().map(|row| row.map(|n| (n != 0).then_some(n)));
    let flat = move |board: &Board| options(board).concat();

    vec![
        contenders::peer(),
        parse("parse, 81 characters", ""),
        parse("parse, with LF", "\n"),
        parse("parse, with CR LF", "\r\n"),
        Contender::converted("from_rows", leetcode_rows, |rows| verdict(Board::from_rows(rows))),
        Contender::converted("from_grid, arrays of u8", Board::to_grid, |rows| {
            verdict(Board::from_grid(rows))
        }),
        Contender::converted("from_grid, arrays of u8, moved in", Board::to_grid, |&rows| {
            verdict(Board::from_grid(rows))
        }),
        Contender::converted("from_grid, arrays of i32", integers, |rows| {
            verdict(Board::from_grid(rows))
        }),
        Contender::converted("from_grid, arrays of Option<u8>", options, |rows| {
            verdict(Board::from_grid(rows))
        }),
        Contender::converted("from_grid, vectors of u8", vectors, |rows| {
            verdict(Board::from_grid(rows))
        }),
        Contender::converted("from_grid, vectors of char", leetcode_rows, |rows| {
            verdict(Board::from_grid(rows))
        }),
        Contender::converted("from_cells, a vector of Option<u8>", flat, |cells| {
            verdict(Board::from_cells(cells))
        }),
        Contender::each("conflicts", |board| board.conflicts().next().is_none()),
    ]
}

/// The lines of a puzzle bank, as the program in the README of `sudoku-formats` reads them.
fn puzzle_bank() -> Contender {
    let line = |board: &Board| {
        let hash = XxHash64::oneshot(0, board.cells()) >> 16;
        format!("{hash:012x} {}  2.5\n", board.to_string().replace('.', "0"))
    };
    Contender::records("Reader, hash board rating", line, |text, mut verdicts| {
        let mut reader = Reader::new(text.as_bytes());
        while let Some(batch) = reader.next_batch() {
            let valid =
                verdicts.split_off_mut(..batch.boards().len()).expect("a line is one board");
            core_simd::validate_batch(batch.boards(), valid);
        }
    })
}

/// A text with nothing but a board on each line.
pub fn from_text(lab: &Lab) -> Result<Section> {
    let line_by_line = |text: &str, verdicts: &mut [bool]| {
        for (line, valid) in text.lines().zip(verdicts) {
            *valid = verdict(line.parse());
        }
    };
    let all = lab.on_puzzles(&[
        contenders::peer(),
        Contender::records("lines, parse and is_valid", |board| format!("{board}\n"), line_by_line),
        contenders::lines("validate_lines, with LF", "\n"),
        contenders::lines("validate_lines, with CR LF", "\r\n"),
        Contender::of_batch(&core_simd::Simd),
    ])?;
    let caption = format!(
        "On {}, as one text. The peer and `{BATCH}` check ready boards.",
        lab.puzzles_label()
    );
    let speed_up = |measured: &Measured| Ok(time_of(&all, PEER)?.over(measured.time).to_string());
    dots("From lines of text to verdicts", caption, &all, ("times as fast as the peer", speed_up))
}

#[inline(always)]
fn verdict(board: Result<Board, BoardError>) -> bool {
    board.is_ok_and(|board| core_simd::is_valid(&board))
}

/// One move on each board, going through every cell with every digit.
fn can_place(boards: &[Board]) -> Result<Job<'static>> {
    let moves =
        boards.iter().copied().zip((1..=9).cartesian_product(Cell::all()).cycle()).collect_vec();
    let is_free = |&(board, (digit, cell)): &(Board, (u8, Cell))| {
        let mut others = cell.units().into_iter().flat_map(|unit| unit.cells());
        others.all(|other| other == cell || board.get(other) != Some(digit))
    };
    let expected = moves.iter().map(is_free).collect_vec();
    Job::each("can_place", moves, |(board, (digit, cell))| board.can_place(*cell, *digit))
        .checked(&expected)
}
