//! One table, for the terminal, Markdown or HTML.

use comfy_table::{CellAlignment, presets};

/// Starts a cell that holds the best figure of its column.
pub(crate) const BEST: &str = "★ ";

// What a table takes up in the book, in pixels.
const PAGE_WIDTH: usize = 750;
const LETTER_WIDTH: usize = 9;
const CELL_PADDING: usize = 41;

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

    /// The fewest tables of about equal size that fit the book's page. Each repeats the names.
    pub fn split_to_fit(&self) -> Vec<Self> {
        let figures: Vec<usize> = (1..self.header.len()).collect();
        let split = |parts| -> Vec<Self> {
            let groups = figures.chunks(figures.len().div_ceil(parts));
            groups.map(|columns| self.names_and(columns)).collect()
        };
        (1..=figures.len())
            .map(split)
            .find(|tables| tables.iter().all(|table| table.width() <= PAGE_WIDTH))
            // Then the names themselves are too wide, and it is for the browser to wrap them.
            .unwrap_or_else(|| vec![self.names_and(&figures)])
    }

    fn names_and(&self, columns: &[usize]) -> Self {
        let pick = |row: &Vec<String>| [0].iter().chain(columns).map(|&c| row[c].clone()).collect();
        Self { header: pick(&self.header), rows: self.rows.iter().map(pick).collect() }
    }

    /// The width in the book, if titles may wrap and cells may not.
    fn width(&self) -> usize {
        let column_width = |(column, title): (usize, &String)| {
            let texts = self.rows.iter().map(|row| row[column].as_str()).chain(title.split(' '));
            texts.map(|text| text.chars().count()).max().unwrap_or(0) * LETTER_WIDTH + CELL_PADDING
        };
        self.header.iter().enumerate().map(column_width).sum()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_wide_table_is_split() {
        let mut table = Table::new(["name", "a", "b", "c", "d", "e", "f", "g", "h"]);
        assert_eq!(table.split_to_fit().len(), 1);

        table.rows.push((0..9).map(|column| format!("{column},000 ±1%")).collect());
        let parts = table.split_to_fit();
        let headers: Vec<_> = parts.iter().map(|part| part.header.join(" ")).collect();
        assert_eq!(headers, ["name a b c d", "name e f g h"]);
        assert_eq!(parts[1].rows[0][..2], ["0,000 ±1%", "5,000 ±1%"]);
    }
}
