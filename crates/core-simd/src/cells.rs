//! What a batch can be made of: boards, or bytes that still have to be checked.

use fearless_simd::{Simd, prelude::*};
use sudoku_board::Board;

/// What the 81 bytes are. It is known while compiling, so each kind pays only for its own checks.
#[derive(PartialEq)]
pub enum Kind {
    /// Those of a `Board`, which need no check.
    Trusted,
    /// Any bytes, of which 0 to 9 are cells.
    Numbers,
    /// Any bytes, of which `0` to `9` and `.` are cells. Their low four bits serve as their
    /// numbers. Those of `.` are 14, for which no plane has a bit, so it is a blank as 0 is.
    Characters,
}

pub trait Cells {
    const KIND: Kind;
    /// What must follow the 81 bytes: the end of a line, or nothing.
    const END: &[u8] = b"";

    fn cells(&self) -> &[u8; 81];

    /// The cells, and what follows them.
    #[inline(always)]
    fn bytes(&self) -> &[u8] {
        self.cells()
    }

    #[inline(always)]
    fn has_its_end(&self) -> bool {
        self.bytes().ends_with(Self::END)
    }

    /// What `ask` says of it, if it is a board.
    fn verdict_if_a_board(&self, ask: impl Fn(&Board) -> bool) -> Option<bool>;

    /// Makes such bytes fit to be looked up in a table of 16.
    ///
    /// A shuffle of x86 reads only the low four bits of an ASCII character. Elsewhere the others must go.
    #[inline(always)]
    fn as_indexes<S: Simd, V: SimdInt<S, Element = u8>>(bytes: V) -> V {
        let is_x86 = cfg!(any(target_arch = "x86", target_arch = "x86_64"));
        if Self::KIND == Kind::Characters && !is_x86 { bytes & 0x0F } else { bytes }
    }
}

impl Cells for Board {
    const KIND: Kind = Kind::Trusted;

    #[inline(always)]
    fn cells(&self) -> &[u8; 81] {
        Board::cells(self)
    }

    #[inline(always)]
    fn verdict_if_a_board(&self, ask: impl Fn(&Board) -> bool) -> Option<bool> {
        Some(ask(self))
    }
}

impl Cells for [u8; 81] {
    const KIND: Kind = Kind::Numbers;

    #[inline(always)]
    fn cells(&self) -> &[u8; 81] {
        self
    }

    #[inline(always)]
    fn verdict_if_a_board(&self, ask: impl Fn(&Board) -> bool) -> Option<bool> {
        Board::try_from(*self).as_ref().ok().map(ask)
    }
}

/// A line of text, with its line end.
macro_rules! line_of {
    ($($length:literal $end:literal),*) => {$(
        impl Cells for [u8; $length] {
            const KIND: Kind = Kind::Characters;
            const END: &[u8] = $end;

            #[inline(always)]
            fn cells(&self) -> &[u8; 81] {
                self.first_chunk().expect("a line is longer than its cells")
            }

            #[inline(always)]
            fn bytes(&self) -> &[u8] {
                self
            }

            #[inline(always)]
            fn verdict_if_a_board(&self, ask: impl Fn(&Board) -> bool) -> Option<bool> {
                Board::from_ascii(self.cells()).as_ref().filter(|_| self.has_its_end()).map(ask)
            }
        }
    )*};
}

line_of!(82 b"\n", 83 b"\r\n");
