use core::fmt;

use crate::Cell;

/// Why some input is not a board, and where.
///
/// A repeated digit is not an error: it is a [`Conflict`](crate::Conflict).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// The text does not hold 81 cells.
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
            Self::Digit { cell, found } => {
                write!(f, "{cell} is {found}, expected a digit from 1 to 9")
            }
        }
    }
}

impl core::error::Error for BoardError {}
