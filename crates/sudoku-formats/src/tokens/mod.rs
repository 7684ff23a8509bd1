//! A line to tokens: fields, comments and decoration, and which fields can be a cell.
//!
//! Whether such a field is one depends on its neighbours, so `pieces` and `boards` decide that.

pub mod cells;
pub mod comments;
pub mod decoration;
pub mod lexer;
pub mod table_fields;
