//! Pairs each board with the next.
//!
//! An error says only roughly how many boards stood in its place. So after one, the count is
//! trusted only where the next board confirms it: a puzzle has blanks, and a solution has none.

use sudoku_board::Board;

#[derive(Default)]
pub struct Consecutive {
    place: Place,
    /// An error has come, and no board has confirmed the count since.
    is_in_doubt: bool,
}

#[derive(Default)]
enum Place {
    #[default]
    BetweenPairs,
    AfterPuzzle {
        line: u64,
        puzzle: Board,
    },
    AfterUnreadablePuzzle,
}

/// What a board brings about.
pub enum Pairing {
    Nothing,
    /// It claims to solve this puzzle.
    Solves(Board),
    /// The board on this line has no partner that can be told.
    Unpaired(u64),
}

impl Consecutive {
    pub fn board(&mut self, line: u64, board: Board) -> Pairing {
        let place = std::mem::take(&mut self.place);
        let counts_as_solution = !matches!(place, Place::BetweenPairs);
        self.is_in_doubt &= board.is_complete() != counts_as_solution;

        let is_puzzle = if self.is_in_doubt { !board.is_complete() } else { !counts_as_solution };
        if is_puzzle {
            self.place = Place::AfterPuzzle { line, puzzle: board };
        }
        match place {
            Place::AfterPuzzle { line, .. } if is_puzzle => Pairing::Unpaired(line),
            Place::AfterPuzzle { puzzle, .. } => Pairing::Solves(puzzle),
            Place::BetweenPairs if !is_puzzle => Pairing::Unpaired(line),
            _ => Pairing::Nothing,
        }
    }

    pub fn lose(&mut self, boards: usize) {
        self.is_in_doubt = true;
        for _ in 0..boards {
            self.place = match self.place {
                Place::BetweenPairs => Place::AfterUnreadablePuzzle,
                _ => Place::BetweenPairs,
            };
        }
    }

    /// The line of a puzzle that is left over.
    pub fn finish(&mut self) -> Option<u64> {
        match std::mem::take(self).place {
            Place::AfterPuzzle { line, .. } => Some(line),
            _ => None,
        }
    }
}
