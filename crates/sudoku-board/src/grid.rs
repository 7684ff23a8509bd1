//! From rows of anything that can stand for a cell to a board, and back.

use crate::cell_value::CellValue;
use crate::{Board, BoardError, Cell};

impl Board {
    /// Takes nine rows of nine cells, from any iterable of iterables, owned or borrowed.
    ///
    /// A cell is an integer of any type, an `Option` of one, a `char` or a `&str`.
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
    pub fn from_grid(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = impl CellValue>>,
    ) -> Result<Board, BoardError> {
        let mut builder = Builder::default();
        for row in rows {
            row.into_iter().try_for_each(|value| builder.push(&value))?;
            builder.end_row()?;
        }
        builder.finish()
    }

    /// The nine rows, with 0 for a blank.
    pub fn to_grid(&self) -> [[u8; 9]; 9] {
        core::array::from_fn(|row| self.0.as_chunks().0[row])
    }
}

/// A board that is being filled in reading order.
#[derive(Default)]
pub struct Builder {
    board: Board,
    row: usize,
    column: usize,
    /// Held back, since a row of the wrong length explains more than its cells do.
    bad_cell: Option<BoardError>,
}

impl Builder {
    pub fn push(&mut self, value: &impl CellValue) -> Result<(), BoardError> {
        if self.column == BoardError::COUNTED {
            return Err(match self.row {
                row @ ..9 => BoardError::TooLong { row: Some(row as u8) },
                row => BoardError::RowCount { found: row + 1 },
            });
        }
        if self.column < 9
            && let Some(cell) = Cell::from_index(self.row * 9 + self.column)
        {
            match value.number(cell) {
                Ok(number) => self.board.0[cell.index()] = number,
                Err(error) => self.bad_cell = self.bad_cell.or(Some(error)),
            }
        }
        self.column += 1;
        Ok(())
    }

    pub fn end_row(&mut self) -> Result<(), BoardError> {
        if self.row == BoardError::COUNTED {
            return Err(BoardError::TooLong { row: None });
        }
        if self.row < 9 && self.column != 9 {
            return Err(BoardError::RowLength { row: self.row as u8, found: self.column });
        }
        (self.row, self.column) = (self.row + 1, 0);
        self.bad_cell.map_or(Ok(()), Err)
    }

    pub fn finish(self) -> Result<Board, BoardError> {
        if self.row == 9 { Ok(self.board) } else { Err(BoardError::RowCount { found: self.row }) }
    }
}
