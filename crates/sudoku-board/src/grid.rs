//! From rows or a list of anything that can stand for a cell to a board, and back.
//!
//! The loops have fixed lengths, so the compiler unrolls them, and drops the tests of length
//! for arrays. Every branch left is on a fault, and is never guessed wrong on good input.

use crate::board::check_range;
use crate::cell_value::CellValue;
use crate::{Board, BoardError, Cell};

impl Board {
    /// Takes nine rows of nine cells, from any iterable of iterables, owned or borrowed.
    ///
    /// A cell is an integer of any type, a `char`, a string, or another [`CellValue`].
    /// `0`, `None`, `'.'`, `'0'` and `""` are blanks. For 81 cells in one list, call
    /// [`from_cells`](Board::from_cells): here each `Option` of such a list would count as a row.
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
        read_grid(rows.into_iter())
    }

    /// Takes 81 cells in reading order, of any type that [`from_grid`](Board::from_grid) takes.
    ///
    /// ```
    /// # use sudoku_board::Board;
    /// let mut cells: Vec<Option<u8>> = vec![None; 81];
    /// assert_eq!(Board::from_cells(&cells), Ok(Board::EMPTY));
    ///
    /// cells.pop();
    /// let error = Board::from_cells(&cells).unwrap_err();
    /// assert_eq!(error.to_string(), "found 80 cells, expected 81");
    /// ```
    ///
    /// # Errors
    ///
    /// [`BoardError::CellCount`], or else the first bad cell. An endless iterator is
    /// [`BoardError::TooManyCells`].
    #[inline]
    pub fn from_cells<Via>(
        cells: impl IntoIterator<Item = impl CellValue<Via>>,
    ) -> Result<Board, BoardError> {
        read_list(cells.into_iter())
    }

    /// The nine rows, with 0 for a blank.
    #[must_use]
    pub fn to_grid(&self) -> [[u8; 9]; 9] {
        core::array::from_fn(|row| self.0.as_chunks().0[row])
    }
}

#[inline(always)]
fn read_grid<Via, Value: CellValue<Via>>(
    rows: impl Iterator<Item = impl IntoIterator<Item = Value>>,
) -> Result<Board, BoardError> {
    let mut board = Board::EMPTY;
    let outcome = read_rows(rows, &mut board.0);
    // This comes first, since it is in an earlier row than any fault of the shape.
    check_bytes::<Via, Value>(&board.0)?;
    outcome.map(|()| board)
}

#[inline(always)]
fn read_list<Via, Value: CellValue<Via>>(
    values: impl Iterator<Item = Value>,
) -> Result<Board, BoardError> {
    let mut board = Board::EMPTY;
    read_span(Span::WholeBoard, values, &mut board.0)?;
    check_bytes::<Via, Value>(&board.0)?;
    Ok(board)
}

/// Bytes are only copied, and then checked here all at once. Any other value is checked while
/// it is at hand, since the error has to show it.
#[inline(always)]
fn check_bytes<Via, Value: CellValue<Via>>(cells: &[u8; 81]) -> Result<(), BoardError> {
    if Value::IS_BYTE { check_range(cells) } else { Ok(()) }
}

#[inline(always)]
fn read_rows<Via>(
    mut rows: impl Iterator<Item = impl IntoIterator<Item = impl CellValue<Via>>>,
    cells: &mut [u8; 81],
) -> Result<(), BoardError> {
    for (row, numbers) in cells.as_chunks_mut::<9>().0.iter_mut().enumerate() {
        let Some(values) = rows.next() else { return Err(BoardError::RowCount { found: row }) };
        read_span(Span::Row(row as u8), values.into_iter(), numbers)?;
    }
    if rows.next().is_none() {
        return Ok(());
    }
    Err(match 10 + count(rows) {
        found @ ..=BoardError::COUNTED => BoardError::RowCount { found },
        _ => BoardError::TooLong { row: None },
    })
}

/// The cells that one iterator has to fill.
#[derive(Clone, Copy)]
enum Span {
    Row(u8),
    WholeBoard,
}

/// Takes exactly `LENGTH` values.
#[inline(always)]
fn read_span<const LENGTH: usize, Via, Value: CellValue<Via>>(
    span: Span,
    mut values: impl Iterator<Item = Value>,
    numbers: &mut [u8; LENGTH],
) -> Result<(), BoardError> {
    // Held back until the span is whole, and then copied in one piece.
    let mut bytes = [0; LENGTH];
    for index in 0..LENGTH {
        let Some(value) = values.next() else { return Err(span.wrong_length(index)) };
        let number = value.number();
        if Value::IS_BYTE {
            bytes[index] = number;
        } else if number <= 9 {
            numbers[index] = number;
        } else {
            return Err(span.bad_cell(index, value, count(values)));
        }
    }
    if values.next().is_some() {
        return Err(span.wrong_length(LENGTH + 1 + count(values)));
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

impl Span {
    /// A wrong length explains more than a bad cell does.
    #[cold]
    fn bad_cell<Via>(self, index: usize, value: impl CellValue<Via>, after: usize) -> BoardError {
        let cell = match (self, index + 1 + after) {
            (Span::Row(row), 9) => Cell::new(row, index as u8),
            (Span::WholeBoard, 81) => Cell::from_index(index),
            (_, length) => return self.wrong_length(length),
        };
        value.error(cell.expect("a span lies within the board"))
    }

    #[cold]
    fn wrong_length(self, found: usize) -> BoardError {
        match (self, found) {
            (Span::Row(row), ..=BoardError::COUNTED) => BoardError::RowLength { row, found },
            (Span::Row(row), _) => BoardError::TooLong { row: Some(row) },
            (Span::WholeBoard, ..=BoardError::COUNTED) => BoardError::CellCount { found },
            (Span::WholeBoard, _) => BoardError::TooManyCells,
        }
    }
}
