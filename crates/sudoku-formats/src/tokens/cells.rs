//! What counts as a cell.
//!
//! Until a board is complete, a cell is kept as the ASCII symbol that it was
//! written with, because the tie-breaks ask how a grid writes its blanks.

use sudoku_board::Board;

/// The symbol of a field with nothing in it.
pub const EMPTY: u8 = b' ';
/// The symbol of an array's `""`. Unlike an empty field, it is never mere padding.
pub const EMPTY_STRING: u8 = b'"';
/// The symbol of a field that is no cell.
pub const BAD: u8 = b'!';

/// Fewer cells than a band are a row, or text.
pub const BAND: usize = 27;
/// A line with this many cells was meant as a row, and this many rows were meant as a board.
pub const MOST_OF_NINE: usize = 7;
/// With fewer digits, a board's worth of marks is a rule or an ornament.
pub const FEWEST_DIGITS: usize = 5;
/// No puzzle with one solution has fewer clues.
pub const FEWEST_CLUES: usize = 17;
/// The sides of the larger boards that are named as such.
pub const LARGER_SIDES: [usize; 2] = [16, 25];
/// Their numbers of cells.
pub const LARGER_BOARDS: [usize; 2] = [16 * 16, 25 * 25];
/// Work on a line that is meant to be one board stops at this many bytes.
pub const LONGEST_BOARD_LINE: usize = 4000;
/// Beside a board, up to this many digits may be its SHA-1 hash.
pub const SHORT_HASH: usize = 40;
/// More than any common hash has, so about a board's worth.
pub const NEARLY_A_BOARD: usize = 65;

/// Blanks that also draw rules.
pub const RULE_MARKS: [u8; 3] = *b"-_*";

/// Which of the [`RULE_MARKS`] some symbols have.
#[derive(Clone, Copy)]
pub struct RuleMarks(pub [bool; 3]);

impl RuleMarks {
    pub fn among(symbols: &[u8]) -> Self {
        Self(RULE_MARKS.map(|mark| symbols.contains(&mark)))
    }
}

pub const fn is_rule_mark(symbol: u8) -> bool {
    matches!(symbol, b'-' | b'_' | b'*')
}

pub const fn is_blank_mark(symbol: u8) -> bool {
    matches!(symbol, b'.' | b'0' | b'x' | b'X' | b'?') || is_rule_mark(symbol)
}

pub const fn is_cell(symbol: u8) -> bool {
    symbol.is_ascii_digit() || is_blank_mark(symbol)
}

pub fn all_cells(text: &str) -> bool {
    // With no early exit, this is vectorised.
    text.bytes().fold(true, |all, symbol| all & is_cell(symbol))
}

pub fn digits_in(text: &str) -> usize {
    text.bytes().filter(u8::is_ascii_digit).count()
}

/// A decimal number or a date. Cells come in threes, and hardly write their blanks in two ways.
pub fn is_measurement(field: &str) -> bool {
    let between_digits =
        || field.split(|char: char| !char.is_ascii_digit()).all(|part| !part.is_empty());
    match (field.len(), field.len() - digits_in(field)) {
        (length @ ..=20, 1) => {
            field.contains('.') && between_digits() && (length % 3 != 0 || field.contains('0'))
        }
        (8..=10, 2) => field.contains(['-', '.']) && field.contains('0') && between_digits(),
        _ => false,
    }
}

/// A count, a seed, a version or a date, such as `1000.`, `-3`, `3.2.5` or `2024-01-05`. It may be cells too.
pub fn is_number(field: &str) -> bool {
    /// The digits of the largest seed or id that 64 bits hold.
    const LONGEST: usize = 20;
    let number = if field.matches('.').count() == 1 { field.trim_matches('.') } else { field };
    let mut parts = number.strip_prefix('-').unwrap_or(number).split(['.', '-']);
    field.len() <= LONGEST && parts.all(|part| !part.is_empty() && digits_in(part) == part.len())
}

/// A cell's candidates, such as `2679`, or a digit that the player has entered, which SudoCue writes as `u4`.
pub fn is_pencil_mark(field: &str) -> bool {
    match field.as_bytes() {
        [b'u', b'1'..=b'9'] => true,
        digits @ [b'1'..=b'9', .., b'1'..=b'9'] => digits.is_sorted_by(|a, b| a < b),
        _ => false,
    }
}

/// About how many boards so many cells were meant to be.
pub fn boards_in(cells: usize) -> usize {
    ((cells + 81 / 2) / 81).max(1)
}

/// The symbol for a field that should stand for one cell.
pub fn symbol(field: &str) -> u8 {
    const NOTHING: [&str; 6] = ["na", "null", "none", "nan", "nil", "<na>"];
    match field.as_bytes() {
        [] => EMPTY,
        &[symbol] if is_cell(symbol) => symbol,
        // One empty cell makes pandas and numpy write all the others as floats.
        [digit @ b'0'..=b'9', b'.', rest @ ..] => {
            let zeros = rest.strip_suffix(b"e+00").unwrap_or(rest);
            if zeros.iter().all(|&byte| byte == b'0') && zeros.len() < 20 { *digit } else { BAD }
        }
        _ if NOTHING.iter().any(|word| field.eq_ignore_ascii_case(word)) => b'.',
        _ => BAD,
    }
}

/// A board writes its blanks out, or leaves them empty. If these cells do both, the place of the first of the rarer kind.
pub fn odd_blank(symbols: &[u8]) -> Option<usize> {
    if !symbols.contains(&EMPTY) && !symbols.contains(&EMPTY_STRING) {
        return None;
    }
    let places = |is_of_the_kind: fn(u8) -> bool| {
        (0..symbols.len()).filter(move |&at| is_of_the_kind(symbols[at]))
    };
    let mut empties = places(|symbol| matches!(symbol, EMPTY | EMPTY_STRING));
    let mut marks = places(is_blank_mark);
    let (empty, mark) = (empties.next()?, marks.next()?);
    Some(if marks.count() < empties.count() { mark } else { empty })
}

/// The board of 81 symbols, each a cell or empty.
pub fn board(symbols: &[u8]) -> Board {
    let number = |i: usize| if symbols[i].is_ascii_digit() { symbols[i] - b'0' } else { 0 };
    Board::try_from(std::array::from_fn::<u8, 81, _>(number)).expect("digits are at most 9")
}
