//! A self-contained HTML page of results.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::machine;
use crate::table::{Table, escape};

const STYLE: &str = "
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
body { max-width: 76rem; margin: 2rem auto; padding: 0 1rem }
svg { max-width: 100%; height: auto; border-radius: 8px }
div { overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; white-space: nowrap }
th, td { padding: .3rem .7rem; border-bottom: 1px solid #8886; text-align: right }
th:first-child, td:first-child { text-align: left }
";

/// One finding: a chart, how to read the table, and the table.
pub struct Section {
    /// The chart, as SVG.
    pub chart: String,
    /// What the table's figures are.
    pub caption: String,
    /// The figures.
    pub table: Table,
}

impl Section {
    /// The caption and the table, for a terminal or a Markdown file.
    pub fn text(&self) -> String {
        format!("{}\n\n{}", self.caption, self.table.markdown())
    }
}

/// Where the page called `name` goes, given cargo's `target/tmp`.
pub fn path(target_tmp: &str, name: &str) -> PathBuf {
    Path::new(target_tmp).with_file_name(format!("{name}.html"))
}

/// Writes the page.
pub fn write(path: &Path, sections: &[Section]) -> Result<()> {
    let mut html = format!(
        "<!doctype html>\n<html lang=en><meta charset=utf-8>\n\
         <meta name=viewport content='width=device-width'>\n\
         <title>valid-sudoku benchmark</title>\n<style>{STYLE}</style>\n\
         <h1>valid-sudoku benchmark</h1>\n<p>{}</p>\n",
        escape(&machine::describe())
    );
    for Section { chart, caption, table } in sections {
        let caption = escape(caption).replace('`', "");
        html += &format!("{chart}\n<p>{caption}</p>\n<div>{}</div><br>\n", table.html());
    }
    fs::write(path, html).with_context(|| format!("cannot write {}", path.display()))
}
