//! Plain indexes for places on the board, which the models can get wrong as `Cell` can't.

use sudoku_board::Unit;

/// How many cells a board has.
pub const CELLS: usize = 81;
/// The number of the last row, column or box.
pub const LAST: usize = 8;

/// The index of a cell in reading order.
pub const fn cell(row: usize, column: usize) -> usize {
    row * 9 + column
}

/// The number of a cell's box, in reading order.
pub const fn box_of(row: usize, column: usize) -> usize {
    row / 3 * 3 + column / 3
}

/// A kind of unit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    Row,
    Column,
    Box,
}

impl Kind {
    pub const ALL: [Kind; 3] = [Kind::Row, Kind::Column, Kind::Box];

    /// The cells of the unit of this kind that has this number.
    pub fn cells(self, number: usize) -> [usize; 9] {
        let unit = [Unit::Row, Unit::Column, Unit::Box][self as usize](number as u8);
        let mut cells = unit.cells();
        std::array::from_fn(|_| cells.next().expect("a unit has nine cells").index())
    }
}
