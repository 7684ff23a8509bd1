//! From the data that an importer holds to an answer, against the peer's check of a ready board.

use anyhow::Result;
use core_simd::{Board, BoardError, Cell};
use itertools::Itertools;
use sudoku_bench::measure::contenders::{self, BATCH, PEER, checked, leetcode_rows};
use sudoku_bench::measure::estimate::thousands;
use sudoku_bench::measure::exam::EXAM;
use sudoku_bench::measure::job::Job;
use sudoku_bench::report::page::Section;

use crate::lab::{Lab, Measured, Turns, dots, time_of};

/// Few enough that vectors of vectors stay in the cache, as a board does that was just made.
const BOARDS: usize = 1024;

pub fn against_the_peer(lab: &Lab) -> Result<Section> {
    let boards = &lab.puzzles[..lab.puzzles.len().min(BOARDS)];
    let mut jobs = checked(boards, ways_in)?;
    can_place(&EXAM.boards)?;
    jobs.push(can_place(boards)?);

    let all = lab.measure(Turns::Short, jobs)?;
    let source =
        if lab.puzzles_are_from_file { "boards from SUDOKU_BOARDS" } else { "generated puzzles" };
    let caption = format!(
        "On {} {source}. Each way in ends with the verdict of `core-simd`, and the peer checks a ready board.\n\
         `conflicts` and `can_place` start from a `Board`.",
        thousands(boards.len() as u64)
    );
    let speed_up = |measured: &Measured| Ok(time_of(&all, PEER)?.over(measured.time).to_string());
    dots("From what you hold to an answer", caption, &all, ("times as fast as the peer", speed_up))
}

fn ways_in(boards: &[Board]) -> Vec<Job<'_>> {
    let lines = |end| boards.iter().map(|board| format!("{board}{end}")).collect_vec();
    let chars = boards.iter().map(leetcode_rows).collect_vec();
    let arrays = boards.iter().map(Board::to_grid).collect_vec();
    let vectors = arrays.iter().map(|grid| grid.map(Vec::from).to_vec()).collect_vec();
    let integers = arrays.iter().map(|grid| grid.map(|row| row.map(i32::from))).collect_vec();
    let option = |number| (number != 0).then_some(number);
    let options = arrays.iter().map(|grid| grid.map(|row| row.map(option))).collect_vec();
    let flat = options.iter().map(|grid| grid.concat()).collect_vec();
    let parse = |name, end| Job::each(name, lines(end), |line| verdict(line.parse()));

    vec![
        contenders::peer(boards),
        parse("parse, 81 characters", ""),
        parse("parse, with LF", "\n"),
        parse("parse, with CR LF", "\r\n"),
        Job::each("from_rows", chars.clone(), |rows| verdict(Board::from_rows(rows))),
        Job::each("from_grid, arrays of u8", arrays.clone(), |rows| {
            verdict(Board::from_grid(rows))
        }),
        Job::each("from_grid, arrays of u8, moved in", arrays, |&rows| {
            verdict(Board::from_grid(rows))
        }),
        Job::each("from_grid, arrays of i32", integers, |rows| verdict(Board::from_grid(rows))),
        Job::each("from_grid, arrays of Option<u8>", options, |rows| {
            verdict(Board::from_grid(rows))
        }),
        Job::each("from_grid, vectors of u8", vectors, |rows| verdict(Board::from_grid(rows))),
        Job::each("from_grid, vectors of char", chars, |rows| verdict(Board::from_grid(rows))),
        Job::each("from_cells, a vector of Option<u8>", flat, |cells| {
            verdict(Board::from_cells(cells))
        }),
        Job::each("conflicts", boards, |board| board.conflicts().next().is_none()),
    ]
}

/// A whole data set, with a board on each line.
pub fn from_text(lab: &Lab) -> Result<Section> {
    let jobs = checked(&lab.puzzles, |boards| {
        [
            contenders::peer(boards),
            contenders::on_text("lines, parse and is_valid", boards, "\n", |text, verdicts| {
                for (line, valid) in text.lines().zip(verdicts) {
                    *valid = verdict(line.parse());
                }
            }),
            contenders::lines("validate_lines, with LF", boards, "\n"),
            contenders::lines("validate_lines, with CR LF", boards, "\r\n"),
            contenders::batch(&core_simd::Simd, boards),
        ]
    });
    let all = lab.measure(Turns::Short, jobs?)?;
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
