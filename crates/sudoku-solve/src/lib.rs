#![doc = include_str!("../README.md")]
#![no_std]

mod candidates;
mod cells;
mod guess;

use core::ops::ControlFlow;

use candidates::Candidates;
use guess::Trouble;
pub use sudoku_board::{Board, BoardError, Cell, Found};

/// How many ways there are to complete a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Solutions {
    /// None. An invalid board has none, and so have many valid ones.
    None,
    /// Exactly this one: the board is a proper puzzle.
    One(Board),
    /// At least these two, which differ.
    Many(Board, Board),
}

/// Completes `board` in up to two ways.
#[must_use]
pub fn solve(board: &Board) -> Solutions {
    let mut search = Search { found: Solutions::None, trouble: Trouble::NONE };
    if let Ok(candidates) = Candidates::from_clues(board) {
        let _ = search.explore(candidates);
    }
    search.found
}

struct Search {
    found: Solutions,
    trouble: Trouble,
}

impl Search {
    // ANCHOR: explore
    /// Visits every solution that `candidates` allow, and breaks off at the second.
    fn explore(&mut self, mut candidates: Candidates) -> ControlFlow<()> {
        loop {
            if let Err(dead_end) = candidates.make_forced_moves() {
                self.trouble.note(dead_end);
                return ControlFlow::Continue(());
            }
            if candidates.blank == 0 {
                return self.record(candidates.to_board());
            }
            // Either the guess is right, or it is one candidate less.
            let (digit, cell) = guess::choose(&candidates, &self.trouble);
            let mut guessed = candidates;
            guessed.place(digit, cell);
            self.explore(guessed)?;
            candidates.places[digit] &= !(1 << cell);
        }
    }
    // ANCHOR_END: explore

    fn record(&mut self, solution: Board) -> ControlFlow<()> {
        if let Solutions::One(first) = self.found {
            self.found = Solutions::Many(first, solution);
            return ControlFlow::Break(());
        }
        self.found = Solutions::One(solution);
        ControlFlow::Continue(())
    }
}
