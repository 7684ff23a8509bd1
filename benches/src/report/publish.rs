//! Writes results into the docs, between `<!-- results:NAME -->` and `<!-- /results -->`.

use std::fs;

use crate::measure::machine;
use crate::measure::workloads::workspace_root;
use crate::report::page::Section;
use crate::report::table::Table;
use anyhow::{Context, Result};

const RESULTS: &str = "docs/results.md";
const README: &str = "README.md";
/// The experiment that the README repeats.
const HEADLINE: &str = "ranking";

/// Writes the section called `name`, and its chart.
pub fn section(name: &str, section: &Section) -> Result<()> {
    let root = workspace_root();
    let write = |file: &str, text: &str| {
        fs::write(root.join(file), text).with_context(|| format!("cannot write {file}"))
    };
    let source = format!("<sub>`cargo results {name}` · {}</sub>", machine::describe());

    let mut body = format!("{}\n\n{source}", section.text().replace('<', "\\<"));
    if let Some(chart) = &section.chart {
        write(&format!("docs/charts/{name}.svg"), chart)?;
        body.insert_str(0, &format!("![Chart of the table below](charts/{name}.svg)\n\n"));
    }
    write(RESULTS, &filled(RESULTS, name, &body)?)?;

    if name == HEADLINE {
        let table = headline(&section.table).markdown();
        write(README, &filled(README, name, &format!("{table}\n\n{source}"))?)?;
    }
    Ok(())
}

/// Fails unless the docs have a place for this experiment.
pub fn check_place_for(name: &str) -> Result<()> {
    if name == HEADLINE {
        filled(README, name, "")?;
    }
    filled(RESULTS, name, "").map(drop)
}

/// The ranking without the workloads that it is not ranked by.
fn headline(ranking: &Table) -> Table {
    let narrow = |row: &Vec<String>| [&row[..3], &row[row.len() - 2..]].concat();
    let mut table =
        Table { header: narrow(&ranking.header), rows: ranking.rows.iter().map(narrow).collect() };
    table.header[2] = "ns per puzzle".into();
    table
}

fn filled(file: &str, name: &str, body: &str) -> Result<String> {
    let text = fs::read_to_string(workspace_root().join(file))
        .with_context(|| format!("cannot read {file}"))?;
    let (open, close) = (format!("<!-- results:{name} -->"), "<!-- /results -->");
    let (before, rest) = text.split_once(&open).with_context(|| format!("{file} has no {open}"))?;
    let (_, after) =
        rest.split_once(close).with_context(|| format!("{file} has no {close} after {open}"))?;
    Ok(format!("{before}{open}\n{body}\n{close}{after}"))
}
