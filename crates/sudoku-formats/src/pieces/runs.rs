//! Boards within a line: packed into one field, or a run of fields of one, three or nine cells.

use std::ops::Range;

use super::Piece;
use super::line::Line;
use super::packed;
use crate::error::{no_cell, not_81, quote};
use crate::tokens::cells::{
    self, BAD, BAND, FEWEST_DIGITS, LARGER_BOARDS, NEARLY_A_BOARD, SHORT_HASH, all_cells,
    is_blank_mark, is_rule_mark,
};
use crate::tokens::lexer::{Kind, Token, tokens_in};

/// A longer field among single cells is a word, and ends the run.
const LONGEST_BAD_CELL: usize = 6;

pub fn read(line: &mut Line, span: Range<usize>) {
    let (text, mut run) = (line.text, Run::default());
    let mut previous = Token { kind: Kind::Field, text: "", at: span.start, in_quotes: false };
    for field in tokens_in(text, span).filter(|token| token.kind == Kind::Field) {
        let separator = text[previous.span().end..field.at].trim_matches(' ');
        if !run.extend(separator, field, previous.text) {
            std::mem::take(&mut run).finish(line);
            if !packed::read(line, field) {
                run.extend(separator, field, previous.text);
            }
        }
        previous = field;
    }
    run.finish(line);
}

#[derive(Default)]
struct Run<'a> {
    span: Range<usize>,
    /// Cells per field.
    step: usize,
    cells: Vec<u8>,
    /// The field before the first, and the separator before the last.
    before: &'a str,
    separator: &'a str,
    /// The first field that does not fit, with its place, and how often it has come.
    bad: Option<(usize, &'a str)>,
    bad_repeats: usize,
    /// Where the cells after the last such field start.
    clean_from: usize,
    /// It stands in quotes or between bars, as the fields of one record do.
    is_one_record: bool,
}

impl<'a> Run<'a> {
    /// Adds the field, unless it does not belong to this run.
    fn extend(&mut self, separator: &'a str, field: Token<'a>, previous: &'a str) -> bool {
        let (text, symbol) = (field.text, cells::symbol(field.text));
        let step = match text.len() {
            // `#7` numbers a board, and `7.` a list.
            _ if separator.ends_with('#') && self.cells.is_empty() => 0,
            3 if self.step == 3 && all_cells(text) => 3,
            length if symbol != BAD && length != 9 && (length != 2 || text == "NA") => 1,
            length @ (3 | 9) if all_cells(text) => length,
            _ => 0,
        };
        if self.cells.is_empty() {
            *self = Self { span: field.span(), step, before: previous, ..Self::default() };
        }
        let clean = self.cells.len() - self.clean_from;
        // An id or a rating of one digit is told apart by its separator: `7: 5 3 0 … 9; 2`.
        if self.step == 1 && separator != self.separator {
            match clean {
                2 if self.bad.is_none() => drop(self.cells.remove(0)),
                // One or two boards, whole or less a cell.
                80 | 81 | 161 | 162 => return false,
                _ => {}
            }
        }
        let is_whole = clean > 0 && clean.is_multiple_of(81);
        let is_prose = clean == 0 && text != previous && !all_cells(text);
        if step == 1 && self.step == 1 {
            self.cells.push(symbol);
        } else if step > 1 && step == self.step {
            self.cells.extend(text.bytes());
        } else if is_whole || is_prose || !self.takes_as_a_bad_cell(text, step) {
            return false;
        } else {
            self.bad_repeats +=
                usize::from(self.bad.get_or_insert((self.cells.len(), text)).1 == text);
            self.cells.resize(self.cells.len() + self.step, BAD);
            self.clean_from = self.cells.len();
        }
        self.is_one_record =
            separator == "|" || field.in_quotes && !separator.contains(['"', '\'']);
        (self.span.end, self.separator) = (field.span().end, separator);
        true
    }

