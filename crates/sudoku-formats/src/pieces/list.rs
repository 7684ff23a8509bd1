//! What stands in one pair of innermost brackets: a row, a board, or neither.

use std::mem;
use std::ops::Range;

use super::cells_in_text::CellCount;
use super::line::Line;
use super::row::{Row, Style};
use super::{Piece, read_row};
use crate::error::{ReadError, no_cell, not_81, odd_blank};
use crate::tokens::cells::{self, BAD, BAND, EMPTY, EMPTY_STRING, FEWEST_CLUES, all_cells};
use crate::tokens::lexer::{Kind, fields, kind, unquote};

/// A list with more fields than this is given up, or a stray bracket would swallow the file.
const LARGEST_BOARD: usize = 25 * 25;

pub struct List {
    pub line: u64,
    pub row: Row,
    /// A comma now would close a field with nothing in it.
    expects_a_field: bool,
    /// How many rows it has held as strings, and passed on.
    held_rows: usize,
    /// Parentheses may be a call around one row, as in `grid.append([…])`.
    pub is_call: bool,
    /// Some of its fields ended a line, which was then taken as read.
    pub has_claimed_lines: bool,
}

impl List {
    pub fn opened_on(line: u64, is_call: bool, is_beside_another: bool) -> Self {
        let row = Row { symbols: Vec::with_capacity(9), is_beside_another, ..Row::default() };
        Self { line, row, expects_a_field: true, held_rows: 0, is_call, has_claimed_lines: false }
    }

    /// Adds the fields of `span`, unless it shows that this is no list of cells.
    pub fn extend(&mut self, line: &mut Line, span: Range<usize>) -> bool {
        let text = &line.text.as_bytes()[span.clone()];
        self.extend_with_plain_cells(line.number, text) || self.extend_with_any_fields(line, span)
    }

    /// Nearly all lists are `5`, `"5"`, `"."` and `null` between commas, and need none of the rules for the others.
    pub fn extend_with_plain_cells(&mut self, line: u64, mut rest: &[u8]) -> bool {
        let (width, mut expects_a_field) = (self.row.width(), self.expects_a_field);
        loop {
            (rest, expects_a_field) = match (rest.trim_ascii_start(), expects_a_field) {
                ([], _) => break,
                ([b',', after @ ..], false) => (after, true),
                (text, true) if self.row.width() < LARGEST_BOARD / 2 => {
                    let Some((symbol, after)) = plain_cell(text) else { return self.undo(width) };
                    self.row.symbols.push(symbol);
                    (after, false)
                }
                _ => return self.undo(width),
            };
        }
        if width == 0 && self.row.width() > 0 {
            self.line = line;
        }
        self.expects_a_field = expects_a_field;
        true
    }

    fn undo(&mut self, width: usize) -> bool {
        self.row.symbols.truncate(width);
        false
    }

    fn extend_with_any_fields(&mut self, line: &mut Line, span: Range<usize>) -> bool {
        let text = &line.text[span.clone()];
        let (mut cells, mut words, mut last_word) = (self.row.good_cells(), 0, "");
        for field in fields(text) {
            // After a stray bracket, lines of packed cells are still rows.
            let is_packed = field.len() >= 3 && all_cells(field) && cells::symbol(field) == BAD;
            if is_packed && !text.contains([',', '"', '\''])
                || field.len() >= BAND
                || field.contains("E+")
                || cells > LARGEST_BOARD
            {
                return false;
            } else if cells::symbol(field) != BAD || all_cells(field) || field.len() == 1 {
                cells += 1;
            } else if mem::replace(&mut last_word, field) != field {
                words += 1;
            }
        }
        let too_long = self.row.width() + text.matches(',').count() > LARGEST_BOARD;
        // A row's first cell may stand on a line of its own, and be a word.
        let is_first_cell =
            self.row.width() == 0 && fields(text).nth(1).is_none() && text.ends_with(',');
        if words > 0 && cells <= words && !is_first_cell
            || too_long
            || text.contains([':', '=', '/', '|'])
        {
            return false;
        }

        for (index, field) in text.split(',').map(str::trim).enumerate() {
            if index > 0 && mem::replace(&mut self.expects_a_field, true) {
                self.push(line, ",,");
            }
            self.expects_a_field &= field.is_empty();
            let quotes = field.bytes().filter(|&byte| kind(byte) == Kind::Quote).count();
            if field.len() >= 9
                && quotes == 2
                && let Some(Piece::Row(row)) = read_row::read(unquote(field))
            {
                self.held_rows += 1;
                line.found(span.clone(), Piece::Row(Row { style: Style::Array, ..row }));
            } else if quotes == 2
                && field.len() == 11
                && field.bytes().all(|b| b"123456789 \"'".contains(&b))
            {
                self.held_rows += 1;
                let row = Row::new(Style::Array, (1..10).map(|at| &field[at..=at]));
                line.found(span.clone(), Piece::Row(row));
            } else if unquote(field).is_empty() && (1..=4).contains(&quotes) {
                // Half of a pair of quotes is what is left of a cell, and no blank.
                self.push(line, if quotes == 1 { field } else { "" });
            } else {
                // numpy leaves out the commas. A quote by itself opens `' '`, which is one blank.
                let mut words = field.split_whitespace().take(LARGEST_BOARD).peekable();
                while let Some(word) = words.next() {
                    words.next_if(|&next| next == word && ["'", "\""].contains(&word));
                    self.push(line, unquote(word));
                }
            }
        }
        true
    }

