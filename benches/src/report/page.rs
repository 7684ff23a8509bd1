//! A self-contained HTML page of results.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::measure::machine;
use crate::report::table::{Table, escape};

const STYLE: &str = "
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
body { max-width: 76rem; margin: 2rem auto; padding: 0 1rem }
svg { max-width: 100%; height: auto; border-radius: 8px }
div { overflow-x: auto }
table { border-spacing: 0; font-variant-numeric: tabular-nums; white-space: nowrap }
th, td { padding: .3rem .7rem; border-bottom: 1px solid #8886; text-align: right }
th:first-child, td:first-child { text-align: left; position: sticky; left: 0; background: Canvas;
  box-shadow: inset -1px 0 #8886 }
.best { font-weight: bold; background: #2a52 }
.warning { border-left: 4px solid #d53e00; padding-left: .7rem; font-weight: bold }
.charts { display: grid; gap: 0 2rem; grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr)) }
";

/// One finding: a chart, how to read the table, and the table.
pub struct Section {
    /// The chart, as SVG.
    pub chart: Option<String>,
    /// What the table's figures are.
    pub caption: String,
    /// The figures.
    pub table: Table,
}

impl Section {
    /// The caption and the table, for a terminal.
    pub fn text(&self) -> String {
        format!("{}\n\n{}", self.caption, self.table.markdown())
    }

    /// The whole section, for a page.
    pub fn html(&self) -> String {
        let chart = self.chart.as_deref().unwrap_or_default();
        format!("{chart}\n{}<br>\n", captioned(&self.caption, &self.table))
    }
}

/// Where the page called `name` goes, given cargo's `target/tmp`.
pub fn path(target_tmp: &str, name: &str) -> PathBuf {
    Path::new(target_tmp).with_file_name(format!("{name}.html"))
}

/// A caption and its table, which scrolls sideways if it must.
pub(crate) fn captioned(caption: &str, table: &Table) -> String {
    format!("<p>{}</p>\n<div>{}</div>\n", prose(caption), table.html())
}

/// Text as HTML, without Markdown's backticks.
pub(crate) fn prose(text: &str) -> String {
    escape(text).replace('`', "")
}

/// Writes a page with `body` under its heading.
pub fn write(path: &Path, body: &str) -> Result<()> {
    let html = format!(
        "<!doctype html>\n<html lang=en><meta charset=utf-8>\n\
         <meta name=viewport content='width=device-width'>\n\
         <title>valid-sudoku benchmark</title>\n<style>{STYLE}</style>\n\
         <h1>valid-sudoku benchmark</h1>\n<p>{}</p>\n{body}",
        escape(&machine::describe())
    );
    fs::write(path, html).with_context(|| format!("cannot write {}", path.display()))
}
