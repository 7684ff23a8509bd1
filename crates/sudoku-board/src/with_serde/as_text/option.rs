//! The same for an `Option<Board>`. An empty field is `None`, and so is JSON's `null`.
//!
//! If the field may be missing altogether, add `#[serde(default)]`.
//!
//! ```
//! use sudoku_board::{Board, as_text};
//!
//! #[derive(serde::Deserialize)]
//! struct Record {
//!     #[serde(with = "as_text::option")]
//!     solution: Option<Board>,
//! }
//!
//! let file = "id,solution\n1,\n";
//! let record: Record = csv::Reader::from_reader(file.as_bytes()).deserialize().next().unwrap()?;
//! assert_eq!(record.solution, None);
//! # Ok::<(), csv::Error>(())
//! ```

use core::fmt;

use serde::de::{Error, Visitor};
use serde::{Deserializer, Serialize, Serializer};

use crate::Board;

/// Writes the string of 81 characters, or what the format has for `None`.
///
/// # Errors
///
/// Those of the format.
pub fn serialize<S: Serializer>(board: &Option<Board>, serializer: S) -> Result<S::Ok, S::Error> {
    board.serialize(serializer)
}

/// Asks for a string or nothing, and reads the string as [`str::parse`] does.
///
/// # Errors
///
/// If there is something, and it is no board.
pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Board>, D::Error> {
    deserializer.deserialize_option(BoardOrNothing)
}

struct BoardOrNothing;

impl<'de> Visitor<'de> for BoardOrNothing {
    type Value = Option<Board>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string of 81 cells, or nothing")
    }

    fn visit_none<E: Error>(self) -> Result<Self::Value, E> {
        Ok(None)
    }

    /// Within `#[serde(flatten)]`, a `null` arrives as this.
    fn visit_unit<E: Error>(self) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_some<D: Deserializer<'de>>(self, inner: D) -> Result<Self::Value, D::Error> {
        inner.deserialize_str(self)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
        if text.is_empty() { Ok(None) } else { text.parse().map(Some).map_err(E::custom) }
    }
}
