//! Rows that are part of no board: whether that matters, and what to say of them.

use super::placed_row::{Gap, Placed};
use crate::error::{ReadError, count, no_cell, not_81, other_size};
use crate::pieces::row::{Row, WIDEST_NEAR_MISS};
use crate::tokens::cells::{EMPTY, LARGER_SIDES, MOST_OF_NINE};

/// With more characters, a row holds more than half of a board.
const LONGEST_TITLE: usize = 45;

/// What has been seen round the rows, and may explain them.
#[derive(Default)]
pub struct Context {
    /// The line and width of the last few cells that were too few for a row.
    pub short_row: Option<(u64, usize)>,
    /// The first line of rows that were read as boards before their end was seen.
    pub unconfirmed_since: Option<u64>,
    /// The last line and the number of the rows that were explained last.
    reported: Option<(u64, usize)>,
}

impl Context {
    /// Why these rows are no board.
    pub fn explain(&mut self, rows: &[&Placed]) -> ReadError {
        if let Some(error) = self.stray_gap(rows) {
            return error;
        }
        let (first, last, length) = (rows[0].line, rows[rows.len() - 1].line, rows.len());
        let (row, width) = (&rows[0].row, rows[0].row.width());
        let span = if first == last { String::new() } else { format!(" up to line {last}") };
        let doubt = if length >= 9 || rows.iter().any(|p| p.row.written() == 0) {
            ": it is ambiguous which of them make a board"
        } else {
            ""
        };
        let beside = |&(line, _): &(u64, usize)| (first - 1..=last + 1).contains(&line);
        if let Some((line, width)) = self.short_row.filter(beside).filter(|_| length == 8) {
            let cause = match width {
                9 => "this row is not written as the eight beside it are".into(),
                _ => format!("this row has {}, expected 9", count(width, "cell")),
            };
            return ReadError::at(line, cause);
        }
        let cause = match (self.unconfirmed_since, length) {
            (Some(since), _) => format!(
                "the rows from line {since} to {last} don't divide into nines, so the boards read from them may be shifted"
            ),
            (_, 1) if width > WIDEST_NEAR_MISS => not_81(width),
            (_, 1) if !row.bad_fields.is_empty() => {
                no_cell("a field of this row", &row.bad_fields[0])
            }
            _ if LARGER_SIDES.contains(&width) && length >= width => {
                format!("this is {}", other_size(width))
            }
            (_, 9) if row.counts_from().is_some() => {
                return header_or_row(first);
            }
            (_, 9) => format!(
                "it is ambiguous whether the 9 rows{span} are one board: their gaps are uneven, or one is a header"
            ),
            _ => {
                let cause = format!("found {}{span}, expected 9{doubt}", count(length, "row"));
                let lost = if length < 9 { usize::from(length >= 3) } else { (length + 4) / 9 };
                return ReadError::at(first, cause).losing(lost);
            }
        };
        ReadError::at(first, cause)
    }

    /// The one gap that breaks up nine rows within a band. Those above it may be reported already.
    fn stray_gap(&mut self, rows: &[&Placed]) -> Option<ReadError> {
        let before = self.reported.replace((rows[rows.len() - 1].line, rows.len()));
        if rows[0].row.counts_from().is_some() {
            return None;
        }
        let at = |line_above: u64, rows_above: usize, gap: Gap| {
            let cause = format!(
                "{} parts row {rows_above} of a board from row {}: take it out, or put one between all rows",
                gap.name(),
                rows_above + 1
            );
            ReadError::at(line_above + 1, cause)
        };
        if let Some((line, above)) = before.filter(|(_, above)| above + rows.len() == 9) {
            let is_right_below = rows[0].line == line + 2 && rows[0].gap != Gap::NONE;
            return is_right_below.then(|| at(line, above, rows[0].gap).losing(0));
        }
        let mut within_bands =
            (1..rows.len()).filter(|&row| row % 3 != 0 && rows[row].gap != Gap::NONE);
        let (row, None) = (within_bands.next()?, within_bands.next()) else { return None };
        (rows.len() == 9).then(|| at(rows[row - 1].line, row, rows[row].gap))
    }
}

pub fn header_or_row(line: u64) -> ReadError {
    ReadError::at(line, "this row counts up as a header does, which leaves 8 rows, expected 9")
}

/// A few rows by themselves that are no part of a board: dates, ids and column numbers.
pub fn is_harmless(rows: &[&Placed]) -> bool {
    let is_other_data =
        |placed: &&&Placed| placed.row.may_be_other_data && rows.len() < MOST_OF_NINE;
    let rows = Vec::from_iter(rows.iter().filter(|placed| !is_other_data(placed)));
    let is_less_than_a_band = rows.len() < 3;
    let is_title = |row: &Row| row.written() == 1 && row.symbols[0] != EMPTY && is_less_than_a_band;
    let is_label = |row: &Row| row.written() == 0 || is_title(row) || row.counts_from().is_some();
    let is_text = |row: &Row| {
        !row.is_sound()
            && (row.width() <= WIDEST_NEAR_MISS || !row.bad_fields.is_empty())
            && row.characters() < LONGEST_TITLE
    };
    rows.iter().all(|placed| {
        rows.len() < MOST_OF_NINE && is_label(&placed.row)
            || is_less_than_a_band && is_text(&placed.row)
    })
}
