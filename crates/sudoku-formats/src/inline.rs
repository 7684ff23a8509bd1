//! Whole boards within a line: one field of 81 cells, or a run of short fields.

use std::cell::OnceCell;

use crate::assembler::Piece;
use crate::error::quote;
use crate::other_sizes::wrong_cell_count;
use crate::symbols::{self, BAD, EMPTY, all_cells, is_cell, is_rule_mark};

/// Fewer cells than a band are a row, or text.
pub const NEARLY_A_BOARD: usize = 27;
/// Longer than any common hash, which may happen to be nearly all digits.
const LONGER_THAN_A_HASH: usize = 65;

/// Emits the boards of a line and what nearly is one. Returns whether there were any.
pub fn scan(text: &str, emit: &mut impl FnMut(Piece)) -> bool {
    if let Some(board) = sheet_line(text) {
        emit(board);
        return true;
    }
    let mut found = false;
    let mut run = Run::default();
    // A comment starts after the first board. Before it, `#` is part of `Puzzle #7`.
    for part in text.split('#') {
        let known = OnceCell::new();
        let has_board = || *known.get_or_init(|| fields(part).any(|(_, field)| field.len() == 81));
        let mut emit = |piece| {
            found = true;
            emit(piece);
        };
        for (separator, field) in fields(part) {
            if !run.extend(separator, field) {
                run.finish(&mut emit);
                if let Some(piece) = packed(field, has_board).or_else(|| rounded_number(field)) {
                    emit(piece);
                } else {
                    run.extend(separator, field);
                }
            }
        }
        run.finish(&mut emit);
        if found {
            break;
        }
    }
    found
}

/// Each field, with the separator before it.
fn fields(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    static IN_FIELD: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte = 0u8;
        while byte < 128 {
            table[byte as usize] = byte.is_ascii_alphanumeric() || is_cell(byte);
            byte += 1;
        }
        table
    };
    std::iter::from_fn(move || {
        let bytes = text.as_bytes();
        let start = bytes.iter().position(|&byte| IN_FIELD[usize::from(byte)])?;
        let mut end = start;
        loop {
            end += bytes[end..].iter().take_while(|&&byte| IN_FIELD[usize::from(byte)]).count();
            // The plus of 8.64E+80 separates nothing.
            match (bytes[end - 1], &bytes[end..]) {
                (b'e' | b'E', [b'+', b'0'..=b'9', ..]) => end += 1,
                _ => break,
            }
        }
        let found = (&text[..start], &text[start..end]);
        text = &text[end..];
        Some(found)
    })
}

/// A field that is a board, or nearly.
fn packed(field: &str, beside_a_board: impl Fn() -> bool) -> Option<Piece> {
    let bold = field.strip_prefix("**").and_then(|field| field.strip_suffix("**"));
    let field = bold.filter(|inner| inner.len() == 81 && !inner.contains('*')).unwrap_or(field);
    let length = field.len();
    if length < NEARLY_A_BOARD {
        return None;
    }
    if all_cells(field) {
        if length == 81 {
            return Some(Piece::Board(symbols::board(field.as_bytes())));
        }
        let has_digit = field.bytes().any(|symbol| symbol.is_ascii_digit());
        let decoration =
            !has_digit && (length < LONGER_THAN_A_HASH || field.bytes().any(is_rule_mark));
        if decoration || length <= 40 && beside_a_board() {
            return None;
        }
        let lost_zeros = length < 81
            && !field.starts_with('0')
            && field.bytes().all(|b| b.is_ascii_digit())
            && field.contains('0');
        let hint = if lost_zeros { " (a spreadsheet may have dropped leading zeros)" } else { "" };
        return Some(Piece::Unreadable(format!(
            "{}: {}{hint}",
            wrong_cell_count(length),
            quote(field)
        )));
    }

    let mut strangers: Vec<u8> = field.bytes().filter(|&symbol| !is_cell(symbol)).collect();
    let mostly_cells = strangers.len() * 10 <= length;
    strangers.sort_unstable();
    strangers.dedup();
    let digits = field.bytes().filter(u8::is_ascii_digit).count();
    let rule_with_a_title =
        digits < 5 && field.bytes().filter(|&b| is_rule_mark(b)).count() * 2 > length;
    if [256, 625].contains(&length)
        && field.contains(['.', '0'])
        && !field.contains(char::is_lowercase)
    {
        return Some(Piece::Unreadable(wrong_cell_count(length)));
    }
    if length < LONGER_THAN_A_HASH
        || rule_with_a_title
        || !(mostly_cells || strangers.len() <= 2 && digits > 0)
    {
        return None;
    }
    let at = field.bytes().position(|symbol| !is_cell(symbol))?;
    Some(Piece::Unreadable(format!("{} in {}", bad_cell(at, &field[at..=at]), quote(field))))
}

pub fn bad_cell(index: usize, field: &str) -> String {
    format!("cell {} is {}, not a digit from 1 to 9 or a blank", index + 1, quote(field))
}

