//! Lines that name the columns below them. They are text, however many digits the names have.

use std::collections::HashSet;

use crate::tokens::cells::{BAND, NEARLY_A_BOARD};
use crate::tokens::lexer::{fields, sheet_fields, unquote};

/// What people and programs call a column that numbers the rows.
const INDEX_NAMES: [&str; 7] = ["", "id", "index", "row", "no", "#", "unnamed: 0"];
/// Beside a board's columns there may be an id, a rating and the like.
const MOST_OTHER_COLUMNS: usize = 8;

pub fn is_index_name(field: &str) -> bool {
    INDEX_NAMES.iter().any(|name| unquote(field).eq_ignore_ascii_case(name))
}

/// `c0,c1,…` or `V1 V2 …`. Cells repeat each other, and these names never do.
pub fn names_a_boards_columns(line: &str) -> bool {
    if line.len() < 2 * NEARLY_A_BOARD {
        return false;
    }
    let (mut names, mut others) = (HashSet::new(), 0);
    for field in fields(line) {
        let is_name = field.starts_with(char::is_alphabetic)
            && field.ends_with(|char: char| char.is_ascii_digit());
        others += usize::from(!(is_name && names.insert(field)));
        if others > MOST_OTHER_COLUMNS || field.len() >= BAND {
            return false;
        }
    }
    names.len() >= NEARLY_A_BOARD
}

/// `id,a,b,c,d,e,f,g,h`. The rows below it have nine fields, and only eight cells.
pub fn names_an_index_and_eight_columns(line: &str) -> bool {
    let names = match line.trim().strip_prefix('|').and_then(|table| table.strip_suffix('|')) {
        Some(table) => table.split('|').map(unquote).collect(),
        None if line.contains([',', ';', '\t']) => sheet_fields(line).1,
        None => line.split_whitespace().collect(),
    };
    // In prose, words are longer than the names of columns.
    let is_short = |name: &&str| {
        (1..=2).contains(&name.len()) || name.ends_with(|char: char| char.is_ascii_digit())
    };
    matches!(&names[..], [first, rest @ ..] if rest.len() == 8 && is_index_name(first) && rest.iter().all(is_short))
}
