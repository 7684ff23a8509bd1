use sudoku_board::Board;

use super::row::Row;
use super::worth::Worth;
use crate::error::ReadError;

/// What a line, or a part of one, turned out to be.
pub enum Piece {
    Board(Board),
    Unreadable(ReadError),
    Row(Row),
    /// No board goes on past this point.
    Break,
    Rule,
    Empty,
    Text(Worth),
}
