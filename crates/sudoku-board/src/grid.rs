//! From rows of anything that can stand for a cell to a board, and back.
//!
//! The loops have fixed lengths, so the compiler unrolls them, and drops the tests of length
//! for arrays. Every branch left is on a fault, and is never guessed wrong on good input.

use crate::board::check_range;
use crate::cell_value::CellValue;
use crate::{Board, BoardError, Unit};

impl Board {
    /// Takes nine rows of nine cells, from any iterable of iterables, owned or borrowed.
    ///
    /// A cell is an integer of any type, a `char`, a string, or another [`CellValue`].
    /// `0`, `None`, `'.'`, `'0'` and `""` are blanks.
    ///
    /// ```
    /// # use sudoku_board::Board;
    /// assert_eq!(Board::from_grid([[0u8; 9]; 9]), Ok(Board::EMPTY));
    /// assert_eq!(Board::from_grid(&[[None::<u8>; 9]; 9]), Ok(Board::EMPTY));
    /// assert_eq!(Board::from_grid(["........."; 9].map(str::chars)), Ok(Board::EMPTY));
    ///
    /// let mut rows = vec![vec![0; 9]; 9];
    /// rows[3][4] = -1;
    /// let error = Board::from_grid(&rows).unwrap_err();
    /// assert_eq!(error.to_string(), "r4c5 is -1, expected a digit from 1 to 9 or a blank");
    /// ```
    ///
    /// # Errors
    ///
    /// For the first row that is wrong, its length or else its first bad cell. If
    /// all rows are right, their number. An endless iterator is [`BoardError::TooLong`].
    #[inline]
    pub fn from_grid<Via>(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = impl CellValue<Via>>>,
    ) -> Result<Board, BoardError> {
        read_board(rows.into_iter())
    }

    /// The nine rows, with 0 for a blank.
    #[must_use]
    pub fn to_grid(&self) -> [[u8; 9]; 9] {
        core::array::from_fn(|row| self.0.as_chunks().0[row])
    }
}

/// Bytes are only copied, and then checked all at once. Any other value is checked while
/// it is at hand, since the error has to show it.
#[inline(always)]
fn read_board<Via, Value: CellValue<Via>>(
    rows: impl Iterator<Item = impl IntoIterator<Item = Value>>,
) -> Result<Board, BoardError> {
    let mut board = Board::EMPTY;
    let outcome = read_rows(rows, &mut board.0);
    // This comes first, since it is in an earlier row than any fault of the shape.
    if Value::IS_BYTE {
        check_range(&board.0)?;
    }
    outcome.map(|()| board)
}

#[inline(always)]
fn read_rows<Via>(
    mut rows: impl Iterator<Item = impl IntoIterator<Item = impl CellValue<Via>>>,
    cells: &mut [u8; 81],
) -> Result<(), BoardError> {
    for (row, numbers) in cells.as_chunks_mut::<9>().0.iter_mut().enumerate() {
        let Some(values) = rows.next() else { return Err(BoardError::RowCount { found: row }) };
        read_row(row as u8, values.into_iter(), numbers)?;
    }
    match rows.next() {
        None => Ok(()),
        Some(tenth) => Err(too_many_rows(tenth, rows)),
    }
}

#[inline(always)]
fn read_row<Via, Value: CellValue<Via>>(
    row: u8,
    mut values: impl Iterator<Item = Value>,
    numbers: &mut [u8; 9],
) -> Result<(), BoardError> {
    // Held back until the row is whole, and then copied in one piece.
    let mut bytes = [0; 9];
    for column in 0..9 {
        let Some(value) = values.next() else {
            return Err(BoardError::RowLength { row, found: column });
        };
        let number = value.number();
        if Value::IS_BYTE {
            bytes[column] = number;
        } else if number <= 9 {
            numbers[column] = number;
        } else {
            return Err(bad_cell(row, column, value, count(values)));
        }
    }
    if values.next().is_some() {
        return Err(wrong_length(row, 10 + count(values)));
    }
    if Value::IS_BYTE {
        *numbers = bytes;
    }
    Ok(())
}

/// It is inlined because an iterator that is passed to a real call has to live in memory.
#[inline(always)]
fn count(values: impl Iterator) -> usize {
    values.take(BoardError::COUNTED).count()
}

/// A row of the wrong length explains more than its cells do.
#[cold]
fn bad_cell<Via>(row: u8, column: usize, value: impl CellValue<Via>, after: usize) -> BoardError {
    match column + 1 + after {
        9 => value.error(Unit::Row(row).cell(column as u8)),
        found => wrong_length(row, found),
    }
}

#[cold]
fn wrong_length(row: u8, found: usize) -> BoardError {
    match found {
        ..=BoardError::COUNTED => BoardError::RowLength { row, found },
        _ => BoardError::TooLong { row: Some(row) },
    }
}

#[inline(always)]
fn too_many_rows<Row: IntoIterator>(tenth: Row, rest: impl Iterator<Item = Row>) -> BoardError {
    let mut found = 9;
    for row in [tenth].into_iter().chain(rest) {
        found += 1;
        if row.into_iter().nth(BoardError::COUNTED).is_some() {
            break;
        }
        if found > BoardError::COUNTED {
            return BoardError::TooLong { row: None };
        }
    }
    BoardError::RowCount { found }
}
