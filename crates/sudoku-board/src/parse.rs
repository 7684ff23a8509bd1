//! From characters to a board.
//!
//! Making a board can cost more than checking it, so each way in has two paths.
//! The quick one has a fixed length and one error test at its end, which lets
//! the compiler vectorise it. The careful one runs only when that test fails,
//! and finds out what is wrong and where.

use core::str::FromStr;

use crate::cell_value::ToNumber;
use crate::display::RULE;
use crate::{Board, BoardError, Cell, Found};

/// Programs on Windows often start a file with it.
const BYTE_ORDER_MARK: char = '\u{feff}';

impl Board {
    /// What [`str::parse`] gives, for text that is held as bytes, as it comes from a file.
    ///
    /// ```
    /// # use sudoku_board::Board;
    /// assert_eq!(Board::parse_bytes(&[b'.'; 81]), Ok(Board::EMPTY));
    ///
    /// let error = Board::parse_bytes(b"53\xFF").unwrap_err();
    /// assert_eq!(error.to_string(), "byte 3 is 0xFF, which is not UTF-8");
    /// ```
    ///
    /// # Errors
    ///
    /// [`BoardError::NotUtf8`], or else the error of `parse`.
    #[inline]
    pub fn parse_bytes(bytes: &[u8]) -> Result<Board, BoardError> {
        let board = match from_bare_line(bytes) {
            Some(board) => board,
            None => from_other_bytes(bytes)?,
        };
        Ok(board)
    }

    /// The quick path by itself: each byte must be a digit, or `.` or `0` for a blank.
    /// [`parse_bytes`](Board::parse_bytes) takes any slice, and says what is wrong.
    #[inline]
    #[must_use]
    pub fn from_ascii(bytes: &[u8; 81]) -> Option<Board> {
        let mut cells = *bytes;
        let mut in_range = true;
        for cell in &mut cells {
            // A byte below '0' wraps round to a large number, so one test covers both ends.
            *cell = if *cell == b'.' { 0 } else { cell.wrapping_sub(b'0') };
            in_range &= *cell <= 9;
        }
        in_range.then_some(Board(cells))
    }

    /// Takes LeetCode's `Vec<Vec<char>>`: nine rows of nine characters, with
    /// `.` or `0` for a blank.
    ///
    /// ```
    /// # use sudoku_board::Board;
    /// let mut rows = vec![vec!['.'; 9]; 9];
    /// assert_eq!(Board::from_rows(&rows), Ok(Board::EMPTY));
    ///
    /// rows[3].pop();
    /// let error = Board::from_rows(&rows).unwrap_err();
    /// assert_eq!(error.to_string(), "row 4 has 8 cells, expected 9");
    /// ```
    ///
    /// # Errors
    ///
    /// [`BoardError::RowCount`], [`BoardError::RowLength`] or
    /// [`BoardError::Character`], in that order.
    #[inline]
    pub fn from_rows(rows: &[impl AsRef<[char]>]) -> Result<Board, BoardError> {
        if rows.len() != 9 {
            return Err(BoardError::RowCount { found: rows.len() });
        }
        let mut whole_rows = [&['.'; 9]; 9];
        for (row, (chars, whole)) in (0..).zip(rows.iter().zip(&mut whole_rows)) {
            let chars = chars.as_ref();
            *whole = chars.as_array().ok_or(BoardError::RowLength { row, found: chars.len() })?;
        }
        // Nine characters fill no vector, so the rows are joined before they are narrowed.
        let chars = whole_rows.map(|row| *row);
        let (mut bytes, mut all_bits) = ([0; 81], 0);
        for (byte, &char) in bytes.iter_mut().zip(chars.as_flattened()) {
            *byte = char as u8;
            all_bits |= u32::from(char);
        }
        // The cast turns U+0131 into 0x31, the digit 1, so it counts only for ASCII.
        if all_bits < 128
            && let Some(board) = Board::from_ascii(&bytes)
        {
            return Ok(board);
        }
        carefully(rows.iter().flat_map(AsRef::as_ref).copied())
    }
}

/// Reads 81 cells, with `.` or `0` for a blank. White space may stand around
/// whole rows, and nowhere else, so a short row can't shift the rows after it.
/// It also reads the grid that `{:#}` draws, and skips a byte order mark.
impl FromStr for Board {
    type Err = BoardError;

