//! A line that begins as the board's line above it does, and ends among its first cells.
//! By itself, it has too few of them to be told from text.

use crate::error::{ReadError, count};
use crate::tokens::cells::{all_cells, digits_in, is_measurement, is_rule_mark};
use crate::tokens::decoration::without_bold;
use crate::tokens::lexer::{Kind, sheet_fields, tokens};

/// A line that is cut before this many cells is taken for a title.
const FEWEST_CELLS: usize = 4;

/// A last line that has no line end needs less proof.
pub fn check(whole: &str, line: &str, number: u64, is_last: bool) -> Option<ReadError> {
    let with_blanks = |text: &str| {
        let (delimiter, fields) = sheet_fields(text);
        let fields = fields.iter().map(|&field| if field.is_empty() { "." } else { field });
        Vec::from_iter(fields).join(&delimiter.to_string())
    };
    let [whole, line] = match [",,", ";;", "\t\t"].iter().any(|empty| whole.contains(empty)) {
        true => [whole, line].map(with_blanks),
        false => [without_bold(whole).into(), line.into()],
    };
    let (mut above, mut cells, mut step) = (tokens(&whole), String::new(), 0);
    for token in tokens(&line) {
        let other = above.next().filter(|other| other.kind == token.kind)?;
        if token.kind == Kind::Field {
            let width = other.text.len();
            let counts = is_last || [1, 3, 9, 81].contains(&width) && token.text.len() <= width;
            if std::mem::replace(&mut step, width) != width || !counts || !all_cells(token.text) {
                cells.clear();
            }
            cells += if counts && all_cells(token.text) { token.text } else { "" };
        }
    }
    let is_number = step >= 9
        && (is_measurement(&cells)
            || (1..9).contains(&cells.len()) && digits_in(&cells) == cells.len());
    let is_cut = match is_last {
        true => !cells.bytes().all(is_rule_mark),
        false => cells.len() >= FEWEST_CELLS && digits_in(&cells) > 0 && !is_number,
    };
    let (what, found) = (if is_last { "input" } else { "line" }, count(cells.len() % 81, "cell"));
    let error = ReadError::at(number, format!("the {what} ends after {found}, expected 81"));
    (is_cut && cells.len() % 81 != 0).then_some(error)
}