/// What a spreadsheet makes of 81 digits.
fn rounded_number(field: &str) -> Option<Piece> {
    let (digits, exponent) = field.split_once(['e', 'E'])?;
    let exponent: u8 = exponent.strip_prefix('+')?.parse().ok()?;
    (digits.parse::<f64>().is_ok() && (40..=80).contains(&exponent)).then(|| {
        Piece::Unreadable(format!(
            "a spreadsheet has turned this board into the number {} and its digits are lost: \
             import the column as text",
            quote(field)
        ))
    })
}

/// 81 fields of a sheet, where the empty ones are the blanks.
fn sheet_line(text: &str) -> Option<Piece> {
    if !(80..1000).contains(&text.len())
        || memchr::memchr3(b',', b';', b'\t', text.as_bytes()).is_none()
    {
        return None;
    }
    let count = |delimiter: u8| memchr::memchr_iter(delimiter, text.as_bytes()).count();
    let delimiter = [b',', b';', b'\t'].into_iter().find(|&delimiter| count(delimiter) == 80)?;
    let cells: Vec<u8> =
        text.split(char::from(delimiter)).map(symbols::unquote).map(symbols::of_field).collect();
    // One empty field at the very end may just be 80 cells with a comma after them.
    let blanks_are_empty = cells[..80].contains(&EMPTY)
        && cells.iter().all(|cell| matches!(cell, &EMPTY | b'1'..=b'9'));
    blanks_are_empty.then(|| Piece::Board(symbols::board(&cells)))
}

/// Neighbouring fields of one, three or nine cells each.
#[derive(Default)]
struct Run<'a> {
    /// Cells per field.
    step: usize,
    cells: Vec<u8>,
    /// The first field that is no cell, with its place.
    bad: Option<(usize, &'a str)>,
    /// The separator before the last field.
    separator: &'a str,
}

impl<'a> Run<'a> {
    /// Adds the field, unless it does not belong to this run.
    fn extend(&mut self, separator: &'a str, field: &'a str) -> bool {
        if field.len() >= NEARLY_A_BOARD {
            return false;
        }
        let symbol = symbols::of_field(field);
        let step = match field.len() {
            _ if is_cell(symbol) && (field.len() != 9 && field.len() != 2) => 1,
            length @ (3 | 9) if all_cells(field) => length,
            _ => 0,
        };
        if self.cells.is_empty() {
            self.step = step;
        }
        // An id or a rating of one digit is told apart by its separator: `7: 5 3 0 … 9; 2`.
        let separator = separator.trim_matches(' ');
        if self.step == 1 && separator != self.separator {
            match self.cells.len() {
                2 if self.bad.is_none() => self.cells = vec![self.cells[1]],
                80.. if matches!(self.cells.len() % 81, 80 | 0) => return false,
                _ => {}
            }
        }
        self.separator = separator;

        let fields = self.cells.len() / self.step.max(1);
        if step == 1 && self.step == 1 {
            self.cells.push(symbol);
        } else if step > 1 && step == self.step {
            self.cells.extend(field.bytes());
        } else if self.step == 1
            && field.len() <= 3
            && !fields.is_multiple_of(81)
            && (fields > 1 || step == 0)
        {
            // A `10` or `1a` among single cells spoils the board. It does not end it.
            self.bad.get_or_insert((fields, field));
            self.cells.push(BAD);
        } else if self.step > 1
            && fields > 1
            && !self.cells.len().is_multiple_of(81)
            && all_cells(field)
        {
            self.bad.get_or_insert((self.cells.len(), field));
            self.cells.extend(std::iter::repeat_n(BAD, self.step));
        } else {
            return false;
        }
        true
    }

    fn finish(&mut self, emit: &mut impl FnMut(Piece)) {
        let good = self.cells.iter().filter(|&&cell| cell != BAD).count();
        let only_marks = self.cells.iter().all(|&cell| is_rule_mark(cell) || cell == BAD);
        if good >= NEARLY_A_BOARD && !(only_marks && self.cells.len() != 81) {
            match self.boards() {
                Ok(cells) => {
                    cells.chunks(81).for_each(|cells| emit(Piece::Board(symbols::board(cells))))
                }
                Err(cause) => emit(Piece::Unreadable(cause)),
            }
        }
        self.cells.clear();
        self.bad = None;
    }

    /// The cells, if they are whole boards.
    fn boards(&self) -> Result<&[u8], String> {
        let cells = &self.cells[..];
        if cells.len().is_multiple_of(81) && !cells.contains(&BAD) {
            return Ok(cells);
        }
        Err(match self.bad {
            _ if [256, 625].contains(&cells.len()) => wrong_cell_count(cells.len()),
            Some((at, field)) if self.step == 1 => bad_cell(at, field),
            Some((_, field)) => {
                format!("{} has {} cells, among groups of {}", quote(field), field.len(), self.step)
            }
            None if cells.len() == 82 => {
                format!("{}: it is ambiguous whether one is an id", wrong_cell_count(82))
            }
            None => wrong_cell_count(cells.len()),
        })
    }
}
