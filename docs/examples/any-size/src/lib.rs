//! The bitmask validator once more, for boxes of any height and width.
//!
//! This is an example for the guide. At 9×9 every variant is O(1), and only a
//! size that can grow shows the difference between O(N²) and O(N⁴).
//!
//! ```
//! // 6×6, with boxes two rows high and three columns wide.
//! let mut rows = [[0; 6]; 6];
//! (rows[0][0], rows[1][2]) = (6, 6);
//! assert!(!any_size::Grid::<2, 3, 6>::new(rows).unwrap().is_valid());
//! assert!(any_size::Grid::<3, 2, 6>::new(rows).unwrap().is_valid());
//! ```
#![no_std]

use core::fmt;

/// A board whose boxes are `HEIGHT` rows by `WIDTH` columns. `N` is their product,
/// which Rust can't yet work out in a type. A cell is 1 to `N`, or 0 for a blank.
#[derive(Clone, Copy, Debug)]
pub struct Grid<const HEIGHT: usize, const WIDTH: usize, const N: usize>([[u8; N]; N]);

impl<const HEIGHT: usize, const WIDTH: usize, const N: usize> Grid<HEIGHT, WIDTH, N> {
    /// Takes the rows, unless a number in them is above `N`.
    pub fn new(rows: [[u8; N]; N]) -> Result<Self, TooLarge> {
        const { assert!(N == HEIGHT * WIDTH && N <= 64, "N is a box's area, and fits a u64") };
        match rows.as_flattened().iter().position(|&cell| usize::from(cell) > N) {
            Some(at) => Err(TooLarge { row: at / N, column: at % N, size: N }),
            None => Ok(Self(rows)),
        }
    }

    #[must_use]
    // ANCHOR: is_valid
    /// One pass over N² cells, with 3N masks.
    pub fn is_valid(&self) -> bool {
        let mut rows = [0u64; N];
        let mut columns = [0u64; N];
        let mut boxes = [0u64; N];

        for r in 0..N {
            for c in 0..N {
                let digit = self.0[r][c];
                if digit == 0 {
                    continue;
                }
                let bit = 1 << (digit - 1);
                // A band holds N / WIDTH boxes. That is HEIGHT, and not WIDTH.
                let b = (r / HEIGHT) * HEIGHT + c / WIDTH;
                if (rows[r] | columns[c] | boxes[b]) & bit != 0 {
                    return false;
                }
                rows[r] |= bit;
                columns[c] |= bit;
                boxes[b] |= bit;
            }
        }
        true
    }
    // ANCHOR_END: is_valid

    /// The oracle: compares all N⁴ / 2 pairs of cells, and numbers no boxes.
    #[must_use]
    pub fn is_valid_pairwise(&self) -> bool {
        let cells = self.0.as_flattened();
        let see_each_other = |a: usize, b: usize| {
            let (row_a, column_a, row_b, column_b) = (a / N, a % N, b / N, b % N);
            let same_box = row_a / HEIGHT == row_b / HEIGHT && column_a / WIDTH == column_b / WIDTH;
            row_a == row_b || column_a == column_b || same_box
        };
        let clash =
            |a: usize, b: usize| cells[a] == cells[b] && cells[a] != 0 && see_each_other(a, b);
        !(0..N * N).any(|a| (0..a).any(|b| clash(a, b)))
    }

    /// One of `N` complete, valid grids, in which each row is the one above it, shifted.
    #[must_use]
    pub fn solved(which: usize) -> Self {
        let digit =
            |r: usize, c: usize| ((r % HEIGHT * WIDTH + r / HEIGHT + c + which % N) % N + 1) as u8;
        Self::new(core::array::from_fn(|r| core::array::from_fn(|c| digit(r, c))))
            .expect("digits are at most N")
    }

    /// The rows.
    #[must_use]
    pub fn rows(&self) -> [[u8; N]; N] {
        self.0
    }
}

/// A cell holds a number that is no digit at this size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge {
    row: usize,
    column: usize,
    size: usize,
}

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{} holds a number above {}", self.row + 1, self.column + 1, self.size)
    }
}

impl core::error::Error for TooLarge {}
