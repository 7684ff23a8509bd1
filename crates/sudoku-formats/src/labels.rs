//! From nine rows to a board: which of their fields are cells, and which are labels.

use sudoku_board::Board;

use crate::ReadError;
use crate::error::{count, quote};
use crate::grid::Placed;
use crate::row::{Row, Style};
use crate::symbols::{self, EMPTY, is_blank_mark, is_cell_or_empty};

const COUNTING: [&[u8]; 4] = [b"012345678", b"123456789", b"ABCDEFGHI", b"abcdefghi"];

/// Whether the row counts 0 to 8 or 1 to 9.
pub fn is_header(row: &Row) -> bool {
    row.style != Style::Array && counts(row)
}

pub fn counts(row: &Row) -> bool {
    COUNTING.contains(&row.symbols.trim_ascii())
}

/// Whether the row could be a title made of digits, such as a date or an id.
pub fn may_be_title(row: &Row) -> bool {
    // Under the numbers of eight columns, nine fields are a row number and eight cells.
    let short_header = COUNTING.iter().any(|numbers| numbers[..8] == *row.symbols.trim_ascii());
    row.style != Style::Array && !row.is_sound() && !short_header
}

/// The board of nine rows, with the line of the first.
pub fn board(rows: &[&Placed], under_header: bool) -> Result<(u64, Board), ReadError> {
    let (skip, width) = columns(rows, under_header)?;
    let mut cells = Vec::with_capacity(81);
    for (number, Placed { line, row, .. }) in (1..).zip(rows) {
        let found = row.symbols.len();
        if found != width && !(skip == 0 && last_comma_is_optional(row, rows)) {
            let cause = format!(
                "row {number} has {}, expected 9",
                count(found - (width - 9).min(found), "cell")
            );
            return Err(ReadError::at(*line, cause));
        }
        let (label, own) = (&row.symbols[..skip], &row.symbols[skip..skip + 9]);
        if let Some(column) = own.iter().position(|&symbol| !is_cell_or_empty(symbol)) {
            let field = &row.bad_fields[label.iter().filter(|&&s| !is_cell_or_empty(s)).count()];
            let marks = field.len() > 2 && field.bytes().all(|byte| byte.is_ascii_digit());
            let hint = if marks { " (pencil marks are not supported)" } else { "" };
            let cause = format!(
                "r{number}c{} is {}, not a digit from 1 to 9 or a blank{hint}",
                column + 1,
                quote(field)
            );
            return Err(ReadError::at(*line, cause));
        }
        cells.extend(own);
    }
    check_drawn_blanks(rows)?;
    Ok((rows[0].line, symbols::board(&cells)))
}

/// How many fields come before a row's cells, and how many it has in all.
fn columns(rows: &[&Placed], under_header: bool) -> Result<(usize, usize), ReadError> {
    // One ragged row is then blamed by itself, and not the eight around it.
    let width = (10..NARROW)
        .find(|&w| rows.iter().filter(|placed| placed.row.symbols.len() == w).count() > 4);
    let Some(width) = width.filter(|_| rows[0].row.style != Style::Array) else {
        return Ok((0, 9));
    };
    let column = |at: usize| {
        rows.iter().filter_map(|placed| placed.row.symbols.get(at).copied()).collect::<Vec<_>>()
    };
    let is_empty = |at: usize| column(at).iter().all(|&symbol| symbol == EMPTY);
    let is_labels = |at: usize| COUNTING.contains(&&column(at)[..]);

    let fits = |&skip: &usize| {
        (0..skip).all(|at| is_empty(at) || at + 1 == skip && is_labels(at))
            && (skip + 9..width).all(is_empty)
    };
    let is_drawn = matches!(rows[0].row.style, Style::Drawn { .. });
    let skips: Vec<usize> = (0..=width - 9).filter(fits).collect();
    match skips[..] {
        [] => Ok((0, 9)),
        [skip] => Ok((skip, width)),
        // pandas writes row numbers along with its header. They start at 0, which no
        // sheet with empty blanks would hold. And in a drawing, they stand outside the frame.
        [0, 1] if is_labels(0) && (under_header || is_drawn || !column(0).starts_with(b"1")) => {
            Ok((1, width))
        }
        _ => Err(ReadError::at(
            rows[0].line,
            format!("these rows have {width} fields, and it is ambiguous which nine are the cells"),
        )),
    }
}

/// Room for a label and a few empty columns.
const NARROW: usize = 14;

/// A last comma is no blank where all other blanks are written out.
fn last_comma_is_optional(row: &Row, rows: &[&Placed]) -> bool {
    let writes_blanks =
        || rows.iter().all(|placed| !placed.row.symbols.iter().take(9).any(|&s| s == EMPTY));
    matches!(row.symbols.get(9..), Some([] | [EMPTY])) && writes_blanks()
}

/// A space is a blank only if it can't be a cell that went missing.
fn check_drawn_blanks(rows: &[&Placed]) -> Result<(), ReadError> {
    let drawn = |placed: &Placed| match placed.row.style {
        Style::Drawn { first_bar, ends_early } => Some((first_bar, ends_early)),
        _ => None,
    };
    let spaced: Vec<_> =
        rows.iter().filter(|p| drawn(p).is_some() && p.row.symbols.contains(&EMPTY)).collect();
    let Some(first) = spaced.first() else { return Ok(()) };

    let marks = rows.iter().any(|placed| placed.row.symbols.iter().any(|&s| is_blank_mark(s)));
    let aligned = rows.iter().all(|placed| drawn(placed).map(|d| d.0) == drawn(first).map(|d| d.0));
    let only_a_short_end = spaced.len() == 1 && drawn(first).is_some_and(|d| d.1);
    if marks || !aligned || only_a_short_end {
        return Err(ReadError::at(
            first.line,
            "this row has fewer than 9 cells, and it is ambiguous whether its spaces are blanks",
        ));
    }
    Ok(())
}
