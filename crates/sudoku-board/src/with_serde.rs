//! The `serde` feature. It needs no allocator either.

use core::fmt;

use serde::de::{DeserializeSeed, Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::builder::Builder;
use crate::cell_value::{NO_CELL, ToNumber};
use crate::{Board, BoardError, Cell};

/// Needs the feature `serde`. Writes the string of 81 characters.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(str::from_utf8(&self.to_ascii()).expect("the symbols are ASCII"))
    }
}

/// Needs the feature `serde`. Reads what [`str::parse`] does, or nine rows as
/// [`Board::from_grid`] takes them. A row may also be a string.
impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // A binary format may not say what comes next. It holds what we wrote.
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(WholeBoard)
        } else {
            deserializer.deserialize_str(WholeBoard)
        }
    }
}

struct WholeBoard;

impl<'de> Visitor<'de> for WholeBoard {
    type Value = Board;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a board: a string of 81 cells, or nine rows")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Board, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut rows: A) -> Result<Board, A::Error> {
        let mut builder = Builder::default();
        while rows.next_element_seed(Any(NextRow(&mut builder)))?.is_some() {
            builder.end_row().map_err(Error::custom)?;
        }
        builder.finish().map_err(Error::custom)
    }
}

/// Gives a visitor whatever comes next.
struct Any<V>(V);

impl<'de, V: Visitor<'de>> DeserializeSeed<'de> for Any<V> {
    type Value = V::Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<V::Value, D::Error> {
        deserializer.deserialize_any(self.0)
    }
}

struct NextRow<'a>(&'a mut Builder);

impl<'de> Visitor<'de> for NextRow<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a row of nine cells")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        text.chars().try_for_each(|char| self.0.push(&char)).map_err(E::custom)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut cells: A) -> Result<(), A::Error> {
        while cells.next_element_seed(Any(NextCell(self.0)))?.is_some() {}
        Ok(())
    }
}

struct NextCell<'a>(&'a mut Builder);

macro_rules! push_as {
    ($($visit:ident($kind:ty) => $wrap:path;)*) => {$(
        fn $visit<E: Error>(self, value: $kind) -> Result<(), E> {
            self.0.push(&$wrap(value)).map_err(E::custom)
        }
    )*};
}

impl<'de> Visitor<'de> for NextCell<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a cell: a digit from 1 to 9 or a blank")
    }

    push_as! {
        visit_i64(i64) => core::convert::identity;
        visit_u64(u64) => core::convert::identity;
        visit_i128(i128) => core::convert::identity;
        visit_u128(u128) => core::convert::identity;
        visit_str(&str) => core::convert::identity;
        visit_f64(f64) => NoCell;
        visit_bool(bool) => NoCell;
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        self.visit_u64(0)
    }

    fn visit_none<E: Error>(self) -> Result<(), E> {
        self.visit_u64(0)
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

/// A value of a type that is never a cell. It is pushed all the same, so that the error has its place.
struct NoCell<T>(T);

impl<T: fmt::Debug> ToNumber for NoCell<T> {
    fn number(&self) -> u8 {
        NO_CELL
    }

    fn error(&self, cell: Cell) -> BoardError {
        BoardError::value(cell, &self.0)
    }
}
