//! What a game asks of a board.

use crate::{Board, Cell};

impl Board {
    /// Whether no cell is blank. A complete board may still repeat a digit.
    #[must_use]
    pub fn is_complete(&self) -> bool {
        !self.0.contains(&0)
    }

    /// Whether every digit of `other` stands in the same cell here, as a puzzle's clues do in its
    /// solution. Neither board has to be valid or complete.
    ///
    /// ```
    /// # use sudoku_board::Board;
    /// let puzzle: Board = format!("{:.<81}", "5.4").parse()?;
    /// let later: Board = format!("{:.<81}", "534").parse()?;
    /// assert!(later.extends(&puzzle));
    /// assert!(!puzzle.extends(&later));
    /// # Ok::<(), sudoku_board::BoardError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn extends(&self, other: &Board) -> bool {
        // `|` and `&` make no branch, as `||` and `all` would. No CPU can guess where the blanks are.
        let cells = self.0.iter().zip(&other.0);
        cells.fold(true, |kept, (&here, &clue)| kept & ((clue == 0) | (clue == here)))
    }

    /// Whether `digit` is 1 to 9, and none of the cell's [peers](Cell::peers) holds it.
    ///
    /// What the cell holds now does not count, and nor do repeats elsewhere. So a
    /// player who has slipped somewhere can still move.
    #[inline]
    #[must_use]
    pub fn can_place(&self, cell: Cell, digit: u8) -> bool {
        // Looking at all 20 peers costs less than the wrong guesses of an early exit.
        let is_taken =
            cell.peers().fold(false, |taken, peer| taken | (self.0[peer.index()] == digit));
        matches!(digit, 1..=9) & !is_taken
    }

    /// Why [`can_place`](Self::can_place) refuses a digit: the peers that hold it, in reading order.
    /// There are none for a digit outside 1 to 9.
    pub fn blockers(&self, cell: Cell, digit: u8) -> impl Iterator<Item = Cell> + Clone + use<> {
        let board = *self;
        cell.peers().filter(move |&peer| board.get(peer) == Some(digit))
    }

    /// The digits that [`can_place`](Self::can_place) allows, in ascending order.
    pub fn candidates(&self, cell: Cell) -> impl Iterator<Item = u8> + Clone + use<> {
        let taken = cell.peers().fold(0u16, |taken, peer| taken | 1 << self.0[peer.index()]);
        (1..=9).filter(move |digit| taken & 1 << digit == 0)
    }
}
