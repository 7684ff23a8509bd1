use core::fmt;

use crate::{Board, Cell, Unit};

/// Two cells of one unit that hold the same digit.
///
/// It is shown as a sentence: `5 appears twice in row 1: r1c1 and r1c2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Conflict {
    digit: u8,
    unit: Unit,
    cells: [Cell; 2],
}

impl Conflict {
    /// The repeated digit, 1 to 9.
    pub const fn digit(&self) -> u8 {
        self.digit
    }

    /// The row, column or box that repeats it.
    pub const fn unit(&self) -> Unit {
        self.unit
    }

    /// The two cells, in reading order.
    pub const fn cells(&self) -> [Cell; 2] {
        self.cells
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (digit, unit, [first, second]) = (self.digit, self.unit, self.cells);
        write!(f, "{digit} appears twice in {unit}: {first} and {second}")
    }
}

impl Board {
    /// Why the board is not valid. A valid board has no conflicts.
    ///
    /// Every pair of equal digits is listed once for each unit that the two
    /// cells share. Rows come first, then columns, then boxes, each from 0 to 8.
    /// Within a unit, pairs sort by their first cell and then by their second.
    ///
    /// This is much slower than a validator: ask one first, and call this only
    /// for the boards that it rejects.
    pub fn conflicts(&self) -> impl Iterator<Item = Conflict> {
        Unit::all().flat_map(move |unit| {
            let filled = (0..9).filter_map(move |place| Some((place, self.get(unit.cell(place))?)));
            filled.flat_map(move |(first, digit)| {
                (first + 1..9)
                    .map(move |second| [unit.cell(first), unit.cell(second)])
                    .filter(move |&[_, second]| self.get(second) == Some(digit))
                    .map(move |cells| Conflict { digit, unit, cells })
            })
        })
    }
}
