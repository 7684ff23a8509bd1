use core::{array, fmt};

use crate::tally::Tally;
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

impl core::error::Error for Conflict {}

impl Board {
    /// For `board.check()?`.
    ///
    /// ```
    /// # use sudoku_board::Board;
    /// let board: Board = format!("{:.<81}", "55").parse()?;
    /// let error = board.check().unwrap_err();
    /// assert_eq!(error.to_string(), "5 appears twice in row 1: r1c1 and r1c2");
    /// # Ok::<(), sudoku_board::BoardError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first of the [conflicts](Self::conflicts), if the board is not valid.
    pub fn check(&self) -> Result<(), Conflict> {
        self.conflicts().next().map_or(Ok(()), Err)
    }

    /// Why the board is not valid. A valid board has no conflicts.
    ///
    /// Every pair of equal digits is listed once for each unit that the two
    /// cells share. Rows come first, then columns, then boxes, each from 0 to 8.
    /// Within a unit, pairs sort by their first cell and then by their second.
    ///
    /// This is slower than a fast validator. For many boards, ask one first, and
    /// call this only for those that it rejects.
    pub fn conflicts(&self) -> impl Iterator<Item = Conflict> + Clone + use<> {
        let board = *self;
        self.units_with_a_repeat().flat_map(move |unit| board.conflicts_in(unit))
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
    pub fn clashing_cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let mut clashes = [false; 81];
        for cell in self.conflicts().flat_map(|conflict| conflict.cells) {
            clashes[cell.index()] = true;
        }
        Cell::all().filter(move |cell| clashes[cell.index()])
    }

    fn units_with_a_repeat(&self) -> impl Iterator<Item = Unit> + Clone + use<> {
        let [mut rows, mut columns, mut boxes] = [[Tally::EMPTY; 9]; 3];
        for r in 0..9 {
            for c in 0..9 {
                let number = self.0[r * 9 + c];
                rows[r].count(number);
                columns[c].count(number);
                boxes[(r / 3) * 3 + c / 3].count(number);
            }
        }
        // A bit for each unit, in the order of `Unit::all`.
        let mut repeating = 0u32;
        for (bit, tally) in [rows, columns, boxes].as_flattened().iter().enumerate() {
            repeating |= u32::from(tally.has_a_repeat()) << bit;
        }
        // None on a valid board, which is then done at once.
        let units_up_to_the_last_repeat = 0..u32::BITS - repeating.leading_zeros();
        let units = units_up_to_the_last_repeat.zip(Unit::all());
        units.filter_map(move |(bit, unit)| (repeating & 1 << bit != 0).then_some(unit))
    }

    fn conflicts_in(&self, unit: Unit) -> impl Iterator<Item = Conflict> + Clone + use<> {
        let digits: [_; 9] = array::from_fn(|nth| self.get(unit.cell(nth as u8)));
        let digit_at = move |nth: u8| digits[usize::from(nth)];
        let filled = (0..9).filter_map(move |nth| Some((nth, digit_at(nth)?)));
        filled.flat_map(move |(first, digit)| {
            (first + 1..9)
                .filter(move |&second| digit_at(second) == Some(digit))
                .map(move |second| [unit.cell(first), unit.cell(second)])
                .map(move |cells| Conflict { digit, unit, cells })
        })
    }
}
