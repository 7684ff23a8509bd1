//! One table, for the terminal, Markdown or HTML.

use comfy_table::{CellAlignment, presets};

/// Cells of text. The first column holds names, and the others figures.
pub struct Table {
    /// The column titles.
    pub header: Vec<String>,
    /// The rows below them.
    pub rows: Vec<Vec<String>>,
}

impl Table {
    /// A table with these column titles and no rows yet.
    pub fn new<T: ToString>(header: impl IntoIterator<Item = T>) -> Self {
        Self {
            header: header.into_iter().map(|title| title.to_string()).collect(),
            rows: Vec::new(),
        }
    }

    /// Aligned Markdown, which reads well in a terminal too.
    pub fn markdown(&self) -> String {
        let mut table = comfy_table::Table::new();
        table.load_preset(presets::ASCII_MARKDOWN).set_header(&self.header).add_rows(&self.rows);
        table.column_iter_mut().skip(1).for_each(|c| c.set_cell_alignment(CellAlignment::Right));
        let mut lines: Vec<String> = table.lines().collect();
        // Markdown takes its alignment from colons in the rule under the header.
        if let Some(rule) = lines.get_mut(1) {
            *rule = rule.replace("-|", ":|").replacen(":|", "-|", 1);
        }
        lines.join("\n")
    }

    /// A `<table>` element.
    pub fn html(&self) -> String {
        let rows = self.rows.iter().map(|cells| cells.iter().map(|cell| escape(cell)).collect());
        Self { header: self.header.clone(), rows: rows.collect() }.html_of_markup()
    }

    /// The same, for rows that are HTML already.
    pub(crate) fn html_of_markup(&self) -> String {
        let titles: Vec<String> = self.header.iter().map(|title| escape(title)).collect();
        let head: String = titles.iter().map(|title| format!("<th>{title}</th>")).collect();
        // A narrow page has no room for the header, and shows each cell's title above it.
        let cell = |(title, cell)| format!("<td data-title=\"{title}\">{cell}</td>");
        let row = |cells| {
            format!("<tr>{}</tr>\n", titles.iter().zip(cells).map(cell).collect::<String>())
        };
        let body: String = self.rows.iter().map(row).collect();
        format!("<table>\n<thead><tr>{head}</tr></thead>\n{body}</table>")
    }
}

pub(crate) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
