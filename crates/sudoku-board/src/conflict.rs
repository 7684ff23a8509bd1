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
    #[must_use]
    pub const fn digit(&self) -> u8 {
        self.digit
    }

    /// The row, column or box that repeats it.
    #[must_use]
    pub const fn unit(&self) -> Unit {
        self.unit
    }

    /// The two cells, in reading order.
    #[must_use]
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
    /// This is slower than a fast validator. For many boards, ask one first, and
    /// call this only for those that it rejects.
    pub fn conflicts(&self) -> impl Iterator<Item = Conflict> {
        self.units_with_a_repeat().flat_map(|unit| self.conflicts_in(unit))
    }

    /// Every cell that is in a [conflict](Self::conflicts), once, in reading order: what a game paints red.
    ///
    /// ```
    /// # use sudoku_board::Board;
    /// let board: Board = format!("{:.<81}", "5.3.....5.5").parse()?;
    /// let red: Vec<String> = board.clashing_cells().map(|cell| cell.to_string()).collect();
    /// assert_eq!(red, ["r1c1", "r1c9", "r2c2"]);
    /// # Ok::<(), sudoku_board::BoardError>(())
    /// ```
    pub fn clashing_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let mut clashes = [false; 81];
        for cell in self.conflicts().flat_map(|conflict| conflict.cells) {
            clashes[cell.index()] = true;
        }
        Cell::all().filter(move |cell| clashes[cell.index()])
    }

    /// A unit's tally has a hexadecimal place for each number, which counts how often it stands there.
    fn units_with_a_repeat(&self) -> impl Iterator<Item = Unit> + use<> {
        const MORE_THAN_ONE_OF_A_DIGIT: u64 = 0xEE_EEEE_EEE0;

        let [mut rows, mut columns, mut boxes] = [[0u64; 9]; 3];
        for r in 0..9 {
            for c in 0..9 {
                let one = 1 << (4 * self.0[r * 9 + c]);
                rows[r] += one;
                columns[c] += one;
                boxes[(r / 3) * 3 + c / 3] += one;
            }
        }
        let mut places = 0u32;
        for (place, tally) in [rows, columns, boxes].as_flattened().iter().enumerate() {
            places |= u32::from(tally & MORE_THAN_ONE_OF_A_DIGIT != 0) << place;
        }
        // It stops after the last such unit, and so at once on a valid board.
        (0..27)
            .take_while(move |place| places >> place != 0)
            .zip(Unit::all())
            .filter_map(move |(place, unit)| (places >> place & 1 == 1).then_some(unit))
    }

    fn conflicts_in(&self, unit: Unit) -> impl Iterator<Item = Conflict> {
        let filled = (0..9).filter_map(move |place| Some((place, self.get(unit.cell(place))?)));
        filled.flat_map(move |(first, digit)| {
            (first + 1..9)
                .map(move |second| [unit.cell(first), unit.cell(second)])
                .filter(move |&[_, second]| self.get(second) == Some(digit))
                .map(move |cells| Conflict { digit, unit, cells })
        })
    }
}
