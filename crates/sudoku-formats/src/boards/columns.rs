//! From nine rows to a board: which of their fields are cells, and which are labels.

use sudoku_board::Board;

use super::placed_row::Placed;
use crate::error::{ReadError, count, no_cell, odd_blank, quote};
use crate::pieces::row::{Row, Style};
use crate::tokens::cells::{self, BAD, EMPTY, is_blank_mark};
use crate::tokens::decoration::count_up;

/// Room for a label and a few empty columns.
const WIDEST: usize = 13;
/// More than half of a board's rows.
const MOST_ROWS: usize = 5;

pub fn board(rows: [&Placed; 9], under_header: bool) -> Result<Board, ReadError> {
    check_labels(rows)?;
    let (skip, width) = find_cells(rows, under_header)?;
    let mut cells = Vec::with_capacity(81);
    for (number, Placed { line, row, .. }) in (1..).zip(rows) {
        let refuse = |cause| Err(ReadError::at(*line, cause));
        if let Some(flaw) = row.flaw {
            return refuse(format!("row {number} {flaw}"));
        }
        // A label is no cell, even where the row would have nine with it.
        let uncounted_label = usize::from(row.starts_with_label && skip == 0);
        if uncounted_label > 0
            || row.width() != width && !last_comma_is_optional(row, rows, skip + 9)
        {
            let found = count(row.width().saturating_sub(width - 9 + uncounted_label), "cell");
            return refuse(format!("row {number} has {found}, expected 9"));
        }
        let own = &row.symbols[skip..skip + 9];
        if let Some(column) = own.iter().position(|&symbol| symbol == BAD) {
            let field = row.fields().nth(skip + column).unwrap_or_default();
            return refuse(no_cell(format!("r{number}c{}", column + 1), field));
        }
        cells.extend(own);
    }
    check_arrays(rows)?;
    check_borders(rows)?;
    check_first_column(rows, skip, &cells)?;
    check_empty_fields(rows, &cells)?;
    check_drawn_blanks(rows)?;
    Ok(cells::board(&cells))
}

/// All rows are arrays, or none. They may share a line as they would in a list, with commas between them.
fn check_arrays(rows: [&Placed; 9]) -> Result<(), ReadError> {
    let is_array = |placed: &Placed| placed.row.style == Style::Array;
    if let Some(odd) = rows.iter().find(|placed| is_array(placed) != is_array(rows[0])) {
        return Err(ReadError::at(
            odd.line,
            "this row is not written as the one above it is: only one is an array",
        ));
    }
    let is_on_one_line = rows[0].line == rows[8].line;
    match rows.iter().find(|placed| placed.row.is_beside_another) {
        Some(placed) if !is_on_one_line => Err(side_by_side(placed.line)),
        _ => Ok(()),
    }
}

/// A row that has lost a border with the cell beside it still has nine fields, if it ends in a bar.
fn check_borders(rows: [&Placed; 9]) -> Result<(), ReadError> {
    let is_framed = rows.iter().filter(|placed| placed.row.has_borders).count() >= MOST_ROWS;
    let is_short = |Placed { row, .. }: &&Placed| {
        let ends_in_a_bar = row.symbols.starts_with(&[EMPTY]) || row.symbols.ends_with(&[EMPTY]);
        !row.has_borders && row.width() == 9 && ends_in_a_bar
    };
    match rows.iter().position(is_short).filter(|_| is_framed) {
        Some(at) => {
            let cause = format!("row {} has lost a border, and perhaps a cell with it", at + 1);
            Err(ReadError::at(rows[at].line, cause))
        }
        None => Ok(()),
    }
}

pub fn side_by_side(line: u64) -> ReadError {
    ReadError::at(line, "these arrays may be boards side by side: put one board below the other")
}

/// Nine fields are eight cells if the first of them numbers the rows.
fn check_first_column(rows: [&Placed; 9], skip: usize, cells: &[u8]) -> Result<(), ReadError> {
    let counts_from_0 = cells.iter().step_by(9).copied().eq(b'0'..=b'8');
    // A 0 is no blank where all other blanks are written in another way.
    let has_other_blanks = cells[1..].iter().any(|&cell| cell == EMPTY || is_blank_mark(cell))
        && !cells[1..].contains(&b'0');
    if skip == 0 && (rows[0].row.is_under_index_header || counts_from_0 && has_other_blanks) {
        let cause = "the first column numbers the rows, which leaves each with 8 cells, expected 9";
        return Err(ReadError::at(rows[0].line, cause));
    }
    Ok(())
}

/// An empty field is a blank only in a sheet that has no other way to write one.
fn check_empty_fields(rows: [&Placed; 9], cells: &[u8]) -> Result<(), ReadError> {
    let Some(at) = cells::odd_blank(cells) else { return Ok(()) };
    let (Placed { line, row, .. }, number) = (rows[at / 9], at / 9 + 1);
    if matches!(row.style, Style::Drawn { .. }) {
        return Ok(());
    }
    let is_whole_row = cells[at / 9 * 9..][..9] == [EMPTY; 9];
    let place =
        if is_whole_row { format!("row {number}") } else { format!("r{number}c{}", at % 9 + 1) };
    Err(ReadError::at(*line, odd_blank(place, cells[at])))
}

/// Labels count up, or else are all alike: no row is commented out, lost or moved.
fn check_labels(rows: [&Placed; 9]) -> Result<(), ReadError> {
    let labels = rows.map(|placed| &*placed.row.label);
    // Comparing empty strings is slow where `memcmp` uses AVX-512.
    if labels.iter().all(|label| label.is_empty()) {
        return Ok(());
    }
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
    let width = (10..=WIDEST)
        .find(|&w| rows.iter().filter(|placed| placed.row.width() == w).count() >= MOST_ROWS);
    let Some(width) = width.filter(|_| rows[0].row.style != Style::Array) else {
        return Ok((0, 9));
    };
    let column = |at: usize| rows.map(|placed| placed.row.fields().nth(at).unwrap_or(" "));
    let is_unused = |at: usize| column(at) == [" "; 9];
    let is_bullets = |at: usize| ["-", "*", "+"].iter().any(|&bullet| column(at) == [bullet; 9]);
    let is_labels = |at: usize| count_up(column(at)) || is_bullets(at);
    let fits = |&skip: &usize| {
        (0..skip).all(|at| is_unused(at) || is_labels(at)) && (skip + 9..width).all(is_unused)
    };
    // Most of a column that numbers its rows is still in its place, whatever has become of it.
    let in_place = (1..=9).zip(column(0)).filter(|(n, label)| label.ends_with(&n.to_string()));
    let is_drawn = matches!(rows[0].row.style, Style::Drawn { .. });
    match (0..=width - 9).filter(fits).collect::<Vec<_>>()[..] {
        [] if in_place.count() >= MOST_ROWS && width == 10 => {
            Err(uncounted(rows[0].line, column(0)))
        }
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
