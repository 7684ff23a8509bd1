//! The guide's five approaches in four more languages, raced by `sudoku race`.

use std::path::Path;
use std::process::{Command, Output};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde_json::Value;
use sudoku_bench::measure::contenders::{self, checked};
use sudoku_bench::measure::estimate::Estimate;
use sudoku_bench::measure::workloads::workspace_root;
use sudoku_bench::report::chart::Dots;
use sudoku_bench::report::page::Section;
use sudoku_bench::report::table::Table;

use crate::lab::{Lab, Measured, Purpose, Turns, time_of};
use crate::programs::{build_sudoku, require};

/// Each approach's name, its files' name, and its Rust variant.
const APPROACHES: [(&str, &str, &str); 5] = [
    ("three passes", "three_passes", "naive"),
    ("hash sets", "hash_sets", "hashset"),
    ("bool tables", "bool_tables", "bool"),
    ("bitmasks", "bitmasks", "bitmask"),
    ("sum and OR", "sum_and_or", "branchless"),
];

/// Each language's name, folder, extension and toolchain.
const LANGUAGES: [(&str, &str, &str, &str); 4] = [
    ("Python", "python", "py", "python3"),
    ("JavaScript", "javascript", "js", "node"),
    ("Java", "java", "java", "javac"),
    ("C++", "cpp", "cpp", "c++"),
];

const RUST: &str = "Rust crates";

pub fn approach_by_language(lab: &Lab) -> Result<Section> {
    let approaches = &APPROACHES[..if lab.is_testing() { 1 } else { APPROACHES.len() }];
    let (mut columns, mut runtimes, mut notes) = (Vec::new(), Vec::new(), String::new());
    let sudoku = build_sudoku(lab)?;
    for (language, folder, extension, toolchain) in LANGUAGES {
        match require(toolchain) {
            Ok(()) => {
                let file = |stem| format!("docs/solutions/{folder}/{stem}.{extension}");
                let (runtime, times) =
                    race(lab, &sudoku, &approaches.iter().map(|a| file(a.1)).collect_vec())?;
                runtimes.push(runtime);
                columns.push((language, times));
            }
            // The guide's verdicts need every column.
            Err(missing) if lab.purpose == Purpose::Publish => return Err(missing.into()),
            Err(missing) => notes += &format!("\n{language} is left out, because {missing}."),
        }
    }
    columns.push((RUST, rust_crates(lab, approaches)?));

    let mut table =
        Table::new(["approach"].into_iter().chain(columns.iter().map(|column| column.0)));
    for (row, (name, ..)) in approaches.iter().enumerate() {
        let times = columns.iter().map(|(_, times)| marked(times[row], times));
        table.rows.push([name.to_string()].into_iter().chain(times).collect());
    }
    let dots = columns.iter().flat_map(|(language, times)| {
        approaches
            .iter()
            .zip(times)
            .map(move |((name, ..), &time)| (format!("{language}, {name}"), time))
    });
    let caption = format!(
        "Nanoseconds per puzzle. The Rust crates take a ready `Board`, and the others LeetCode's nested\n\
         arrays of characters, so compare down a column first. ★ is a column's winner, ☆ is tied with it,\n\
         and ⚠ is too unsure to rank. Run with: {}.{notes}",
        runtimes.join(", ")
    );
    Ok(Section {
        chart: Some(Dots::new("Five approaches, by language", dots.collect()).svg()?),
        caption,
        table,
    })
}

/// A figure, with how it stands in its `column`.
fn marked(time: Estimate, column: &[Estimate]) -> String {
    let best = column.iter().fold(time, |best, &t| if t.value < best.value { t } else { best });
    let place = match time.ties_with(best) {
        true if time == best => "★ ",
        true => "☆ ",
        false => "",
    };
    let doubt = if time.spread() > sudoku_timer::MOST_SPREAD { " ⚠" } else { "" };
    format!("{place}{time}{doubt}")
}

/// The runtime of the `files`, and the time of each.
fn race(lab: &Lab, sudoku: &Path, files: &[String]) -> Result<(String, Vec<Estimate>)> {
    let mut runtime = String::new();
    let all = lab.calmly(|length| {
        let seconds = if lab.is_testing() { 0 } else { 15 * length };
        let mut race = Command::new(sudoku);
        race.args(["race", "--format", "jsonl", "--timeout", "30"]).args(files);
        race.arg(format!("--seconds={seconds}"));
        let Output { status, stdout, stderr } = race.current_dir(workspace_root()).output()?;
        let said = String::from_utf8_lossy(&[&stdout[..], &stderr].concat()).into_owned();
        ensure!(status.success(), "sudoku race ended with {status}:\n{said}");
        let entries = serde_json::Deserializer::from_slice(&stdout).into_iter::<Value>();
        let measured = files.iter().zip(entries).map(|(file, entry)| {
            let entry = entry?;
            let figure =
                |key: &str| entry[key].as_f64().with_context(|| format!("{file} has no {key}"));
            runtime = entry["runtime"].as_str().unwrap_or_default().into();
            let time = Estimate::new(figure("ns_per_board")?, figure("spread")?);
            Ok(Measured { name: file.clone(), time })
        });
        measured.collect()
    })?;
    Ok((runtime, files.iter().map(|file| time_of(&all, file)).collect::<Result<_>>()?))
}

fn rust_crates(lab: &Lab, approaches: &[(&str, &str, &str)]) -> Result<Vec<Estimate>> {
    let boards = lab.boards(sudoku_gen::Kind::Puzzle);
    let variants = approaches.iter().filter_map(|approach| sudoku_lineup::by_name(approach.2));
    let jobs = variants.map(|variant| contenders::one_at_a_time(variant, &boards));
    let all = lab.measure(Turns::Short, checked(jobs, &boards)?)?;
    approaches.iter().map(|approach| time_of(&all, approach.2)).collect()
}
