//! Asks the recognisers in turn what a line is.

use super::Piece;
use super::arrays::Arrays;
use super::cells_in_text::CellCount;
use super::line::Line;
use super::sheet_of_81::{self, SheetOf81};
use super::{headers, read_row};
use crate::tokens::cells::all_cells;
use crate::tokens::comments::{is_comment, is_comment_in_code, without_comment};
use crate::tokens::decoration::{split_label, without_bold, without_brackets};
use crate::tokens::lexer::{Kind, tokens};

/// Sections of an `.sdk` file that only look like boards.
const IGNORED_SECTIONS: [&str; 3] = ["colours", "colors", "pencilmarks"];

/// What is remembered from one line to the next.
#[derive(Default)]
pub struct Recogniser {
    arrays: Arrays,
    sheet_of_81: SheetOf81,
    lines_to_ignore: u8,
}

impl Recogniser {
    /// Whether the lines so far have no bearing on the next.
    pub fn is_idle(&self) -> bool {
        self.is_plain() && self.arrays.is_idle()
    }

    /// Takes a line that only adds plain cells to an open list. Indented JSON has 81 of them for
    /// each board, and they hold nothing to clean up, no label and no comment.
    pub fn takes_cells(&mut self, number: u64, line: &[u8]) -> bool {
        self.is_plain() && self.arrays.takes_cells(number, line)
    }

    /// Whether no line above has said that this one is to be skipped, or has an index.
    fn is_plain(&self) -> bool {
        self.lines_to_ignore == 0 && self.sheet_of_81.is_idle()
    }

    pub fn line(&mut self, number: u64, text: &str, sink: &mut dyn FnMut(u64, Piece)) {
        let trimmed = text.trim_ascii();
        if self.is_plain() && matches!(trimmed, "[" | "]" | "]," | "{" | "}" | "},") {
            return self.arrays.read(&mut Line::new(number, trimmed, sink));
        }
        if let Some(section) = section_name(text.trim()) {
            self.lines_to_ignore = lines_to_ignore(section);
            self.finish(number, sink);
            return sink(number, Piece::Text(CellCount::default()));
        }
        if self.arrays.is_within_a_board() && is_comment_in_code(text) {
            return sink(number, Piece::Comment);
        } else if self.arrays.is_within_a_board() && text.trim().is_empty() {
            return;
        }
        if is_comment(text) || self.lines_to_ignore > 0 && !text.trim().is_empty() {
            self.lines_to_ignore -= u8::from(self.lines_to_ignore > 0);
            return sink(number, Piece::Text(CellCount::default()));
        }

        // A section's name still counts if it has lost the line end before it.
        if let Some(section) = text.rfind('[').and_then(|at| section_name(text[at..].trim())) {
            self.lines_to_ignore = lines_to_ignore(section);
        }
        let plain = without_bold(text);
        let code = self.sheet_of_81.without_index(without_comment(&plain));
        if headers::names_a_boards_columns(code) {
            return sink(number, Piece::Text(CellCount::default()));
        }
        // `[5]` may also be an index or a footnote. It is a cell unless less is read that way.
        match without_brackets(code) {
            Some([spaced, packed]) => {
                let best = [code, &spaced, &packed].into_iter().max_by_key(|code| cells_read(code));
                self.code(number, best.unwrap_or(code), text, sink)
            }
            None => self.code(number, code, text, sink),
        }
    }

    /// Reads `code`, which is what is left of the line `text`.
    fn code(&mut self, number: u64, code: &str, text: &str, sink: &mut dyn FnMut(u64, Piece)) {
        let (mut line, (label, row)) = (Line::new(number, code, sink), split_label(code));
        line.label = label;
        if self.arrays.is_idle() {
            match read_row::pencil_marks(row) {
                Some(row) => line.found(0..code.len(), Piece::Row(row)),
                None => sheet_of_81::read(&mut line),
            }
        }
        if !line.is_read {
            self.arrays.read(&mut line);
        }
        if line.is_read {
            line.claim(code.len()..code.len());
        } else if !only_brackets(code) {
            let as_text = || {
                let heads_an_index = headers::names_an_index_and_eight_columns(code);
                Piece::Text(CellCount { heads_an_index, ..CellCount::of(text) })
            };
            line.emit(number, read_row::read(row).unwrap_or_else(as_text));
            self.arrays.leave_grid();
        } else if code.contains("[]") {
            // Where each cell is a list, this is a blank.
            line.emit(number, Piece::Text(CellCount::of(text).in_brackets()));
        }
    }

    /// Nothing that is open now will be closed.
    pub fn finish(&mut self, number: u64, sink: &mut dyn FnMut(u64, Piece)) {
        self.arrays.abandon(&mut Line::new(number, "", sink), 0..0);
        sink(number, Piece::Break);
    }
}

/// How many cells are found in this line by itself.
fn cells_read(code: &str) -> usize {
    let mut cells = 0;
    Recogniser::default().code(0, code, "", &mut |_, piece| match piece {
        Piece::Board(..) => cells += 81,
        Piece::Row(row) if row.good_cells() >= 9 && row.flaw.is_none() => cells += 9,
        _ => {}
    });
    cells
}

/// The `Puzzle` of `[Puzzle]`.
fn section_name(line: &str) -> Option<&str> {
    let name = line.strip_prefix('[')?.strip_suffix(']')?;
    (name.bytes().all(|byte| byte.is_ascii_alphabetic()) && !all_cells(name)).then_some(name)
}

fn lines_to_ignore(section: &str) -> u8 {
    if IGNORED_SECTIONS.iter().any(|name| section.eq_ignore_ascii_case(name)) { 9 } else { 0 }
}

fn only_brackets(text: &str) -> bool {
    tokens(text).all(|token| matches!(token.kind, Kind::Open | Kind::Close | Kind::Delimiter))
        && tokens(text).any(|token| token.kind != Kind::Delimiter)
}
