//! Reads the tables of `docs/results.md`.

/// The text between the markers of the section called `name`.
pub fn section<'a>(results: &'a str, name: &str) -> &'a str {
    let after = results.split_once(&format!("<!-- results:{name} -->")).expect(name).1;
    after.split_once("<!-- /results -->").expect(name).0
}

/// The CPU that a section names at its foot.
pub fn cpu(section: &str) -> &str {
    let (_, rest) = section.split_once("CPU: ").expect("every section names its CPU");
    rest.split(" · ").next().unwrap_or_default()
}

/// A figure, and the least and the most that it allows.
#[derive(Clone, Copy)]
pub struct Figure {
    pub value: f64,
    pub least: f64,
    pub most: f64,
}

/// The cells after `name` in its row. One such as `★ 1,200 ±5%` is a figure, and `-` is none.
pub fn row(table: &str, name: &str) -> Vec<Option<Figure>> {
    let number = |text: &str| {
        text.replace(|letter: char| !letter.is_ascii_digit() && letter != '.', "")
            .parse::<f64>()
            .ok()
    };
    let figure = |cell: &str| {
        let (value, percent) = cell.split_once('±')?;
        let (value, factor) = (number(value)?, 1.0 + number(percent)? / 100.0);
        Some(Figure { value, least: value / factor, most: value * factor })
    };
    cells(table, name).map(figure).collect()
}

/// The same cells, as text.
pub fn cells<'a>(table: &'a str, name: &str) -> impl Iterator<Item = &'a str> {
    let line =
        table.lines().find(|line| line.split('|').nth(1).is_some_and(|first| first.trim() == name));
    line.unwrap_or_else(|| panic!("the results have no row `{name}`"))
        .split_terminator('|')
        .skip(2)
        .map(str::trim)
}
