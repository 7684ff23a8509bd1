//! What a batch can be made of: boards, or bytes that still have to be checked.

use sudoku_board::Board;

pub trait Cells {
    /// Whether a byte may be above 9. If not, the kernels' checks for that are compiled away.
    const IS_UNCHECKED: bool;

    fn cells(&self) -> &[u8; 81];

    /// What `ask` says of it, if it is a board.
    fn as_board(&self, ask: impl Fn(&Board) -> bool) -> Option<bool>;
}

impl Cells for Board {
    const IS_UNCHECKED: bool = false;

    #[inline(always)]
    fn cells(&self) -> &[u8; 81] {
        Board::cells(self)
    }

    #[inline(always)]
    fn as_board(&self, ask: impl Fn(&Board) -> bool) -> Option<bool> {
        Some(ask(self))
    }
}

impl Cells for [u8; 81] {
    const IS_UNCHECKED: bool = true;

    #[inline(always)]
    fn cells(&self) -> &[u8; 81] {
        self
    }

    #[inline(always)]
    fn as_board(&self, ask: impl Fn(&Board) -> bool) -> Option<bool> {
        Board::try_from(*self).as_ref().ok().map(ask)
    }
}
