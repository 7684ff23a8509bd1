//! Arrays, in JSON or in any programming language.
//!
//! Only the innermost brackets hold cells: nine are a row, and 81 a board. Outer
//! brackets just say where a board ends. So no grammar is needed, and what stands
//! around the arrays (keys, `board =`, `new int[][]`) is text like any other.

use std::mem;
use std::ops::Range;

use super::Piece;
use super::cells_in_text::Worth;
use super::line::Line;
use super::row::{Row, Style};
use super::{read_row, runs};
use crate::error::{ReadError, is_empty, no_cell, not_81};
use crate::tokens::cells::{
    self, BAD, BAND, EMPTY, EMPTY_STRING, FEWEST_CLUES, MOST_OF_NINE, all_cells,
};
use crate::tokens::decoration::split_marker;
use crate::tokens::lexer::{Kind, fields, kind, unquote};

/// A list with more fields than this is given up, or a stray bracket would swallow the file.
const LARGEST_BOARD: usize = 25 * 25;

#[derive(Default)]
pub struct Arrays {
    /// The innermost brackets, while they are open and may hold cells.
    list: Option<List>,
}

#[derive(Default)]
struct List {
    line: u64,
    row: Row,
    /// A comma now would close a field with nothing in it.
    expects_a_field: bool,
    /// How many rows it has held as strings, and passed on.
    held_rows: usize,
    /// Parentheses may be a call around one row, as in `grid.append([…])`.
    is_call: bool,
    /// Some of its fields ended a line, which was then taken as read.
    has_claimed_lines: bool,
}

impl Arrays {
    pub fn is_idle(&self) -> bool {
        self.list.is_none()
    }

    pub fn holds_most_of_a_row(&self) -> bool {
        self.list
            .as_ref()
            .is_some_and(|list| list.row.good_cells() >= MOST_OF_NINE || list.has_packed_rows())
    }

    /// Reads what stands between the brackets of a line: as a list, or else as runs.
    pub fn read(&mut self, line: &mut Line) {
        let text = line.text;
        let has_words = text.contains(char::is_alphabetic);
        let is_numbered = split_marker(text).is_some_and(|(marker, _)| marker.ends_with(')'));
        let brackets = text
            .bytes()
            .enumerate()
            .filter(|&(_, byte)| matches!(kind(byte), Kind::Open | Kind::Close));
        let (mut start, mut after_a_row) = (0, false);
        for (end, bracket) in brackets.chain([(text.len(), b'\n')]) {
            let span = mem::replace(&mut start, end + 1)..end;
            let part = &text[span.clone()];
            if part.contains('*')
                && let Some(mark) = part.rfind("/*").max(part.rfind("*/"))
            {
                line.label = if part[mark..].starts_with('/') { "/*" } else { "" };
            }
            let fields_before = self.list.as_ref().map(|list| list.row.width());
            if !self.list.as_mut().is_some_and(|list| list.extend(line, span.clone())) {
                self.abandon(line, span.start..span.start);
                match without_opening_bracket(part) {
                    Some(row) if kind(bracket) == Kind::Close && (after_a_row || !has_words) => {
                        line.found(span, Piece::Row(row));
                        continue;
                    }
                    _ => runs::read(line, span.clone()),
                }
            }
            match (kind(bracket), self.list.take()) {
                (Kind::Open, outer) => {
                    let breaks = outer.as_ref().is_some_and(|outer| {
                        !outer.is_call && outer.row.good_cells() < MOST_OF_NINE
                    });
                    self.list = outer;
                    self.abandon(line, span);
                    if breaks {
                        line.emit(line.number, Piece::Break);
                    }
                    let is_call = bracket == b'(' && has_words;
                    self.list = Some(List {
                        line: line.number,
                        expects_a_field: true,
                        is_call,
                        row: Row {
                            is_beside_another: after_a_row && !part.contains(','),
                            ..Row::default()
                        },
                        ..List::default()
                    });
                }
                (Kind::Close, Some(list)) => after_a_row = list.close(line, span),
                // Prose between two bands may well have words in parentheses, and `1)` numbers a row.
                (Kind::Close, None) if bracket == b')' && (has_words || is_numbered) => {}
                (Kind::Close, None) => line.emit(line.number, Piece::Break),
                (_, mut list) => {
                    if let Some(list) =
                        list.as_mut().filter(|list| Some(list.row.width()) != fields_before)
                    {
                        list.has_claimed_lines = true;
                        line.claim(span);
                    }
                    self.list = list;
                }
            }
        }
    }

    /// Gives up on brackets that turn out not to close on cells alone, at the end of `span`.
    pub fn abandon(&mut self, line: &mut Line, span: Range<usize>) {
        let is_missed = self.holds_most_of_a_row();
        let Some(list) = self.list.take() else { return };
        if !is_missed {
            return list.pass_to_the_net(line);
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

fn without_opening_bracket(text: &str) -> Option<Row> {
    let row = Row::new(Style::Array, fields(text).take(10));
    (row.is_sound() && text.contains(','))
        .then_some(Row { flaw: Some("has no opening bracket"), ..row })
}

/// Nearly every field is `5`, `"5"` or `"."`, and needs none of the rules for the others.
fn lone_digit_or_dot(field: &str) -> Option<&str> {
    let bare = field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(field);
    matches!(bare.as_bytes(), [b'0'..=b'9' | b'.']).then_some(bare)
}

impl List {
    /// Adds the fields of `span`, unless it shows that this is no list of cells.
    fn extend(&mut self, line: &mut Line, span: Range<usize>) -> bool {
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
            if let Some(cell) = lone_digit_or_dot(field) {
                self.push(line, cell);
                continue;
            }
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
    fn has_packed_rows(&self) -> bool {
        let packed = self.row.bad_fields.iter().any(|field| field.len() == 9 && all_cells(field));
        packed && self.row.characters() >= BAND
    }

    fn push(&mut self, line: &Line, field: &str) {
        if self.row.width() == 0 {
            self.line = line.number;
        }
        self.row.push(field);
    }

    /// Its cells are too few for a row. With those of its neighbours they may still be a board,
    /// as when JSON has a list for each cell, so they must not vanish with the lines that it took.
    fn pass_to_the_net(&self, line: &mut Line) {
        if self.has_claimed_lines {
            let fields = Vec::from_iter(self.row.fields()).join(", ");
            line.emit(self.line, Piece::Text(Worth::of(&format!("[{fields}]")).in_brackets()));
        }
    }

    /// Returns whether it was a row.
    fn close(mut self, line: &mut Line, span: Range<usize>) -> bool {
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
            (81, None) => match cells::lost_cell(&row.symbols) {
                Some(at) => refusal(is_empty(format!("cell {}", at + 1))),
                None => Piece::Board(cells::board(&row.symbols)),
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
                Self { row, ..self }.pass_to_the_net(line);
                return false;
            }
        };
        let is_row = matches!(piece, Piece::Row(_));
        line.claim(span);
        line.emit(self.line, piece);
        is_row
    }
}
