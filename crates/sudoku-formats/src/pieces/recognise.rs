//! Asks the recognisers in turn what a line is.

use super::arrays::Arrays;
use super::line::Line;
use super::piece::Piece;
use super::rows;
use super::wide::{self, Wide};
use super::worth::Worth;
use crate::tokens::cells::all_cells;
use crate::tokens::comments::{is_comment, without_comment};
use crate::tokens::lexer::{Kind, tokens};

/// Sections of an `.sdk` file that only look like boards.
const IGNORED_SECTIONS: [&str; 3] = ["colours", "colors", "pencilmarks"];

/// What is remembered from one line to the next.
#[derive(Default)]
pub struct Recogniser {
    arrays: Arrays,
    wide: Wide,
    lines_to_ignore: u8,
}

impl Recogniser {
    /// Whether the lines so far have no bearing on the next.
    pub fn is_idle(&self) -> bool {
        self.lines_to_ignore == 0 && self.arrays.is_idle() && self.wide.is_idle()
    }

    pub fn line(&mut self, number: u64, text: &str, sink: &mut dyn FnMut(u64, Piece)) {
        if let Some(section) = section_name(text.trim()) {
            let ignored = IGNORED_SECTIONS.iter().any(|name| section.eq_ignore_ascii_case(name));
            self.lines_to_ignore = if ignored { 9 } else { 0 };
            self.finish(number, sink);
            return sink(number, Piece::Text(Worth::default()));
        }
        if is_comment(text) || self.lines_to_ignore > 0 && !text.trim().is_empty() {
            self.lines_to_ignore -= u8::from(self.lines_to_ignore > 0);
            return sink(number, Piece::Text(Worth::default()));
        }

        let code = self.wide.without_index(without_comment(text));
        let mut line = Line::new(number, code, sink);
        if self.arrays.is_idle() {
            wide::read(&mut line);
        }
        if !line.is_read {
            self.arrays.read(&mut line);
        }
        if line.is_read {
            line.claim(code.len()..code.len());
        } else if !only_brackets(code) {
            sink(number, rows::read(code).unwrap_or_else(|| Piece::Text(Worth::of(text))));
        }
    }

    /// Nothing that is open now will be closed.
    pub fn finish(&mut self, number: u64, sink: &mut dyn FnMut(u64, Piece)) {
        self.arrays.abandon(&mut Line::new(number, "", sink), 0..0);
        sink(number, Piece::Break);
    }
}

/// The `Puzzle` of `[Puzzle]`.
fn section_name(line: &str) -> Option<&str> {
    let name = line.strip_prefix('[')?.strip_suffix(']')?;
    (name.bytes().all(|byte| byte.is_ascii_alphabetic()) && !all_cells(name)).then_some(name)
}

fn only_brackets(text: &str) -> bool {
    tokens(text).all(|token| matches!(token.kind, Kind::Open | Kind::Close | Kind::Delimiter))
        && tokens(text).any(|token| token.kind != Kind::Delimiter)
}
