//! Checks every row of `puzzles.csv`. The README prints this program.

// ANCHOR: program
use core_simd::{Board, is_valid};
use csv::{ByteRecord, ReaderBuilder, Terminator};
use std::{error::Error, fs::File, io::Read};

fn main() -> Result<(), Box<dyn Error>> {
    // Every row then ends in LF, which keeps the count of lines right, with CR LF too.
    let (file, lf) = (File::open("puzzles.csv")?.chain(&b"\n"[..]), Terminator::Any(b'\n'));
    let mut csv = ReaderBuilder::new().terminator(lf).flexible(true).from_reader(file);
    let names: Vec<_> = csv.headers()?.iter().map(|name| name.trim().to_lowercase()).collect();
    let find = |name| names.iter().position(|it| it == name).ok_or(format!("no column {name}"));
    let (columns, mut row, mut bad) = ([find("puzzle")?, find("solution")?], ByteRecord::new(), 0);
    while csv.read_byte_record(&mut row)? {
        let why = match columns.map(|at| Board::parse_bytes(row.get(at).unwrap_or_default())) {
            [Err(_), _] if row.len() == 1 && row[0].trim_ascii().is_empty() => continue,
            [Err(why), _] => format!("puzzle: {why}"),
            [Ok(p), _] if !is_valid(&p) => format!("puzzle: {}", p.check().unwrap_err()),
            [_, Err(why)] => format!("solution: {why}"),
            [_, Ok(s)] if !is_valid(&s) => format!("solution: {}", s.check().unwrap_err()),
            [_, Ok(s)] if !s.is_complete() => "solution: it has a blank".into(),
            [Ok(p), Ok(s)] if !s.extends(&p) => "solution: it changes a clue".into(),
            _ => continue,
        };
        println!("line {}: {why}", csv.position().line() - 1);
        bad += 1;
    }
    if bad == 0 { Ok(()) } else { Err(format!("bad rows: {bad}").into()) }
}
// ANCHOR_END: program
