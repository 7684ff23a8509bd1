//! Writes results into the docs, between `<!-- results:NAME -->` and `<!-- /results -->`.

use std::fs;

use anyhow::{Context, Result};

use crate::measure::machine;
use crate::measure::workloads::workspace_root;
use crate::report::page::Section;
use crate::report::table::Table;

const RESULTS: &str = "docs/results.md";
const README: &str = "README.md";
/// A CPU with AVX-512 has a place of its own for the ranking, and the README repeats that one.
const RANKING: &str = "ranking";
const RANKING_AVX512: &str = "ranking-avx512";
/// These are about the kernels for AVX-512, so another CPU leaves them as they are.
const NEED_AVX512: [&str; 2] = ["instruction-sets", "batch-length"];

/// Writes the section called `name`, and its chart.
pub fn section(name: &str, section: &Section, simd_level: &str) -> Result<()> {
    let (place, machine) = (place_of(name, simd_level), machine::describe(simd_level));
    if NEED_AVX512.contains(&name) && simd_level != "avx512" {
        println!("\nThe published table stays, since this CPU lacks AVX-512.");
        return Ok(());
    }
    if place == RANKING_AVX512 {
        let table = headline(&section.table).markdown();
        fill(README, place, &format!("{table}\n\n<sub>{machine}</sub>"))?;
    }

    let source = format!("`cargo results {name}` · {machine}");
    let mut body = format!("{}\n\n<sub>{source}</sub>", section.text().replace('<', "\\<"));
    if let Some(chart) = &section.chart {
        write(&format!("docs/charts/{place}.svg"), chart)?;
        body.insert_str(0, &format!("![Chart of the table below](charts/{place}.svg)\n\n"));
    }
    fill(RESULTS, place, &body)
}

/// Fails unless the docs have every place that this experiment writes to.
pub fn check_place_for(name: &str) -> Result<()> {
    cut(RESULTS, name)?;
    if name == RANKING {
        cut(README, RANKING_AVX512)?;
    }
    Ok(())
}

fn place_of<'a>(name: &'a str, simd_level: &str) -> &'a str {
    if name == RANKING && simd_level == "avx512" { RANKING_AVX512 } else { name }
}

/// The ranking without the workloads that it is not ranked by.
fn headline(ranking: &Table) -> Table {
    let narrow = |row: &Vec<String>| [&row[..3], &row[row.len() - 2..]].concat();
    let mut table =
        Table { header: narrow(&ranking.header), rows: ranking.rows.iter().map(narrow).collect() };
    table.header[2] = "ns per puzzle".into();
    table
}

fn fill(file: &str, place: &str, text: &str) -> Result<()> {
    let [before, after] = cut(file, place)?;
    write(file, &format!("{before}\n{text}\n{after}"))
}

/// The file's text before and after a place.
fn cut(file: &str, place: &str) -> Result<[String; 2]> {
    let text = fs::read_to_string(workspace_root().join(file))
        .with_context(|| format!("cannot read {file}"))?;
    let (open, close) = (format!("<!-- results:{place} -->"), "<!-- /results -->");
    let (before, rest) = text.split_once(&open).with_context(|| format!("{file} has no {open}"))?;
    let (_, after) =
        rest.split_once(close).with_context(|| format!("{file} has no {close} after {open}"))?;
    Ok([format!("{before}{open}"), format!("{close}{after}")])
}

fn write(file: &str, text: &str) -> Result<()> {
    fs::write(workspace_root().join(file), text).with_context(|| format!("cannot write {file}"))
}
