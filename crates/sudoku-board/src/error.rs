use core::fmt;

use crate::Cell;
use crate::found::Found;

/// Why some input is not a board or a cell, and where.
///
/// A repeated digit is not an error: it is a [`Conflict`](crate::Conflict).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BoardError {
    /// The input does not hold 81 cells.
    CellCount {
        /// How many it holds.
        found: usize,
    },
    /// There are not nine rows.
    RowCount {
        /// How many there are.
        found: usize,
    },
    /// A row does not have nine cells.
    RowLength {
        /// The row, from 0.
        row: u8,
        /// How many cells it has.
        found: usize,
    },
    /// A character is neither a digit nor a blank.
    Character {
        /// The cell that it stands for.
        cell: Cell,
        /// The character.
        found: char,
    },
    /// A number is not a digit from 1 to 9.
    Digit {
        /// The cell that it was meant for.
        cell: Cell,
        /// The number.
        found: u8,
    },
    /// A value that fits neither a byte nor a `char`, such as -1, 257 or `"10"`.
    Value {
        /// The cell that it was meant for.
        cell: Cell,
        /// The value, for `Display`.
        found: Found,
    },
    /// An iterator of rows, or a row, had not ended after 1000 items, and may never.
    TooLong {
        /// The row that is too long, from 0, or `None` if there are too many rows.
        row: Option<u8>,
    },
    /// An iterator of cells had not ended after 1000 items, and may never.
    TooManyCells,
    /// Some text does not name a cell, as `r1c3` does.
    CellName {
        /// The text, for `Display`.
        found: Found,
    },
    /// Some text holds a whole board and more, as a line of CSV does. If you know its columns, split
    /// it with the crate `csv`, and parse the one field. If not, use `Reader` of `sudoku-formats`.
    OtherFields,
    /// Bytes that were to be read as text are not UTF-8.
    NotUtf8 {
        /// The place of the first byte that is wrong, from 0.
        index: usize,
        /// That byte.
        found: u8,
    },
}

impl BoardError {
    /// How many items of an iterator are counted, before it is given up.
    pub(crate) const COUNTED: usize = 1000;

    /// The cell that holds a bad value: the one to mark in a form. A wrong shape has none.
    ///
    /// ```
    /// # use sudoku_board::{Board, Cell};
    /// let error = format!("{:.<81}", "53x").parse::<Board>().unwrap_err();
    /// assert_eq!(error.cell(), Cell::new(0, 2));
    /// assert_eq!("53".parse::<Board>().unwrap_err().cell(), None);
    /// ```
    #[must_use]
    pub fn cell(&self) -> Option<Cell> {
        { *self }.cell_mut().copied()
    }

    #[cfg(feature = "serde")]
    pub(crate) fn moved_to(mut self, place: Cell) -> Self {
        if let Some(cell) = self.cell_mut() {
            *cell = place;
        }
        self
    }

    fn cell_mut(&mut self) -> Option<&mut Cell> {
        match self {
            Self::Character { cell, .. } | Self::Digit { cell, .. } | Self::Value { cell, .. } => {
                Some(cell)
            }
            _ => None,
        }
    }

    #[cold]
    pub(crate) fn value(cell: Cell, found: impl fmt::Debug) -> Self {
        Self::Value { cell, found: Found::new(found) }
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = |count: usize| if count == 1 { "" } else { "s" };
        match *self {
            Self::CellCount { found } => {
                write!(f, "found {found} cell{}, expected 81", plural(found))
            }
            Self::RowCount { found } => write!(f, "found {found} row{}, expected 9", plural(found)),
            Self::RowLength { row, found } => {
                let row = crate::Unit::Row(row);
                write!(f, "{row} has {found} cell{}, expected 9", plural(found))
            }
            Self::Character { cell, found } => {
                write!(f, "{cell} is {found:?}, expected 1 to 9, or '.' or '0' for a blank")
            }
            Self::Digit { cell, found: found @ (b'0'..=b'9' | b'.') } => write!(
                f,
                "{cell} is {found}, expected a digit from 1 to 9. \
                 That is the character {:?} in ASCII: for text, use `Board::parse_bytes`",
                char::from(found)
            ),
            Self::Digit { cell, found } => {
                write!(f, "{cell} is {found}, expected a digit from 1 to 9")
            }
            Self::Value { cell, found } => {
                write!(f, "{cell} is {found}, expected a digit from 1 to 9 or a blank")
            }
            Self::CellName { found } => {
                write!(f, "found {found}, expected a cell from r1c1 to r9c9")
            }
            Self::OtherFields => f.write_str(
                "found a whole board and other fields, expected a board alone: \
                 if you know the columns, split the line with the crate `csv`, \
                 and if not, use `Reader` of the crate `sudoku-formats`",
            ),
            Self::NotUtf8 { index, found } => {
                write!(f, "byte {} is {found:#04X}, which is not UTF-8", index + 1)
            }
            Self::TooManyCells => write!(f, "found more than {} cells, expected 81", Self::COUNTED),
            Self::TooLong { row: None } => {
                write!(f, "found more than {} rows, expected 9", Self::COUNTED)
            }
            Self::TooLong { row: Some(row) } => {
                let row = crate::Unit::Row(row);
                write!(f, "{row} has more than {} cells, expected 9", Self::COUNTED)
            }
        }
    }
}

impl core::error::Error for BoardError {}
