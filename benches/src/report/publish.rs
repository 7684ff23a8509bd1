//! Writes results into the docs, between `<!-- results:NAME -->` and `<!-- /results -->`.

use std::fs;

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::measure::machine;
use crate::measure::workloads::workspace_root;
use crate::report::page::Section;
use crate::report::table::Table;

const RESULTS: &str = "docs/results.md";
const README: &str = "README.md";
/// A CPU with AVX-512 has a place of its own for the ranking, and the README repeats that one.
const RANKING: &str = "ranking";
const RANKING_AVX512: &str = "ranking-avx512";
/// The list of which machine gave which table.
const MACHINES: &str = "machines";

/// Writes the section called `name`, and its chart.
pub fn section(name: &str, section: &Section, simd_level: &str) -> Result<()> {
    let (place, machine) = (place_of(name, simd_level), machine::describe(simd_level));
    let mut source = format!("`cargo results {name}`");
    if name == RANKING {
        source += &format!(" · {machine}");
        if place == RANKING_AVX512 {
            let table = headline(&section.table).markdown();
            fill(README, place, |_| format!("{table}\n\n<sub>{machine}</sub>"))?;
        }
    } else {
        fill(RESULTS, MACHINES, |list| credited(list, name, &machine))?;
    }

    let mut body = format!("{}\n\n<sub>{source}</sub>", section.text().replace('<', "\\<"));
    if let Some(chart) = &section.chart {
        write(&format!("docs/charts/{place}.svg"), chart)?;
        body.insert_str(0, &format!("![Chart of the table below](charts/{place}.svg)\n\n"));
    }
    fill(RESULTS, place, |_| body)
}

/// Fails unless the docs have every place that this experiment writes to.
pub fn check_place_for(name: &str) -> Result<()> {
    cut(RESULTS, name)?;
    if name == RANKING { cut(README, RANKING_AVX512) } else { cut(RESULTS, MACHINES) }.map(drop)
}

fn place_of<'a>(name: &'a str, simd_level: &str) -> &'a str {
    if name == RANKING && simd_level == "avx512" { RANKING_AVX512 } else { name }
}

/// The `list` of machines, with the table called `name` moved to the line of `machine`.
fn credited(list: &str, name: &str, machine: &str) -> String {
    let name = format!("`{name}`");
    let lines = list.lines().filter_map(|line| line.strip_prefix("- ")?.split_once(" gave "));
    let credits = lines.flat_map(|(machine, names)| names.split(", ").map(move |n| (machine, n)));
    let credits = credits.filter(|credit| credit.1 != name).chain([(machine, name.as_str())]);
    let machines = credits.sorted().into_group_map().into_iter().sorted();
    machines.map(|(machine, names)| format!("- {machine} gave {}", names.join(", "))).join("\n")
}

/// The ranking without the workloads that it is not ranked by.
fn headline(ranking: &Table) -> Table {
    let narrow = |row: &Vec<String>| [&row[..3], &row[row.len() - 2..]].concat();
    let mut table =
        Table { header: narrow(&ranking.header), rows: ranking.rows.iter().map(narrow).collect() };
    table.header[2] = "ns per puzzle".into();
    table
}

fn fill(file: &str, place: &str, renew: impl FnOnce(&str) -> String) -> Result<()> {
    let [before, old, after] = cut(file, place)?;
    write(file, &format!("{before}\n{}\n{after}", renew(&old)))
}

/// The file's text before, within and after a place.
fn cut(file: &str, place: &str) -> Result<[String; 3]> {
    let text = fs::read_to_string(workspace_root().join(file))
        .with_context(|| format!("cannot read {file}"))?;
    let (open, close) = (format!("<!-- results:{place} -->"), "<!-- /results -->");
    let (before, rest) = text.split_once(&open).with_context(|| format!("{file} has no {open}"))?;
    let (within, after) =
        rest.split_once(close).with_context(|| format!("{file} has no {close} after {open}"))?;
    Ok([format!("{before}{open}"), within.into(), format!("{close}{after}")])
}

fn write(file: &str, text: &str) -> Result<()> {
    fs::write(workspace_root().join(file), text).with_context(|| format!("cannot write {file}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_machine_is_named_once_and_only_while_it_has_a_table() {
        let list = credited("\n- A, 2 threads gave `clues`, `files`\n", "files", "B");
        assert_eq!(list, "- A, 2 threads gave `clues`\n- B gave `files`");
        assert_eq!(credited(&list, "clues", "B"), "- B gave `clues`, `files`");
    }
}
