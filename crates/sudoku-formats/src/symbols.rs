//! What counts as a cell.
//!
//! Until a board is complete, a cell is kept as the ASCII symbol that it was
//! written with, because the tie-breaks ask how a grid writes its blanks.

use std::borrow::Cow;

use sudoku_board::Board;

/// The symbol of a field with nothing in it.
pub const EMPTY: u8 = b' ';
/// The symbol of a field that is too long to be a cell.
pub const BAD: u8 = b'!';

/// Blanks that also draw rules.
pub const fn is_rule_mark(symbol: u8) -> bool {
    matches!(symbol, b'-' | b'_' | b'*')
}

pub const fn is_blank_mark(symbol: u8) -> bool {
    matches!(symbol, b'.' | b'0' | b'x' | b'X' | b'?') || is_rule_mark(symbol)
}

pub const fn is_cell(symbol: u8) -> bool {
    symbol.is_ascii_digit() || is_blank_mark(symbol)
}

pub fn is_cell_or_empty(symbol: u8) -> bool {
    is_cell(symbol) || symbol == EMPTY
}

pub fn all_cells(text: &str) -> bool {
    // With no early exit, this is vectorised.
    text.bytes().fold(true, |all, symbol| all & is_cell(symbol))
}

/// The symbol for a field that stands for one cell.
pub fn of_field(field: &str) -> u8 {
    const NOTHING: [&str; 6] = ["na", "null", "none", "nan", "nil", "<na>"];
    match field.as_bytes() {
        [] => EMPTY,
        &[symbol] => symbol,
        // One empty cell makes pandas and numpy write all the others as floats.
        [digit @ b'0'..=b'9', b'.', rest @ ..] => {
            let zeros = rest.strip_suffix(b"e+00").unwrap_or(rest);
            if zeros.iter().all(|&byte| byte == b'0') && zeros.len() < 20 { *digit } else { BAD }
        }
        _ if NOTHING.iter().any(|word| field.eq_ignore_ascii_case(word)) => b'.',
        _ => BAD,
    }
}

/// The board of 81 symbols, each a cell or empty.
pub fn board(symbols: &[u8]) -> Board {
    let mut cells = [0; 81];
    for (cell, &symbol) in cells.iter_mut().zip(symbols) {
        *cell = if symbol.is_ascii_digit() { symbol - b'0' } else { 0 };
    }
    Board::try_from(cells).expect("digits are at most 9")
}

pub fn is_quote(char: char) -> bool {
    matches!(char, '"' | '\'' | '`' | '\\')
}

pub fn unquote(field: &str) -> &str {
    field.trim_matches(|char: char| char.is_whitespace() || is_quote(char))
}

/// Turns look-alikes into ASCII, and drawn lines into `|`, `=` and `+`.
pub fn normalise(line: &[u8]) -> Cow<'_, str> {
    if line.is_ascii()
        && let Ok(text) = str::from_utf8(line)
    {
        return text.into();
    }
    let plain = |char: char| match char {
        '\u{feff}' | '\u{200b}' => None,
        '！'..='～' => char::from_u32(char as u32 - '！' as u32 + '!' as u32),
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => Some('|'),
        '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' => Some('='),
        '\u{2500}'..='\u{257f}' => Some('+'),
        '‘' | '’' | '“' | '”' => Some('"'),
        '–' | '—' | '−' => Some('-'),
        '·' | '•' | '⋅' | '・' | '□' => Some('.'),
        _ if char.is_whitespace() && char != '\t' => Some(' '),
        _ => Some(char),
    };
    String::from_utf8_lossy(line).replace('…', "...").chars().filter_map(plain).collect()
}
