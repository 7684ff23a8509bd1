//! One field that is a board, or nearly.

use super::Piece;
use super::line::Line;
use crate::error::{no_cell, not_81, quote};
use crate::tokens::cells::{
    BAND, FEWEST_DIGITS, LARGER_BOARDS, NEARLY_A_BOARD, SHORT_HASH, all_cells, digits_in, is_cell,
    is_rule_mark,
};
use crate::tokens::lexer::Token;

/// Returns whether the field was a board, or was reported as nearly one.
pub fn read(line: &mut Line, field: Token) -> bool {
    if let Some(board) = as_board(field.text) {
        line.found(field.span(), board);
        return true;
    }
    // A symbol or another script may touch a board, as in `$530…` or `第1题530…`.
    let parts =
        || field.text.split(|char: char| !char.is_ascii_alphanumeric() && !is_ascii_cell(char));
    if field.text.len() > 81 && parts().any(|part| as_board(part).is_some()) {
        for part in parts() {
            match (as_board(part), cause(part, true)) {
                (Some(board), _) => line.found(field.span(), board),
                (_, Some(cause)) => line.refuse(field.span(), cause),
                _ => {}
            }
        }
        return true;
    }
    let beside_a_board = field.text.len() >= BAND && line.has_packed_board();
    let Some(cause) = cause(field.text, beside_a_board) else { return false };
    line.refuse_cells(field.span(), cause, field.text.len());
    true
}

fn is_ascii_cell(char: char) -> bool {
    char.is_ascii() && is_cell(char as u8)
}

fn as_board(field: &str) -> Option<Piece> {
    (field.len() == 81 && all_cells(field)).then(|| Piece::from_run(field.as_bytes()))
}

/// What is wrong with a field that nearly is a board.
fn cause(field: &str, beside_a_board: bool) -> Option<String> {
    if field.len() < BAND || beside_a_board && field.len() <= SHORT_HASH {
        return rounded_number(field);
    }
    let (length, digits) = (field.chars().count(), digits_in(field));
    let is_rule = digits < FEWEST_DIGITS
        && 2 * field.bytes().filter(|&byte| is_rule_mark(byte)).count() > length;
    let lettered = length == 81
        && field.contains('.')
        && field.bytes().all(|b| matches!(b | 0x20, b'.' | b'a'..=b'i'));
    if is_rule || !lettered && digits == 0 && (length < NEARLY_A_BOARD || !all_cells(field)) {
        return None;
    }
    let mut non_cells = field.chars().enumerate().filter(|&(_, char)| !is_ascii_cell(char));
    let Some((at, first)) = non_cells.next() else {
        let lost_zeros =
            digits == length && length < 81 && field[1..].contains('0') && !field.starts_with('0');
        let hint = if lost_zeros { " (a spreadsheet may have dropped leading zeros)" } else { "" };
        return Some(format!("{}: {}{hint}", not_81(length), quote(field)));
    };
    if LARGER_BOARDS.contains(&length)
        && field.contains(['.', '0'])
        && !field.contains(char::is_lowercase)
    {
        return Some(not_81(length));
    }
    // A few typos, or one or two symbols that stand for blanks or mark cells.
    let mostly_cells = 10 * (1 + non_cells.clone().count()) <= length;
    let mut others = non_cells.map(|(_, char)| char).filter(|&char| char != first);
    let few_kinds = others.next().is_none_or(|second| others.all(|char| char == second));
    if length >= NEARLY_A_BOARD && (mostly_cells || few_kinds || lettered) {
        let cell = no_cell(format!("cell {}", at + 1), &first.to_string());
        return Some(format!("{cell} in {}", quote(field)));
    }
    holds_a_board(field).then(|| {
        format!("a board runs into other text, as if a line end were lost: {}", quote(field))
    })
}

/// No hash or word has as many cells in a row.
fn holds_a_board(field: &str) -> bool {
    let mut runs = field.split(|char| !is_ascii_cell(char));
    runs.any(|run| run.len() >= NEARLY_A_BOARD && digits_in(run) >= FEWEST_DIGITS)
}

/// What a spreadsheet makes of 81 digits.
fn rounded_number(field: &str) -> Option<String> {
    let (digits, exponent) = field.split_once(['e', 'E'])?;
    let exponent: u8 = exponent.strip_prefix('+')?.parse().ok()?;
    // Blanks at its start make the number shorter.
    let has_a_boards_length = (40..=80).contains(&exponent);
    (digits.parse::<f64>().is_ok() && has_a_boards_length).then(|| {
        format!(
            "a spreadsheet has turned this board into the number {} and its digits are lost: \
             import the column as text",
            quote(field)
        )
    })
}
