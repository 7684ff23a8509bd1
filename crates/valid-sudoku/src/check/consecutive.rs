//! Pairs each board with the next. One that can't be read keeps its place in the count.

use sudoku_board::Board;

#[derive(Default)]
pub enum Consecutive {
    #[default]
    BetweenPairs,
    AfterPuzzle {
        line: u64,
        puzzle: Board,
    },
    AfterUnreadablePuzzle,
}

impl Consecutive {
    /// Returns the puzzle that this board claims to solve, if it is the second of a whole pair.
    pub fn board(&mut self, line: u64, board: Board) -> Option<Board> {
        match std::mem::take(self) {
            Self::BetweenPairs => *self = Self::AfterPuzzle { line, puzzle: board },
            Self::AfterPuzzle { puzzle, .. } => return Some(puzzle),
            Self::AfterUnreadablePuzzle => {}
        }
        None
    }

    pub fn lose(&mut self, boards: usize) {
        for _ in 0..boards {
            *self = match self {
                Self::BetweenPairs => Self::AfterUnreadablePuzzle,
                _ => Self::BetweenPairs,
            };
        }
    }

    /// The line of a puzzle that is left over.
    pub fn finish(&mut self) -> Option<u64> {
        match std::mem::take(self) {
            Self::AfterPuzzle { line, .. } => Some(line),
            _ => None,
        }
    }
}
