//! Arrays, in JSON or in any programming language.
//!
//! Only the innermost brackets hold cells: nine are a row, and 81 a board. Outer
//! brackets just say where a board ends. So no grammar is needed, and what stands
//! around the arrays (keys, `board =`, `new int[][]`) is text like any other.

use std::cell::LazyCell;
use std::mem;
use std::ops::Range;

use super::line::Line;
use super::list::List;
use super::row::{Row, Style};
use super::{Piece, runs};
use crate::error::ReadError;
use crate::tokens::cells::MOST_OF_NINE;
use crate::tokens::decoration::split_marker;
use crate::tokens::lexer::{Kind, fields, kind};

#[derive(Default)]
pub struct Arrays {
    /// The innermost brackets, while they are open and may hold cells.
    list: Option<List>,
    /// How many rows the brackets around it have held, while they are open.
    rows_in_grid: Option<usize>,
    last_bracket_opened: bool,
}

impl Arrays {
    pub fn is_idle(&self) -> bool {
        self.list.is_none()
    }

    /// Whether brackets are open that hold some of a board's cells, and not yet all.
    pub fn is_within_a_board(&self) -> bool {
        let has_begun_a_row = self.list.as_ref().is_some_and(|list| list.row.good_cells() > 0);
        matches!(self.rows_in_grid, Some(1..9)) || has_begun_a_row
    }

    /// Takes a line that has only plain cells, if a list is open for them.
    pub fn takes_cells(&mut self, number: u64, line: &[u8]) -> bool {
        let Some(list) = &mut self.list else { return false };
        let line = line.trim_ascii_start();
        let is_taken =
            !matches!(line, [] | [b',', ..]) && list.extend_with_plain_cells(number, line);
        list.has_claimed_lines |= is_taken;
        is_taken
    }

    /// Called for a line that can't be part of an array.
    pub fn leave_grid(&mut self) {
        self.rows_in_grid.take_if(|rows| *rows > 0);
    }

    fn holds_most_of_a_row(&self) -> bool {
        self.list
            .as_ref()
            .is_some_and(|list| list.row.good_cells() >= MOST_OF_NINE || list.has_packed_rows())
    }

    /// Reads what stands between the brackets of a line: as a list, or else as runs.
    pub fn read(&mut self, line: &mut Line) {
        let text = line.text;
        let has_words = LazyCell::new(|| text.contains(char::is_alphabetic));
        let has_stars = text.contains('*');
        let (mut start, mut after_a_row) = (0, false);
        while let Some(rest) = text.as_bytes().get(start..) {
            let length =
                rest.iter().position(|&byte| matches!(kind(byte), Kind::Open | Kind::Close));
            let (end, bracket) = length.map_or((text.len(), b'\n'), |at| (start + at, rest[at]));
            let span = mem::replace(&mut start, end + 1)..end;
            let part = &text[span.clone()];
            if has_stars {
                follow_block_comments(line, part);
            }
            let fields_before = self.list.as_ref().map(|list| list.row.width());
            let is_in_the_list =
                self.list.as_mut().is_some_and(|list| list.extend(line, span.clone()));
            if !is_in_the_list {
                self.abandon(line, span.start..span.start);
            }
            if !is_in_the_list && part.bytes().any(|byte| kind(byte) == Kind::Field) {
                let may_end_a_row = kind(bracket) == Kind::Close && (after_a_row || !*has_words);
                if may_end_a_row && let Some(row) = without_opening_bracket(part) {
                    line.found(span, Piece::Row(row));
                    continue;
                }
                runs::read(line, span.clone());
            }
            self.count_rows_from(kind(bracket));
            match kind(bracket) {
                Kind::Open => {
                    let is_call = bracket == b'(' && *has_words;
                    let is_beside_another = after_a_row && !part.contains(',');
                    self.open(line, span, List::opened_on(line.number, is_call, is_beside_another));
                }
                Kind::Close if self.list.is_some() => after_a_row = self.close_list(line, span),
                // Prose between two bands may well have words in parentheses, and `1)` numbers a row.
                Kind::Close if bracket == b')' && (*has_words || is_numbered(text)) => {}
                Kind::Close => line.emit(line.number, Piece::Break),
                _ => {
                    let has_grown = |list: &&mut List| Some(list.row.width()) != fields_before;
                    if let Some(list) = self.list.as_mut().filter(has_grown) {
                        list.has_claimed_lines = true;
                        line.claim(span);
                    }
                }
            }
        }
    }

    /// Two brackets that open begin a grid, and two that close end it.
    fn count_rows_from(&mut self, bracket: Kind) {
        match (self.last_bracket_opened, bracket) {
            (true, Kind::Open) => self.rows_in_grid = Some(0),
            (false, Kind::Close) => self.rows_in_grid = None,
            (_, Kind::Open | Kind::Close) => self.last_bracket_opened = bracket == Kind::Open,
            _ => {}
        }
    }

    /// If brackets are open already, they are those round a board's rows.
    fn open(&mut self, line: &mut Line, span: Range<usize>, list: List) {
        let is_grid = |outer: &List| !outer.is_call && outer.row.good_cells() < MOST_OF_NINE;
        let starts_a_grid = self.list.as_ref().is_some_and(is_grid);
        self.abandon(line, span);
        if starts_a_grid {
            line.emit(line.number, Piece::Break);
        }
        self.list = Some(list);
    }

    /// Returns whether it was a row.
    fn close_list(&mut self, line: &mut Line, span: Range<usize>) -> bool {
        let is_row = self.list.take().is_some_and(|list| list.close(line, span));
        self.rows_in_grid = self.rows_in_grid.filter(|_| is_row).map(|rows| rows + 1);
        is_row
    }

    /// Gives up on brackets that turn out not to close on cells alone, at the end of `span`.
    pub fn abandon(&mut self, line: &mut Line, span: Range<usize>) {
        let is_missed = self.holds_most_of_a_row();
        let Some(list) = self.list.take() else { return };
        if !is_missed {
            return list.emit_as_text(line);
        }
        let cause = format!("this array is not closed after its {} cells", list.row.width());
        let piece = match list.row {
            row if row.is_sound() && !span.is_empty() => {
                Piece::Row(Row { style: Style::Array, flaw: Some("has no closing bracket"), ..row })
            }
            _ => Piece::Unreadable(ReadError::at(list.line, cause)),
        };
        line.claim(span);
        line.emit(list.line, piece);
    }
}

/// Rows within `/* */` get that as their label.
fn follow_block_comments(line: &mut Line, part: &str) {
    if let Some(mark) = part.rfind("/*").max(part.rfind("*/")) {
        line.label = if part[mark..].starts_with('/') { "/*" } else { "" };
    }
}

fn is_numbered(line: &str) -> bool {
    split_marker(line).is_some_and(|(marker, _)| marker.ends_with(')'))
}

fn without_opening_bracket(text: &str) -> Option<Row> {
    let row = Row::new(Style::Array, fields(text).take(10));
    (row.is_sound() && text.contains(','))
        .then_some(Row { flaw: Some("has no opening bracket"), ..row })
}
