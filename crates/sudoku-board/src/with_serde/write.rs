use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use crate::{Board, BoardError, Cell, Conflict};

/// Needs the feature `serde`. Writes the string of 81 characters.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(str::from_utf8(&self.to_ascii()).expect("the symbols are ASCII"))
    }
}

/// Needs the feature `serde`. Writes the cell's name, such as `"r1c9"`.
impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Not `collect_str`, which a format without an allocator may refuse.
        let name = [b'r', b'1' + self.row(), b'c', b'1' + self.column()];
        serializer.serialize_str(str::from_utf8(&name).expect("the name is ASCII"))
    }
}

/// Needs the feature `serde`. Writes
/// `{"digit": 5, "unit": "row", "number": 1, "cells": ["r1c1", "r1c9"]}`.
///
/// The unit is `"row"`, `"column"` or `"box"`. Its number counts from 1, as the cells' names do.
impl Serialize for Conflict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (unit, index) = self.unit().kind_and_index();
        let mut object = serializer.serialize_struct("Conflict", 4)?;
        object.serialize_field("digit", &self.digit())?;
        object.serialize_field("unit", unit)?;
        object.serialize_field("number", &(index + 1))?;
        object.serialize_field("cells", &self.cells())?;
        object.end()
    }
}

/// Needs the feature `serde`. Writes `{"error": "r1c3 is 'x', expected …", "cell": "r1c3"}`.
///
/// The cell is [that of the error](BoardError::cell), so it is null where the shape is wrong.
impl Serialize for BoardError {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("BoardError", 2)?;
        object.serialize_field("error", &format_args!("{self}"))?;
        object.serialize_field("cell", &self.cell())?;
        object.end()
    }
}