    /// Rows with no quotes round them are numbers, which lose their leading zeros.
    pub fn has_packed_rows(&self) -> bool {
        let packed = self.row.bad_fields.iter().any(|field| field.len() == 9 && all_cells(field));
        packed && self.row.characters() >= BAND
    }

    fn push(&mut self, line: &Line, field: &str) {
        if self.row.width() == 0 {
            self.line = line.number;
        }
        self.row.push(field);
    }

    /// Passes it on as text. Its cells are too few for a row. With those of its neighbours they may still be a board,
    /// as when JSON has a list for each cell, so they must not vanish with the lines that it took.
    pub fn emit_as_text(&self, line: &mut Line) {
        if self.has_claimed_lines {
            let fields = Vec::from_iter(self.row.fields()).join(", ");
            line.emit(self.line, Piece::Text(CellCount::of(&format!("[{fields}]")).in_brackets()));
        }
    }

    /// Returns whether it was a row.
    pub fn close(mut self, line: &mut Line, span: Range<usize>) -> bool {
        let has_packed_rows = self.has_packed_rows();
        let mut row = Row { style: Style::Array, ..mem::take(&mut self.row) };
        row.symbols
            .iter_mut()
            .filter(|symbol| **symbol == EMPTY)
            .for_each(|symbol| *symbol = EMPTY_STRING);
        let (width, good) = (row.width(), row.good_cells());
        let refusal = |cause| Piece::Unreadable(ReadError::at(self.line, cause));
        let piece = match (width, row.symbols.iter().position(|&symbol| symbol == BAD)) {
            _ if self.held_rows > 1 => Piece::Break,
            (..BAND, _) if row.is_plausible() => Piece::Row(row),
            (_, Some(_)) if has_packed_rows && width <= 2 * 9 => {
                refusal(no_cell("a field", &row.bad_fields[0]))
            }
            (81, None) => match cells::odd_blank(&row.symbols) {
                Some(at) => refusal(odd_blank(format!("cell {}", at + 1), row.symbols[at])),
                None => Piece::board(&row.symbols),
            },
            (81, Some(at)) if good >= FEWEST_CLUES => {
                refusal(no_cell(format!("cell {}", at + 1), &row.bad_fields[0]))
            }
            (BAND.., _) if 3 * good >= 2 * width || width == 16 * 16 && good >= FEWEST_CLUES => {
                refusal(not_81(width))
            }
            _ => {
                if self.has_claimed_lines {
                    line.claim(span);
                }
                Self { row, ..self }.emit_as_text(line);
                return false;
            }
        };
        let is_row = matches!(piece, Piece::Row(_));
        line.claim(span);
        line.emit(self.line, piece);
        is_row
    }
}

/// The symbol of the cell that `text` starts with, and the rest.
fn plain_cell(text: &[u8]) -> Option<(u8, &[u8])> {
    match text {
        [b'"', cell @ (b'0'..=b'9' | b'.'), b'"', rest @ ..]
        | [cell @ (b'0'..=b'9' | b'.'), rest @ ..] => Some((*cell, rest)),
        _ => Some((b'.', text.strip_prefix(b"null")?)),
    }
}
