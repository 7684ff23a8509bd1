//! Bytes to lines of plain text.

pub mod decode;
pub mod lines;
pub mod plain;
pub mod strings;
