//! A sheet with a board on each line, in 81 columns.

use super::line::Line;
use super::row::{Row, Style};
use super::{Piece, headers};
use crate::error::{no_cell, not_81, odd_blank};
use crate::tokens::cells::{self, BAD, BAND, EMPTY, LONGEST_BOARD_LINE, NEARLY_A_BOARD};

use crate::tokens::lexer::{Kind, kind, sheet_fields};

#[derive(Default)]
pub struct SheetOf81 {
    /// The header has said that the first column numbers the lines, as pandas writes it.
    has_index: bool,
}

impl SheetOf81 {
    pub fn is_idle(&self) -> bool {
        !self.has_index
    }

    /// The line without its index, if it has one.
    pub fn without_index<'a>(&mut self, text: &'a str) -> &'a str {
        let Some((delimiter, fields)) = wide_fields(text) else {
            self.has_index &= text.trim().is_empty();
            return text;
        };
        let names = fields.iter().filter(|field| cells::symbol(field) == BAD);
        if names.count() >= NEARLY_A_BOARD {
            self.has_index = fields.len() % 81 == 1 && headers::is_index_name(fields[0]);
            return text;
        }
        text.split_once(delimiter)
            .filter(|_| self.has_index && !fields[0].is_empty())
            .map_or(text, |(_, rest)| rest)
    }
}

/// A line whose blanks are empty fields. Where they are written out, it is a run like any other.
pub fn read(line: &mut Line) {
    let Some((delimiter, fields)) = wide_fields(line.text) else { return };
    let row = Row::new(Style::Sheet { delimiter }, fields.iter().copied());
    let (width, whole) = (row.width(), 0..line.text.len());
    let marks = row.symbols.iter().filter(|&&symbol| cells::is_blank_mark(symbol)).count();
    // One empty field at the very end may just be 80 cells with a comma after them.
    let empties = row.symbols[..width - 1].iter().filter(|&&symbol| symbol == EMPTY).count();
    let (writes_its_blanks, is_mostly_words) = (empties <= marks, row.bad_fields.len() >= 9);
    if writes_its_blanks || is_mostly_words {
        return;
    }
    let digits = row.written() - row.bad_fields.len();
    // A sheet pads these with empty columns.
    let is_a_title_or_one_row = digits == 0 || digits <= 9 && width.abs_diff(81) > 1;
    let is_for_the_runs = digits == 81 || row.bad_fields.iter().any(|field| field.len() >= BAND);
    match (width, row.symbols.iter().position(|&symbol| symbol == BAD)) {
        (81, None) if digits == 0 => line.found(whole, Piece::Empty),
        (81, None) if marks == 0 => line.found(whole, Piece::board(&row.symbols)),
        _ if is_a_title_or_one_row || is_for_the_runs => {}
        (81, Some(at)) => {
            line.refuse(whole, no_cell(format!("cell {}", at + 1), &row.bad_fields[0]))
        }
        (81, None) => {
            let at = cells::odd_blank(&row.symbols).expect("it has both kinds");
            line.refuse(whole, odd_blank(format!("cell {}", at + 1), row.symbols[at]))
        }
        _ => line.refuse_cells(whole, not_81(width), width),
    }
}

fn wide_fields(text: &str) -> Option<(char, Vec<&str>)> {
    let delimiters = || text.bytes().filter(|&byte| kind(byte) == Kind::Delimiter).count();
    let could_be = (NEARLY_A_BOARD..LONGEST_BOARD_LINE).contains(&text.len())
        && !text.contains(['[', '{', '('])
        && delimiters() >= NEARLY_A_BOARD;
    could_be.then(|| sheet_fields(text)).filter(|(_, fields)| fields.len() > NEARLY_A_BOARD)
}