    /// Whether this field, such as a `10` or a `$`, is a bad cell within the run. Otherwise it ends the run.
    fn takes_as_a_bad_cell(&self, field: &str, its_step: usize) -> bool {
        match self.step {
            0 => false,
            1 => {
                let has_begun = self.cells.len() - self.clean_from > 1;
                field.len() <= LONGEST_BAD_CELL
                    && !field.contains('+')
                    && (has_begun || its_step == 0)
            }
            step => self.cells.len() > step && field.len() < BAND && all_cells(field),
        }
    }

    fn finish(mut self, line: &mut Line) {
        // A few numbers and words before whole boards are their title.
        let clean = self.cells.len() - self.clean_from;
        let ends_in_whole_boards = clean > 0 && clean.is_multiple_of(81);
        if self.clean_from < BAND && ends_in_whole_boards {
            self.cells.drain(..self.clean_from);
            self.bad = None;
        }
        // A dash or a star that starts the line, and is not how blanks are written, is a bullet.
        if let [bullet @ (b'-' | b'*'), rest @ ..] = &self.cells[..]
            && self.step == 1
            && line.text[..self.span.start].trim().is_empty()
            && !rest.contains(bullet)
            && (rest.len() == 81 || rest.iter().any(|&cell| is_blank_mark(cell)))
        {
            self.cells.remove(0);
        }
        let (length, good) =
            (self.cells.len(), self.cells.iter().filter(|&&cell| cell != BAD).count());
        let unknown_blank = good >= FEWEST_DIGITS && good + self.bad_repeats >= NEARLY_A_BOARD;
        let enough =
            good > SHORT_HASH || good >= BAND && 2 * good > length && !line.has_packed_board();
        let is_rule =
            length != 81 && self.cells.iter().all(|&cell| is_rule_mark(cell) || cell == BAD);
        if is_rule || !enough && !unknown_blank {
            return;
        } else if self.lists_candidates(line) {
            return line.claim(self.span);
        }
        let Some(cause) = self.flaw() else {
            let boards = self.cells.chunks(81).map(Piece::from_run);
            return boards.for_each(|board| line.found(self.span.clone(), board));
        };
        line.refuse_cells(self.span, cause, if self.is_one_record { 81 } else { length });
    }

    /// HoDoKu follows its board with fields between colons, in which `681` is digit 6 at r8c1.
    fn lists_candidates(&self, line: &Line) -> bool {
        let (before, after) = (&line.text[..self.span.start], &line.text[self.span.end..]);
        let is_between_colons = before.ends_with(':') && after.starts_with(':');
        let follows_a_board =
            || line.text.starts_with(':') && before.len() > 81 || line.has_packed_board();
        self.step == 3
            && is_between_colons
            && !self.cells.iter().any(|&cell| is_blank_mark(cell))
            && follows_a_board()
    }

    /// Why the cells are not whole boards.
    fn flaw(&self) -> Option<String> {
        let length = self.cells.len();
        // Saved games give each cell several numbers, of which one is usually a flag.
        let has_flags = |per_cell: usize| {
            let column = |n: usize| self.cells[n..].iter().step_by(per_cell);
            (0..per_cell).any(|n| {
                column(n).all(|cell| b"01".contains(cell)) && column(n).any(|&cell| cell == b'1')
            })
        };
        Some(match self.bad {
            _ if LARGER_BOARDS.contains(&length) => not_81(length),
            Some((_, field)) if field == self.before => no_cell("cell 1", field),
            Some((at, field)) if self.step == 1 => no_cell(format!("cell {}", at + 1), field),
            Some((_, field)) => {
                format!("{} has {} cells, among groups of {}", quote(field), field.len(), self.step)
            }
            None if length == 82 => format!("{}: it is ambiguous whether one is an id", not_81(82)),
            None if length == 80 && (1..=3).contains(&self.before.len()) => {
                format!("{}: {}", not_81(80), no_cell("the field before them", self.before))
            }
            None if !length.is_multiple_of(81) => not_81(length),
            None if length > 81
                && self.step == 1
                && (self.is_one_record || has_flags(length / 81)) =>
            {
                format!(
                    "{}: this may be a saved game, with several values for each cell",
                    not_81(length)
                )
            }
            None => return None,
        })
    }
}
