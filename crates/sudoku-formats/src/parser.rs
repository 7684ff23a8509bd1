//! Decides which of the three shapes a line has: array, whole boards, or a row.

use crate::arrays::Arrays;
use crate::assembler::{Assembler, Piece};
use crate::classify::classify;
use crate::error::count;
use crate::{Batch, inline, markup, symbols};

#[derive(Default)]
pub struct Parser {
    arrays: Arrays,
    assembler: Assembler,
    /// How many more lines belong to a `.sdk` section that only looks like a board.
    lines_to_ignore: u8,
}

impl Parser {
    pub fn line(&mut self, number: u64, bytes: &[u8]) {
        let text = markup::strip(symbols::normalise(bytes));
        let mut emit = |line, piece| self.assembler.take(line, piece);
        let trimmed = text.trim();

        if let Some(section) = section_name(trimmed) {
            let ignored = ["colours", "colors", "pencilmarks"];
            self.lines_to_ignore =
                if ignored.iter().any(|name| section.eq_ignore_ascii_case(name)) { 9 } else { 0 };
            self.arrays.abandon(&mut emit);
            emit(number, Piece::Break);
            emit(number, Piece::Text);
        } else if self.lines_to_ignore > 0 && !trimmed.is_empty() {
            self.lines_to_ignore -= 1;
            emit(number, Piece::Text);
        } else if let Some(comment) = trimmed.strip_prefix('#') {
            // `#12 530070000…` is a numbered board, and no comment.
            let after_number = comment.trim_start_matches(|char: char| char.is_ascii_digit());
            let numbered = (1..9).contains(&(comment.len() - after_number.len()))
                && after_number.starts_with([' ', ':', '\t']);
            if !(numbered && inline::scan(after_number, &mut |piece| emit(number, piece))) {
                emit(number, Piece::Text);
            }
        } else {
            let found = if self.arrays.wants(&text) {
                self.arrays.scan(number, &text, &mut emit)
            } else {
                inline::scan(&text, &mut |piece| emit(number, piece))
            };
            if !found {
                emit(number, classify(&text));
            }
        }
    }

    /// A line with no line end. After a board on a line, a few cells are one that broke off.
    pub fn last_line(&mut self, number: u64, bytes: &[u8]) {
        let only_cells =
            bytes.iter().all(|&symbol| symbols::is_cell(symbol) && !symbols::is_rule_mark(symbol));
        if only_cells
            && bytes.len() < inline::NEARLY_A_BOARD
            && self.is_idle()
            && self.batch().last_line() == Some(number - 1)
        {
            let cause = format!("the input ends after {}, expected 81", count(bytes.len(), "cell"));
            self.assembler.take(number, Piece::Unreadable(cause));
        } else {
            self.line(number, bytes);
        }
    }

    pub fn finish(&mut self) {
        self.arrays.abandon(&mut |line, piece| self.assembler.take(line, piece));
        self.assembler.take(0, Piece::Break);
    }

    /// Whether a board on the next line could go straight into the batch.
    pub fn is_idle(&self) -> bool {
        self.lines_to_ignore == 0 && self.arrays.is_idle() && self.assembler.is_idle()
    }

    pub fn batch(&mut self) -> &mut Batch {
        &mut self.assembler.batch
    }

    pub fn skipped_lines(&self) -> u64 {
        self.assembler.skipped_lines
    }
}

/// The `Puzzle` of `[Puzzle]`.
fn section_name(line: &str) -> Option<&str> {
    let name = line.strip_prefix('[')?.strip_suffix(']')?;
    let is_word = name.bytes().all(|byte| byte.is_ascii_alphabetic()) && !symbols::all_cells(name);
    is_word.then_some(name)
}