    #[inline]
    fn from_str(text: &str) -> Result<Board, BoardError> {
        let board = match from_bare_line(text.as_bytes()) {
            Some(board) => board,
            None => from_other_text(text)?,
        };
        Ok(board)
    }
}

/// Reads what `{}` writes, such as `r1c3`, in either letter case.
impl FromStr for Cell {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Cell, BoardError> {
        let cell = match *text.as_bytes() {
            [b'r' | b'R', row @ b'1'..=b'9', b'c' | b'C', column @ b'1'..=b'9'] => {
                Cell::new(row - b'1', column - b'1')
            }
            _ => None,
        };
        cell.ok_or_else(|| BoardError::CellName { found: Found::new(text) })
    }
}

#[inline(always)]
fn from_bare_line(bytes: &[u8]) -> Option<Board> {
    match bytes.split_first_chunk() {
        Some((cells, b"" | b"\n" | b"\r\n")) => Board::from_ascii(cells),
        _ => None,
    }
}

#[cold]
fn from_other_bytes(bytes: &[u8]) -> Result<Board, BoardError> {
    let text = str::from_utf8(bytes).map_err(|error| {
        let index = error.valid_up_to();
        BoardError::NotUtf8 { index, found: bytes[index] }
    })?;
    from_other_text(text)
}

#[cold]
fn from_other_text(text: &str) -> Result<Board, BoardError> {
    let text = text.trim_matches(|char: char| char.is_whitespace() || char == BYTE_ORDER_MARK);
    if let Some(board) = from_bare_line(text.as_bytes()) {
        Ok(board)
    } else if text.starts_with(RULE) {
        from_drawing(text)
    } else if has_a_field_that_is_a_board(text.as_bytes()) {
        Err(BoardError::OtherFields)
    } else {
        from_spaced_text(text)
    }
}

fn has_a_field_that_is_a_board(text: &[u8]) -> bool {
    let is_separator = |byte: &u8| {
        matches!(byte, b' ' | b'\t' | b'\r' | b'\n' | b',' | b';' | b':' | b'|' | b'"' | b'\'')
    };
    // Looking ahead from each field's start spares a search through the board for its end.
    let mut rest = text;
    while let Some((cells, after)) = rest.split_first_chunk() {
        if after.first().is_none_or(is_separator) && Board::from_ascii(cells).is_some() {
            return true;
        }
        // After any later separator, there is no room for a board.
        let Some(end) = rest[..after.len()].iter().position(is_separator) else { break };
        rest = &rest[end + 1..];
    }
    false
}

fn from_drawing(text: &str) -> Result<Board, BoardError> {
    let rows = text.lines().map(str::trim).filter(|&line| !line.is_empty() && line != RULE);
    Board::from_grid(rows.map(|row| row.chars().filter(|char| !matches!(char, ' ' | '|'))))
}

fn from_spaced_text(text: &str) -> Result<Board, BoardError> {
    let one_piece = text.split_whitespace().count() == 1;
    let mut count = 0;
    for piece in text.split_whitespace() {
        let length = piece.chars().count();
        if !one_piece && length % 9 != 0 && count < 81 {
            // Up to 17 cells are one row of the wrong length. More are several rows.
            let whole_rows = if length < 18 { 0 } else { (length / 9).min(8 - count / 9) };
            let (row, found) = ((count / 9 + whole_rows) as u8, length - whole_rows * 9);
            return Err(BoardError::RowLength { row, found });
        }
        count += length;
    }
    // Only now that every row is whole does a character's place name its cell.
    let board = carefully(text.split_whitespace().flat_map(str::chars))?;
    match count {
        81 => Ok(board),
        found => Err(BoardError::CellCount { found }),
    }
}

/// Reads up to 81 characters. The caller checks how many there are.
#[cold]
fn carefully(chars: impl Iterator<Item = char>) -> Result<Board, BoardError> {
    let mut board = Board::EMPTY;
    for (cell, found) in Cell::all().zip(chars) {
        board.0[cell.index()] = match found.number() {
            number @ 0..=9 => number,
            _ => return Err(found.error(cell)),
        };
    }
    Ok(board)
}
