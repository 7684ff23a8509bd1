//! A self-contained HTML page of results.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::report::table::{Table, escape};

const STYLE: &str = include_str!("page.css");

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
        let caption = prose(&self.caption).replace("\n- ", "<br>• ");
        format!("{chart}\n<p>{caption}</p>\n{}<br>\n", self.table.html())
    }
}

/// Text as HTML, with what stands in Markdown's backticks as code.
pub(crate) fn prose(text: &str) -> String {
    let pieces = text.split('`').map(escape).enumerate();
    pieces
        .map(|(at, piece)| if at % 2 == 1 { format!("<code>{piece}</code>") } else { piece })
        .collect()
}

/// Writes a page with `body` under its heading and the description of the `machine`.
pub fn write(path: &Path, machine: &str, body: &str) -> Result<()> {
    let html = format!(
        "<!doctype html>\n<html lang=en><meta charset=utf-8>\n\
         <meta name=viewport content='width=device-width'>\n\
         <title>valid-sudoku benchmark</title>\n<style>{STYLE}</style>\n\
         <h1>valid-sudoku benchmark</h1>\n<p>{}</p>\n{body}",
        escape(machine)
    );
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(path, html))
        .with_context(|| format!("cannot write {}", path.display()))
}
