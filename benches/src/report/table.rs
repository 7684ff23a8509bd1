//! One table, for the terminal, Markdown or HTML.

use comfy_table::{CellAlignment, presets};

/// Starts a cell that holds the best figure of its column.
pub(crate) const BEST: &str = "★ ";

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
        let row = |cells: &[String], tag: &str| {
            let cells = cells.iter().map(|cell| {
                let class = if cell.starts_with(BEST) { " class=best" } else { "" };
                format!("<{tag}{class}>{}</{tag}>", escape(cell))
            });
            format!("<tr>{}</tr>\n", cells.collect::<String>())
        };
        let body: String = self.rows.iter().map(|cells| row(cells, "td")).collect();
        format!("<table>\n{}{body}</table>", row(&self.header, "th"))
    }
}

pub(crate) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}
