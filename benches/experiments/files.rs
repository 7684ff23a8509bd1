//! `sudoku check` on large files, against `wc -l`, which only finds the ends of their lines.

use std::cell::OnceCell;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Error, Result, ensure};
use itertools::Itertools;
use sudoku_bench::measure::contenders::leetcode_rows;
use sudoku_bench::measure::estimate::figure;
use sudoku_bench::measure::exam::EXAM;
use sudoku_bench::measure::job::Job;
use sudoku_bench::report::chart::Dots;
use sudoku_bench::report::page::Section;
use sudoku_bench::report::table::Table;
use sudoku_board::Board;
use sudoku_gen::Kind;
use tempfile::NamedTempFile;

use crate::lab::{Lab, Turns};
use crate::programs::{build_sudoku, require};

/// Writes a record from its number, a puzzle and a solved grid.
type Layout = fn(u64, &Board, &Board) -> String;

const BOARDS: u64 = 400_000;
const INVALID: &str = "invalid lines";
const AS_JSONL: &str = "lines, with --format jsonl";

/// Each file's name, its number of records, the boards in a record, and their layout.
const FILES: [(&str, u64, u64, Layout); 10] = [
    ("lines", BOARDS, 1, |_, a, _| format!("{a}\n")),
    (AS_JSONL, BOARDS, 1, |_, a, _| format!("{a}\n")),
    (INVALID, BOARDS, 1, |_, a, _| format!("{a}\n")),
    ("puzzle,solution", BOARDS / 2, 2, |_, a, b| format!("{a},{b}\n")),
    ("hash board rating", BOARDS, 1, |_, a, _| format!("0001d2888928 {a}  7.1\n")),
    ("CSV with an id", BOARDS / 2, 2, |id, a, b| format!("{id},{a},{b},2.5\n")),
    ("JSON lines", BOARDS / 2, 2, |id, a, b| {
        format!("{{\"id\": {id}, \"puzzle\": \"{a}\", \"solution\": \"{b}\"}}\n")
    }),
    ("nine rows under a title", BOARDS, 1, |id, a, _| {
        format!("Grid {id}\n{}\n", a.to_grid().iter().map(|row| row.iter().join("")).join("\n"))
    }),
    ("LeetCode's JSON, a line each", BOARDS, 1, |_, a, _| leetcode_json(a) + "\n"),
    ("LeetCode's JSON, one line", BOARDS / 50, 1, |_, a, _| leetcode_json(a) + ","),
];

pub fn against_wc(lab: &Lab) -> Result<Section> {
    require("wc")?;
    let sudoku = build_sudoku(lab)?;
    let unsteady = lab.unsteady_by_nature("a whole run is too long to fit between interruptions");
    let mut table = Table::new(["file", "MB", "ns per board", "times `wc -l`", "peak MiB"]);
    let mut dots = Vec::new();
    for (name, records, boards_each, layout) in FILES {
        let (kind, status) =
            if name == INVALID { (Kind::LateConflict, 1) } else { (Kind::Puzzle, 0) };
        let check = |file: &NamedTempFile| {
            let mut check = Command::new(&sudoku);
            check.args(["check", "--format", if name == AS_JSONL { "jsonl" } else { "text" }]);
            check.arg(file.path());
            check
        };
        let counts_rightly = |file: &NamedTempFile, boards: u64, invalid: u64| {
            let output = check(file).output()?;
            let said = String::from_utf8([output.stdout, output.stderr].concat())?;
            let said = said.lines().last().unwrap_or_default();
            let verdict = format!("{} valid, {invalid} invalid", boards - invalid);
            ensure!(said.starts_with(&verdict), "wrong answer on {name}: {said}");
            Ok(())
        };
        let exam = EXAM.boards.len() as u64;
        let repeats = EXAM.boards.iter().filter(|board| board.check().is_err()).count() as u64;
        counts_rightly(&write(lab, exam, &EXAM.boards, layout)?, exam * boards_each, repeats)?;

        let file = write(lab, lab.size(records), &lab.boards(kind), layout)?;
        let boards = lab.size(records) * boards_each;
        counts_rightly(&file, boards, boards * status as u64)?;
        let check = check(&file);

        let mut wc = Command::new("wc");
        wc.arg("-l").arg(file.path());
        let (peak, failure) = (peak_mebibytes(&check), OnceCell::new());
        let jobs = vec![whole_run(check, status, &failure), whole_run(wc, 0, &failure)];
        let all = lab.measure(Turns::Long, jobs)?;
        failure.into_inner().map_or(Ok(()), Err)?;
        let [ours, theirs] = [0, 1].map(|job| all[job].time.per(boards));
        table.rows.push(vec![
            name.into(),
            figure(file.as_file().metadata()?.len() as f64 / 1e6),
            ours.to_string(),
            ours.over(theirs).to_string(),
            peak.map_or("-".into(), figure),
        ]);
        dots.extend([(format!("check, {name}"), ours), (format!("wc -l, {name}"), theirs)]);
    }
    let caption = "Wall time of the whole command, on files in the page cache, in turns with `wc -l`.\n\
                   Peak memory is the resident size, where GNU `time` is installed to measure it.";
    let chart = Dots::new("sudoku check against wc -l", dots);
    Ok(Section { chart: Some(chart.svg()?), caption: format!("{caption}\n{unsteady}"), table })
}

fn leetcode_json(board: &Board) -> String {
    serde_json::json!(leetcode_rows(board)).to_string()
}

fn write(lab: &Lab, records: u64, boards: &[Board], layout: Layout) -> Result<NamedTempFile> {
    let file = NamedTempFile::new_in(Path::new(env!("CARGO_TARGET_TMPDIR")))?;
    let solved = lab.boards(Kind::Solved);
    let mut writer = BufWriter::with_capacity(1 << 20, file.as_file());
    for (id, (a, b)) in (1..=records).zip(boards.iter().cycle().zip(solved.iter().cycle())) {
        writer.write_all(layout(id, a, b).as_bytes())?;
    }
    writer.flush()?;
    drop(writer);
    // Writing back to disk would otherwise go on during the timing.
    file.as_file().sync_all()?;
    Ok(file)
}

/// A job whose one input is a run of `command`, which must end with `status`.
fn whole_run(mut command: Command, status: i32, failure: &OnceCell<Error>) -> Job<'_> {
    let mut run = move || {
        let ended = command.stdout(Stdio::null()).stderr(Stdio::null()).status()?;
        ensure!(ended.code() == Some(status), "{command:?} ended with {ended}");
        Ok(())
    };
    Job::new("a whole run", 1, move |_, _| {
        if let Err(error) = run() {
            failure.get_or_init(|| error);
        }
    })
}

fn peak_mebibytes(command: &Command) -> Option<f64> {
    let mut timed = Command::new("time");
    timed.args(["-f", "%M"]).arg(command.get_program()).args(command.get_args());
    let report = String::from_utf8(timed.output().ok()?.stderr).ok()?;
    Some(report.lines().last()?.parse::<f64>().ok()? / 1024.0)
}
