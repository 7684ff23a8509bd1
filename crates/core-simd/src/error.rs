use std::fmt;

use sudoku_board::{Board, BoardError};

/// One of the boards given to [`validate_cells`](crate::validate_cells) holds a number above 9.
///
/// [`board_error`](Self::board_error) has the cell and the number, and is its `source` too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CellsError {
    index: usize,
    source: BoardError,
}

impl CellsError {
    /// The place of the first such board in the slice, from 0.
    #[must_use]
    pub const fn index(&self) -> usize {
        self.index
    }

    /// What is wrong with that board.
    #[must_use]
    pub const fn board_error(&self) -> BoardError {
        self.source
    }

    #[cold]
    pub(crate) fn new(index: usize, cells: &[u8; 81]) -> Self {
        let source = Board::try_from(*cells).expect_err("a kernel stops only at a number above 9");
        Self { index, source }
    }
}

impl fmt::Display for CellsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The source has the number. A report that prints both would say it twice.
        write!(f, "the board at index {} holds a number above 9", self.index)?;
        match self.source {
            BoardError::Digit { cell, .. } => write!(f, ", in {cell}"),
            _ => Ok(()),
        }
    }
}

impl std::error::Error for CellsError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(&self.source)
    }
}
