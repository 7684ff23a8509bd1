//! [`Board::from_grid`] for `serde`, which pushes its cells and can't be asked for the next one.

use crate::cell_value::CellValue;
use crate::{Board, BoardError, Cell};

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
            match value.number() {
                number @ 0..=9 => self.board.0[cell.index()] = number,
                _ => self.bad_cell = self.bad_cell.or(Some(value.error(cell))),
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
