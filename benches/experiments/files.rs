//! `sudoku check` on large files, against `wc -l`, which only finds the ends of their lines, and
//! against Python, which only loads those that are JSON.

use std::cell::OnceCell;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use sudoku_bench::measure::estimate::figure;
use sudoku_bench::report::chart::Dots;
use sudoku_bench::report::page::Section;
use sudoku_bench::report::table::Table;
use sudoku_gen::Kind;
use sudoku_judge::Suite;

use crate::lab::{Lab, Turns};
use crate::programs::{build_sudoku, require, whole_run};
use crate::sample_files::{AS_JSONL, Frame, INVALID, SAMPLES, Sample};

pub fn against_wc_and_python(lab: &Lab) -> Result<Section> {
    require("wc")?;
    let (sudoku, (python, version)) = (build_sudoku(lab)?, python()?);
    let unsteady = lab.unsteady_by_nature("a whole run is too long to fit between interruptions");
    let mut table =
        Table::new(["file", "MB", "ns per board", "times `wc -l`", "times Python", "peak MiB"]);
    let (mut dots, solved) = (Vec::new(), lab.boards(Kind::Solved));
    // A build for tests is too slow for all of them, in so many layouts.
    let suite: Vec<_> =
        Suite::Quick.boards().step_by(if lab.is_testing() { 10 } else { 1 }).collect();
    let exam = suite.len() as u64;
    let repeats = suite.iter().filter(|board| board.check().is_err()).count() as u64;
    for sample in &SAMPLES {
        let (name, records) = (sample.name, lab.size(sample.records));
        let (kind, status) =
            if name == INVALID { (Kind::LateConflict, 1) } else { (Kind::Puzzle, 0) };

        let file = sample.write(exam, &suite, &solved)?;
        counts_rightly(check(&sudoku, sample, file.path()), exam * sample.boards_each, repeats)?;

        let file = sample.write(records, &lab.boards(kind), &solved)?;
        let (path, boards) = (file.path(), records * sample.boards_each);
        counts_rightly(check(&sudoku, sample, path), boards, boards * status as u64)?;

        let (check, mut wc) = (check(&sudoku, sample, path), Command::new("wc"));
        wc.arg("-l").arg(path);
        let (peak, failure) = (peak_mebibytes(&check), OnceCell::new());
        let mut jobs = vec![whole_run(check, status, &failure), whole_run(wc, 0, &failure)];
        jobs.extend(load(&python, sample.frame, path).map(|load| whole_run(load, 0, &failure)));
        let all = lab.measure(Turns::Long, jobs)?;
        failure.into_inner().map_or(Ok(()), Err)?;

        let [ours, wc] = [0, 1].map(|job| all[job].time.per(boards));
        let python = all.get(2).map(|python| python.time.per(boards));
        table.rows.push(vec![
            name.into(),
            figure(file.as_file().metadata()?.len() as f64 / 1e6),
            ours.to_string(),
            ours.over(wc).to_string(),
            python.map_or("-".into(), |python| ours.over(python).to_string()),
            peak.map_or("-".into(), figure),
        ]);
        dots.extend([(format!("check, {name}"), ours), (format!("wc -l, {name}"), wc)]);
    }
    let caption = format!(
        "Wall time of the whole command, on files in the page cache, in turns with `wc -l`\n\
         and with Python {version}, which starts and loads the file with its `json` module.\n\
         Peak memory is the resident size, where GNU `time` is installed to measure it.\n{unsteady}"
    );
    let chart = Dots::new("sudoku check against wc -l", dots);
    Ok(Section { chart: Some(chart.svg()?), caption, table })
}

fn check(sudoku: &Path, sample: &Sample, file: &Path) -> Command {
    let mut check = Command::new(sudoku);
    check.args(["check", "--format", if sample.name == AS_JSONL { "jsonl" } else { "text" }]);
    check.arg(file);
    check
}

fn counts_rightly(mut check: Command, boards: u64, invalid: u64) -> Result<()> {
    let output = check.output()?;
    let said = String::from_utf8([output.stdout, output.stderr].concat())?;
    let said = said.lines().last().unwrap_or_default();
    let verdict = format!("{} valid, {invalid} invalid", boards - invalid);
    ensure!(said.starts_with(&verdict), "wrong answer from {check:?}: {said}");
    Ok(())
}

/// Python's own executable and its version. `python3` may be a slow script that only starts it.
fn python() -> Result<(String, String)> {
    require("python3")?;
    let ask = |what: &str| {
        let code = format!("import platform, sys; print({what}, end='')");
        anyhow::Ok(String::from_utf8(Command::new("python3").args(["-c", &code]).output()?.stdout)?)
    };
    Ok((ask("sys.executable")?, ask("platform.python_version()")?))
}

/// It quits at once, since freeing what it has loaded is no part of loading.
fn load(python: &str, frame: Frame, file: &Path) -> Option<Command> {
    let load = match frame {
        Frame::Lines => return None,
        Frame::JsonLines => "[json.loads(line) for line in file]",
        Frame::JsonList | Frame::IndentedJsonList => "json.load(file)",
    };
    let code = format!("import json, os, sys; file = open(sys.argv[1]); all = {load}; os._exit(0)");
    let mut command = Command::new(python);
    command.args(["-I", "-S", "-c", &code]).arg(file);
    Some(command)
}

fn peak_mebibytes(command: &Command) -> Option<f64> {
    let mut timed = Command::new("time");
    timed.args(["-f", "%M"]).arg(command.get_program()).args(command.get_args());
    let report = String::from_utf8(timed.output().ok()?.stderr).ok()?;
    Some(report.lines().last()?.parse::<f64>().ok()? / 1024.0)
}
