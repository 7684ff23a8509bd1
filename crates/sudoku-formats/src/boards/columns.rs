//! From nine rows to a board: which of their fields are cells, and which are labels.

use sudoku_board::Board;

use super::placed_row::Placed;
use crate::error::{ReadError, count, no_cell, quote};
use crate::pieces::row::{Row, Style};
use crate::tokens::cells::{self, BAD, EMPTY, digits_in, is_blank_mark};
use crate::tokens::decoration::count_up;

/// Room for a label and a few empty columns.
const WIDEST: usize = 13;

pub fn board(rows: [&Placed; 9], under_header: bool) -> Result<Board, ReadError> {
    check_labels(rows)?;
    let (skip, width) = find_cells(rows, under_header)?;
    let mut cells = Vec::with_capacity(81);
    for (number, Placed { line, row, .. }) in (1..).zip(rows) {
        let refuse = |cause| Err(ReadError::at(*line, cause));
        if let Some(flaw) = row.flaw {
            return refuse(format!("row {number} {flaw}"));
        }
        if row.width() != width && !last_comma_is_optional(row, rows, skip + 9) {
            let found = count(row.width().saturating_sub(width - 9), "cell");
            return refuse(format!("row {number} has {found}, expected 9"));
        }
        let own = &row.symbols[skip..skip + 9];
        if let Some(column) = own.iter().position(|&symbol| symbol == BAD) {
            let field = row.fields().nth(skip + column).unwrap_or_default();
            let marks = field.len() > 2 && digits_in(field) == field.len();
            let hint = if marks { " (pencil marks are not supported)" } else { "" };
            return refuse(no_cell(format!("r{number}c{}", column + 1), field) + hint);
        }
        cells.extend(own);
    }
    check_drawn_blanks(rows)?;
    Ok(cells::board(&cells))
}

/// Labels count up, or else are all alike: no row is commented out, lost or moved.
fn check_labels(rows: [&Placed; 9]) -> Result<(), ReadError> {
    let labels = rows.map(|placed| &*placed.row.label);
    let is_numbered = labels[0].ends_with(char::is_alphanumeric) && rows[0].line != rows[8].line;
    if labels == [labels[0]; 9] && !is_numbered || count_up(labels) {
        return Ok(());
    }
    Err(match labels.iter().position(|label| label.starts_with('/')) {
        Some(at) => ReadError::at(rows[at].line, format!("row {} is commented out", at + 1)),
        None => uncounted(rows[0].line, labels),
    })
}

fn uncounted(line: u64, labels: [&str; 9]) -> ReadError {
    let labels = labels.map(quote).join(", ");
    ReadError::at(line, format!("the rows' labels do not count up through one board: {labels}"))
}

/// How many fields come before a row's cells, and how many it has in all.
fn find_cells(rows: [&Placed; 9], under_header: bool) -> Result<(usize, usize), ReadError> {
    // One ragged row is then blamed by itself, and not the eight around it.
    let width =
        (10..=WIDEST).find(|&w| rows.iter().filter(|placed| placed.row.width() == w).count() > 4);
    let Some(width) = width.filter(|_| rows[0].row.style != Style::Array) else {
        return Ok((0, 9));
    };
    let column = |at: usize| rows.map(|placed| placed.row.fields().nth(at).unwrap_or(" "));
    let is_empty = |at: usize| column(at) == [" "; 9];
    let is_bullets = |at: usize| ["-", "*", "+"].iter().any(|&bullet| column(at) == [bullet; 9]);
    let is_labels = |at: usize| count_up(column(at)) || is_bullets(at);
    let fits = |&skip: &usize| {
        (0..skip).all(|at| is_empty(at) || is_labels(at)) && (skip + 9..width).all(is_empty)
    };
    // Most of a column that numbers its rows is still in its place, whatever has become of it.
    let in_place = (1..=9).zip(column(0)).filter(|(n, label)| label.ends_with(&n.to_string()));
    let is_drawn = matches!(rows[0].row.style, Style::Drawn { .. });
    match (0..=width - 9).filter(fits).collect::<Vec<_>>()[..] {
        [] if in_place.count() > 4 && width == 10 => Err(uncounted(rows[0].line, column(0))),
        [] => Ok((0, 9)),
        [skip] => Ok((skip, width)),
        // pandas writes row numbers along with its header. They start at 0, which no
        // sheet with empty blanks would hold. And in a drawing, they stand outside the frame.
        [0, 1] if is_labels(0) && (under_header || is_drawn || column(0)[0] != "1") => {
            Ok((1, width))
        }
        _ => {
            let cause = format!(
                "these rows have {width} fields, and it is ambiguous which nine are the cells"
            );
            Err(ReadError::at(rows[0].line, cause))
        }
    }
}

/// A last comma is no blank where all other blanks are written out.
fn last_comma_is_optional(row: &Row, rows: [&Placed; 9], end: usize) -> bool {
    let writes_blanks =
        rows.iter().all(|placed| !placed.row.symbols.iter().take(end).any(|&s| s == EMPTY));
    matches!(row.symbols.get(end..), Some([] | [EMPTY])) && writes_blanks
}

/// A space is a blank only if it can't be a cell that went missing.
fn check_drawn_blanks(rows: [&Placed; 9]) -> Result<(), ReadError> {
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
        let cause =
            "this row has fewer than 9 cells, and it is ambiguous whether its spaces are blanks";
        return Err(ReadError::at(first.line, cause));
    }
    Ok(())
}
