//! The files on which `sudoku check` is timed.

use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::Result;
use itertools::Itertools;
use sudoku_board::Board;
use tempfile::NamedTempFile;

use crate::contenders::leetcode_rows;

/// Writes a record from its number, a puzzle and a solved grid.
type Layout = fn(u64, &Board, &Board) -> String;

/// How a file holds its records.
#[derive(Clone, Copy)]
pub enum Frame {
    Lines,
    /// As Python's `json.dump` writes a list.
    JsonList,
    IndentedJsonList,
    /// A call of `json.dump` for each line.
    JsonLines,
}

pub struct Sample {
    pub name: &'static str,
    pub frame: Frame,
    pub records: u64,
    pub boards_each: u64,
    layout: Layout,
}

const BOARDS: u64 = 400_000;
/// Files that no short cut reads have fewer.
const JSON_BOARDS: u64 = 40_000;
pub const INVALID: &str = "invalid lines";
pub const AS_JSONL: &str = "lines, with --format jsonl";

pub const SAMPLES: [Sample; 14] = [
    lines("lines", 1, |_, a, _| a.to_string()),
    lines(AS_JSONL, 1, |_, a, _| a.to_string()),
    lines(INVALID, 1, |_, a, _| a.to_string()),
    lines("puzzle,solution", 2, |_, a, b| format!("{a},{b}")),
    lines("hash board rating", 1, |_, a, _| format!("0001d2888928 {a}  7.1")),
    lines("CSV with an id", 2, |id, a, b| format!("{id},{a},{b},2.5")),
    lines("JSON lines of strings", 2, |id, a, b| {
        format!(r#"{{"id": {id}, "puzzle": "{a}", "solution": "{b}"}}"#)
    }),
    lines("nine rows under a title", 1, |id, a, _| {
        format!("Grid {id}\n{}", a.to_grid().iter().map(|row| row.iter().join("")).join("\n"))
    }),
    lines("LeetCode's JSON, a line each", 1, |_, a, _| {
        serde_json::json!(leetcode_rows(a)).to_string()
    }),
    json("JSON list of character grids", Frame::JsonList, |_, a, _| {
        format!("{:?}", leetcode_rows(a)).replace('\'', "\"")
    }),
    json("JSON list of number grids", Frame::JsonList, |_, a, _| format!("{:?}", a.to_grid())),
    json("JSON list of objects", Frame::JsonList, object),
    json("JSON lines of objects", Frame::JsonLines, object),
    json("JSON list of objects, indented", Frame::IndentedJsonList, |id, a, _| {
        let object = serde_json::json!({"id": id, "level": level(id), "grid": a.to_grid()});
        format!("{object:#}").replace('\n', "\n  ")
    }),
];

const fn lines(name: &'static str, boards_each: u64, layout: Layout) -> Sample {
    Sample { name, frame: Frame::Lines, records: BOARDS / boards_each, boards_each, layout }
}

const fn json(name: &'static str, frame: Frame, layout: Layout) -> Sample {
    Sample { name, frame, records: JSON_BOARDS, boards_each: 1, layout }
}

fn object(id: u64, puzzle: &Board, _: &Board) -> String {
    format!(r#"{{"id": {id}, "level": "{}", "grid": {:?}}}"#, level(id), puzzle.to_grid())
}

/// A word that differs from one record to the next, so that none is formatted like the one before.
fn level(id: u64) -> &'static str {
    ["easy", "medium", "hard", "diabolical"][id as usize % 4]
}

impl Sample {
    /// A file with so many `records`, for which the boards are used over and over.
    pub fn write(
        &self,
        records: u64,
        puzzles: &[Board],
        solved: &[Board],
    ) -> Result<NamedTempFile> {
        let (start, between, end) = match self.frame {
            Frame::Lines | Frame::JsonLines => ("", "\n", "\n"),
            Frame::JsonList => ("[", ", ", "]"),
            Frame::IndentedJsonList => ("[\n  ", ",\n  ", "\n]"),
        };
        let boards = puzzles.iter().cycle().zip(solved.iter().cycle());
        let all = (1..=records).zip(boards).map(|(id, (a, b))| (self.layout)(id, a, b));

        let file = NamedTempFile::new_in(Path::new(env!("CARGO_TARGET_TMPDIR")))?;
        let mut writer = BufWriter::with_capacity(1 << 20, file.as_file());
        write!(writer, "{start}{}{end}", all.format(between))?;
        writer.flush()?;
        drop(writer);
        // Writing back to disk would otherwise go on during the timing.
        file.as_file().sync_all()?;
        Ok(file)
    }
}
