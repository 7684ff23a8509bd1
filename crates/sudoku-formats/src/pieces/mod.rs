//! Tokens to pieces. Start at `recognise.rs`, which has the order in which the others are asked.

mod arrays;
pub mod cells_in_text;
mod headers;
mod line;
mod list;
mod packed;
mod read_row;
pub mod recognise;
pub mod row;
mod runs;
mod sheet_of_81;

/// What a line, or a part of one, turned out to be.
pub enum Piece {
    Board(sudoku_board::Board),
    Unreadable(crate::error::ReadError),
    Row(row::Row),
    /// No board goes on past this point.
    Break,
    Rule,
    Empty,
    /// Between the rows of an array. It is no gap, since the brackets say where the board ends.
    Comment,
    Text(cells_in_text::CellCount),
}
