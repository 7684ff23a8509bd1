//! `sudoku check` on large files, against `wc -l`, which only finds the ends of their lines.

use std::cell::OnceCell;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use sudoku_bench::measure::estimate::figure;
use sudoku_bench::measure::job::Job;
use sudoku_bench::report::chart::Dots;
use sudoku_bench::report::page::Section;
use sudoku_bench::report::table::Table;
use sudoku_board::Board;
use sudoku_gen::Kind;

use crate::command;
use crate::ends::as_text;
use crate::lab::{Lab, Turns, time_of};
use crate::skipped::require;

pub fn against_wc(lab: &Lab) -> Result<Section> {
    require("wc")?;
    let sudoku = command::build(lab)?;
    let count = lab.size(2_000_000);
    let (puzzles, solved) =
        (as_text(&lab.boards(Kind::Puzzle)), as_text(&lab.boards(Kind::Solved)));
    let ended = |lines: &[String]| lines.iter().map(|line| format!("{line}\n")).collect();
    let pairs =
        puzzles.iter().zip(&solved).map(|(puzzle, solution)| format!("{puzzle},{solution}\n"));
    let rated = puzzles.iter().map(|puzzle| format!("0001d2888928 {puzzle}  7.1\n"));
    let records = |record: fn(usize, &str, &str) -> String| {
        (1_000_000..)
            .zip(puzzles.iter().zip(&solved))
            .map(|(id, (p, s))| record(id, p, s))
            .collect()
    };
    let csv = records(|id, puzzle, solution| format!("{id},{puzzle},{solution},2.5\n"));
    let json_lines = records(|id, puzzle, solution| {
        format!("{{\"id\": {id}, \"puzzle\": \"{puzzle}\", \"solution\": \"{solution}\"}}\n")
    });
    let json =
        |board: &Board| format!("{:?},", board.to_grid().map(|row| row.map(|c| c.to_string())));
    let valid = |boards: u64| format!("{boards} valid, 0 invalid");

    // A name, the file's repeating records, how many it has, its boards, and the verdict.
    let files: [(&str, Vec<String>, u64, u64, String); 7] = [
        ("lines", ended(&puzzles), count, count, valid(count)),
        (
            "invalid lines",
            ended(&as_text(&lab.boards(Kind::LateConflict))),
            count,
            count,
            format!("0 valid, {count} invalid"),
        ),
        ("puzzle,solution", pairs.collect(), count / 2, count, valid(count)),
        ("hash board rating", rated.collect(), count / 2, count / 2, valid(count / 2)),
        ("CSV with an id", csv, count / 2, count, valid(count)),
        ("JSON lines", json_lines, count / 2, count, valid(count)),
        (
            "JSON on one line",
            lab.boards(Kind::Puzzle).iter().map(json).collect(),
            count / 100,
            count / 100,
            valid(count / 100),
        ),
    ];
    let mut table = Table::new(["file", "MB", "ns per board", "times `wc -l`", "peak MiB"]);
    let mut dots = Vec::new();
    for (name, records, length, boards, verdict) in files {
        let file = Scratch::new(records.iter().cycle().take(length as usize))?;
        let mut check = Command::new(&sudoku);
        check.arg("check").arg(&file.0);
        let said = String::from_utf8(check.output()?.stdout)?;
        ensure!(
            said.lines().last().is_some_and(|line| line.starts_with(&verdict)),
            "wrong answer on {name}: {said}"
        );

        let mut wc = Command::new("wc");
        wc.arg("-l").arg(&file.0);
        let names = ["check", "wc -l"].map(|who| format!("{who}, {name}"));
        let peak = peak_mebibytes(&check);
        let failure = OnceCell::new();
        let jobs = vec![whole_run(&names[0], check, &failure), whole_run(&names[1], wc, &failure)];
        let all = lab.measure(Turns::Long, jobs);
        failure.into_inner().map_or(Ok(()), Err)?;
        let ours = time_of(&all, &names[0])?.per(boards);
        let theirs = time_of(&all, &names[1])?.per(boards);
        table.rows.push(vec![
            name.into(),
            figure(fs::metadata(&file.0)?.len() as f64 / 1e6),
            ours.to_string(),
            ours.over(theirs).to_string(),
            peak.map_or("-".into(), figure),
        ]);
        dots.extend(names.into_iter().zip([ours, theirs]));
    }
    let caption = "Wall time of the whole command, on files in the page cache, in turns with `wc -l`.\n\
                   Peak memory is the resident size, where GNU `time` is installed to measure it.";
    Ok(Section {
        chart: Some(Dots::new("sudoku check against wc -l", dots).svg()?),
        caption: caption.into(),
        table,
    })
}

/// A job whose one input is a run of `command`.
fn whole_run<'a>(name: &str, mut command: Command, failure: &'a OnceCell<io::Error>) -> Job<'a> {
    Job::new(name, 1, move |_, _| {
        if let Err(error) = command.stdout(Stdio::null()).status() {
            failure.get_or_init(|| error);
        }
    })
}

fn peak_mebibytes(command: &Command) -> Option<f64> {
    let timed = Command::new("time")
        .args(["-f", "%M"])
        .arg(command.get_program())
        .args(command.get_args())
        .output();
    let kibibytes: f64 =
        String::from_utf8(timed.ok()?.stderr).ok()?.lines().last()?.parse().ok()?;
    Some(kibibytes / 1024.0)
}

/// A large file that is gone again afterwards.
struct Scratch(PathBuf);

impl Scratch {
    fn new<'a>(mut records: impl Iterator<Item = &'a String>) -> Result<Self> {
        let scratch = Self(Path::new(env!("CARGO_TARGET_TMPDIR")).join("boards.txt"));
        let mut file = BufWriter::with_capacity(1 << 20, File::create(&scratch.0)?);
        records.try_for_each(|record| file.write_all(record.as_bytes()))?;
        // Writing back to disk would otherwise go on during the timing.
        file.into_inner()?.sync_all()?;
        Ok(scratch)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}
