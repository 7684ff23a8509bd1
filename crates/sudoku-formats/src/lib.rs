#![doc = include_str!("../README.md")]

// What comes out.
mod batch;
mod error;

// The layers, in order. Each imports only from those before it.

// 1. Bytes to lines of plain text.
mod text;
// 2. A line to tokens.
mod tokens;
// 3. Tokens to pieces: boards, rows, rules and text.
mod pieces;
// 4. Rows to boards.
mod boards;
// 5. What was skipped as text, and should not have been.
mod cut_fields;
mod cut_short;
mod unread_boards;

// The layers put together, the same for text within a string, two short cuts, and the way in.
mod embedded;
mod packed_lines;
mod parser;
mod reader;
mod stencil;

pub use batch::Batch;
pub use error::{ReadError, ReadErrorKind};
pub use reader::Reader;
pub use sudoku_board::Board;
