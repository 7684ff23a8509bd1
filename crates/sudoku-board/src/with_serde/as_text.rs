//! Needs the feature `serde`. Reads and writes a [`Board`] as a string, in a format that guesses types.
//!
//! CSV takes `534678…` for a number, and its digits are lost before the board sees them.
//! `#[serde(with = "as_text")]` on the field asks for the text instead. For an `Option<Board>`,
//! use [`option`].
//!
//! ```
//! use sudoku_board::{Board, as_text};
//!
//! #[derive(serde::Deserialize)]
//! struct Record {
//!     #[serde(with = "as_text")]
//!     puzzle: Board,
//! }
//!
//! let file = format!("id,puzzle\n1,{:0<81}\n", "53");
//! let record: Record = csv::Reader::from_reader(file.as_bytes()).deserialize().next().unwrap()?;
//! assert_eq!(record.puzzle.cells()[..3], [5, 3, 0]);
//! # Ok::<(), csv::Error>(())
//! ```

pub mod option;

use serde::{Deserializer, Serialize, Serializer};

use super::read::WholeBoard;
use crate::Board;

/// Writes the string of 81 characters.
///
/// # Errors
///
/// Those of the format.
pub fn serialize<S: Serializer>(board: &Board, serializer: S) -> Result<S::Ok, S::Error> {
    board.serialize(serializer)
}

/// Asks for a string, and reads it as [`str::parse`] does.
///
/// # Errors
///
/// If the string is no board, or there is none.
pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Board, D::Error> {
    deserializer.deserialize_str(WholeBoard)
}
