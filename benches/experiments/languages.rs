//! The guide's five approaches in four more languages, raced by `sudoku race`.

use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use serde_json::Value;
use sudoku_bench::measure::contenders::{self, checked};
use sudoku_bench::measure::estimate::Estimate;
use sudoku_bench::measure::workloads::workspace_root;
use sudoku_bench::report::chart::Dots;
use sudoku_bench::report::page::Section;
use sudoku_bench::report::table::Table;

use crate::lab::{Lab, Turns, time_of};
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
    let approaches = &APPROACHES[..if lab.testing { 1 } else { APPROACHES.len() }];
    let (mut languages, mut notes) = (Vec::new(), String::new());
    for language @ (name, _, _, toolchain) in LANGUAGES {
        match require(toolchain) {
            Ok(()) => languages.push(language),
            Err(missing) => notes += &format!("\n{name} is left out, because {missing}."),
        }
    }
    let file =
        |(_, folder, extension, _), stem| format!("docs/solutions/{folder}/{stem}.{extension}");
    let files =
        languages.iter().flat_map(|&language| approaches.iter().map(move |a| file(language, a.1)));
    let raced = race(lab, files.collect())?;

    let (mut columns, mut runtimes) = (Vec::new(), Vec::new());
    for &language in &languages {
        let mut times = Vec::new();
        for (_, stem, _) in approaches {
            let file = file(language, stem);
            let entry = raced
                .iter()
                .find(|entry| entry["file"] == file)
                .with_context(|| format!("{file} was not raced"))?;
            let figures = entry["ns_per_board"].as_f64().zip(entry["spread"].as_f64());
            let (time, spread) = figures.with_context(|| format!("{file}: {}", entry["error"]))?;
            times.push(Estimate::new(time, spread));
            runtimes.extend(entry["runtime"].as_str());
        }
        columns.push((language.0, times));
    }
    columns.push((RUST, rust_crates(lab, approaches)?));
    runtimes.dedup();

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

/// An object for each file.
fn race(lab: &Lab, files: Vec<String>) -> Result<Vec<Value>> {
    if files.is_empty() {
        return Ok(Vec::new());
    }
    let mut sudoku = Command::new(build_sudoku(lab)?);
    sudoku.args(["race", "--format", "jsonl", "--timeout", "30"]).args(files);
    let output = sudoku.current_dir(workspace_root()).stderr(Stdio::inherit()).output()?;
    Ok(serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter()
        .collect::<Result<_, _>>()?)
}

fn rust_crates(lab: &Lab, approaches: &[(&str, &str, &str)]) -> Result<Vec<Estimate>> {
    let boards = lab.boards(sudoku_gen::Kind::Puzzle);
    let variants = approaches.iter().filter_map(|approach| sudoku_lineup::by_name(approach.2));
    let jobs = variants.map(|variant| contenders::one_at_a_time(variant, &boards));
    let all = lab.measure(Turns::Short, checked(jobs, &boards)?);
    approaches.iter().map(|approach| time_of(&all, approach.2)).collect()
}
