use crate::{BoardError, Cell};

/// A 9×9 board: 81 bytes, row by row, where 0 is a blank and 1 to 9 a digit.
///
/// Nothing else fits in, so a validator never has to check a cell's range. A
/// board may well repeat a digit: that is the question that validators answer.
///
/// Boards sort by their cells in reading order, with a blank before a digit.
///
/// | You hold | Call |
/// |---|---|
/// | Text | [`parse`](str::parse), or [`parse_bytes`](Board::parse_bytes) for its bytes |
/// | LeetCode's `Vec<Vec<char>>` | [`from_rows`](Board::from_rows) |
/// | Any other rows of numbers, characters, options or strings | [`from_grid`](Board::from_grid) |
/// | 81 of those in one list | [`from_cells`](Board::from_cells) |
/// | JSON | `Deserialize`, with the feature `serde` |
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
// ANCHOR: board
pub struct Board(pub(crate) [u8; 81]);
// ANCHOR_END: board

impl Board {
    /// The board with every cell blank. It is valid.
    pub const EMPTY: Board = Board([0; 81]);

    /// All cells, row by row: row `r`, column `c` is at `r * 9 + c`.
    #[inline]
    #[must_use]
    pub const fn cells(&self) -> &[u8; 81] {
        &self.0
    }

    /// The digit in `cell`, or `None` for a blank.
    #[inline]
    #[must_use]
    pub const fn get(&self, cell: Cell) -> Option<u8> {
        match self.0[cell.index()] {
            0 => None,
            digit => Some(digit),
        }
    }

    /// Writes a digit into `cell`, or blanks it with `None`.
    ///
    /// # Errors
    ///
    /// [`BoardError::Digit`] unless the digit is 1 to 9. The board stays as it was.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<u8>) -> Result<(), BoardError> {
        self.0[cell.index()] = match digit {
            None => 0,
            Some(digit @ 1..=9) => digit,
            Some(found) => return Err(BoardError::Digit { cell, found }),
        };
        Ok(())
    }
}

/// Gives the cells row by row, with 0 for a blank.
impl From<Board> for [u8; 81] {
    #[inline]
    fn from(board: Board) -> Self {
        board.0
    }
}

impl Default for Board {
    fn default() -> Self {
        Board::EMPTY
    }
}

/// Takes the cells row by row, with 0 for a blank. A number above 9 is an error.
impl TryFrom<[u8; 81]> for Board {
    type Error = BoardError;

    #[inline]
    fn try_from(cells: [u8; 81]) -> Result<Self, BoardError> {
        check_range(&cells)?;
        Ok(Board(cells))
    }
}

/// Fails at the first number above 9.
#[inline]
pub(crate) fn check_range(cells: &[u8; 81]) -> Result<(), BoardError> {
    // A loop with no early exit is vectorised. Only an error pays for the search.
    let largest = cells.iter().fold(0, |largest, &cell| cell.max(largest));
    if largest > 9
        && let Some((cell, &found)) = Cell::all().zip(cells).find(|&(_, &number)| number > 9)
    {
        return Err(BoardError::Digit { cell, found });
    }
    Ok(())
}

/// Takes 81 numbers row by row, with 0 for a blank. For text, use [`Board::parse_bytes`].
impl TryFrom<&[u8]> for Board {
    type Error = BoardError;

    #[inline]
    fn try_from(cells: &[u8]) -> Result<Self, BoardError> {
        Board::try_from(<[u8; 81]>::try_from(cells).map_err(|_| not_81_numbers(cells))?)
    }
}

/// Text with a line end has the wrong length too. That it is text says more.
#[cold]
fn not_81_numbers(bytes: &[u8]) -> BoardError {
    match bytes.first() {
        Some(&found @ (b'0'..=b'9' | b'.')) => BoardError::Digit { cell: Cell::FIRST, found },
        _ => BoardError::CellCount { found: bytes.len() },
    }
}

/// Takes nine rows, with 0 for a blank. A number above 9 is an error.
impl TryFrom<[[u8; 9]; 9]> for Board {
    type Error = BoardError;

    #[inline]
    fn try_from(rows: [[u8; 9]; 9]) -> Result<Self, BoardError> {
        let mut cells = [0; 81];
        cells.copy_from_slice(rows.as_flattened());
        Board::try_from(cells)
    }
}
