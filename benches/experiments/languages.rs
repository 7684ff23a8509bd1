//! The guide's approaches in five languages, which `sudoku race` times.

use std::path::Path;
use std::process::{Command, Output};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde_json::Value;
use sudoku_bench::measure::estimate::Estimate;
use sudoku_bench::measure::workloads::workspace_root;
use sudoku_bench::report::page::Section;
use sudoku_bench::report::table::Table;

use crate::lab::{Lab, Measured, Purpose, time_of};
use crate::programs::{build_sudoku, require};

/// Each approach's name, its files' name, and whether it is an idiom of Python alone.
const APPROACHES: [(&str, &str, bool); 9] = [
    ("three passes", "three_passes", false),
    ("hash sets", "hash_sets", false),
    ("sets in maps", "sets_in_maps", false),
    ("one set of tuples", "one_set", true),
    ("zip and sets", "zip_board", true),
    ("bool tables", "bool_tables", false),
    ("bitmasks", "bitmasks", false),
    ("no blank test", "no_blank_test", false),
    ("sum and OR", "sum_and_or", false),
];

/// Each language's name, folder, extension and toolchain.
const LANGUAGES: [(&str, &str, &str, &str); 5] = [
    ("Python", "python", "py", "python3"),
    ("JavaScript", "javascript", "js", "node"),
    ("Java", "java", "java", "javac"),
    ("C++", "cpp", "cpp", "c++"),
    ("Rust", "rust", "rs", "rustc"),
];

pub fn approach_by_language(lab: &Lab) -> Result<Section> {
    let approaches = &APPROACHES[..if lab.is_testing() { 2 } else { APPROACHES.len() }];
    let (mut columns, mut runtimes, mut notes) = (Vec::new(), Vec::new(), String::new());
    let sudoku = build_sudoku(lab)?;
    for (language, folder, extension, toolchain) in LANGUAGES {
        match require(toolchain) {
            Ok(()) => {
                let files = approaches
                    .iter()
                    .filter(|(.., is_an_idiom)| !is_an_idiom || language == "Python")
                    .map(|&(name, stem, _)| {
                        (name, format!("docs/solutions/{folder}/{stem}.{extension}"))
                    });
                let (runtime, times) = race(lab, &sudoku, &files.collect_vec())?;
                runtimes.push(runtime);
                columns.push((language, times));
            }
            // The guide's verdicts need every column.
            Err(missing) if lab.purpose == Purpose::Publish => return Err(missing.into()),
            Err(missing) => notes += &format!("\n{language} is left out, because {missing}."),
        }
    }

    let mut table =
        Table::new(["approach"].into_iter().chain(columns.iter().map(|column| column.0)));
    for (name, ..) in approaches {
        let times = columns.iter().map(|(_, column)| {
            time_of(column, name).map_or("-".into(), |time| marked(time, column))
        });
        table.rows.push([name.to_string()].into_iter().chain(times).collect());
    }
    let caption = format!(
        "Nanoseconds per puzzle. Each listing takes LeetCode's nested arrays of characters. In Rust its time includes\n\
         freeing them, since LeetCode's signature consumes them. ★ is a column's winner, ☆ is tied with it,\n\
         and ⚠ is too unsure to rank. Run with: {}.{notes}",
        runtimes.join(", ")
    );
    Ok(Section { chart: None, caption, table })
}

/// A figure, with how it stands in its `column`.
fn marked(time: Estimate, column: &[Measured]) -> String {
    let times = column.iter().map(|one| one.time);
    let best = times.fold(time, |best, t| if t.value < best.value { t } else { best });
    let place = match time.ties_with(best) {
        true if time == best => "★ ",
        true => "☆ ",
        false => "",
    };
    let doubt = if time.spread() > sudoku_timer::MOST_SPREAD { " ⚠" } else { "" };
    format!("{place}{time}{doubt}")
}

/// The runtime of the `files`, and the time of each under its approach's name.
fn race(lab: &Lab, sudoku: &Path, files: &[(&str, String)]) -> Result<(String, Vec<Measured>)> {
    let mut runtime = String::new();
    let all = lab.calmly(|length| {
        let seconds = if lab.is_testing() { 0 } else { 15 * length };
        let mut race = Command::new(sudoku);
        race.args(["race", "--format", "jsonl", "--timeout", "30"])
            .args(files.iter().map(|file| &file.1));
        race.arg(format!("--seconds={seconds}"));
        let Output { status, stdout, stderr } = race.current_dir(workspace_root()).output()?;
        let said = String::from_utf8_lossy(&[&stdout[..], &stderr].concat()).into_owned();
        ensure!(status.success(), "sudoku race ended with {status}:\n{said}");
        let entries = serde_json::Deserializer::from_slice(&stdout).into_iter::<Value>();
        let measured = files.iter().zip(entries).map(|((name, file), entry)| {
            let entry = entry?;
            let figure =
                |key: &str| entry[key].as_f64().with_context(|| format!("{file} has no {key}"));
            runtime = entry["runtime"].as_str().unwrap_or_default().into();
            let time = Estimate::new(figure("ns_per_board")?, figure("spread")?);
            Ok(Measured { name: name.to_string(), time })
        });
        measured.collect()
    })?;
    Ok((runtime, all))
}
