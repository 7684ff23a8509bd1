#![doc = include_str!("../README.md")]

// From bytes to lines.
mod decode;
mod plain;
mod reader;

// One line at a time, into pieces.
mod arrays;
mod classify;
mod inline;
mod markup;
mod parser;
mod row;
mod symbols;

// From pieces to boards.
mod assembler;
mod grid;
mod labels;
mod other_sizes;

mod batch;
mod error;

pub use batch::Batch;
pub use error::ReadError;
pub use reader::Reader;
pub use sudoku_board::Board;
