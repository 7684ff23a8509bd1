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

use sudoku_board::Board;

use crate::tokens::cells::{self, RuleMarks, is_rule_mark};

/// What a line, or a part of one, turned out to be.
pub enum Piece {
    /// With the rule marks that it uses as blanks.
    Board(Board, RuleMarks),
    /// As many dashes, underscores or stars as a board has cells.
    LongRule(RuleMarks),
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

impl Piece {
    /// What 81 cells in a run are.
    pub fn from_run(symbols: &[u8]) -> Self {
        if symbols.iter().all(|&symbol| is_rule_mark(symbol)) {
            Self::LongRule(RuleMarks::among(symbols))
        } else {
            Self::board(symbols)
        }
    }

    pub fn board(symbols: &[u8]) -> Self {
        Self::Board(cells::board(symbols), RuleMarks::among(symbols))
    }
}
