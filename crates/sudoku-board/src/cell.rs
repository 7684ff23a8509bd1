use core::fmt;

/// One of the 81 places on the board. Cells sort in reading order.
///
/// It is shown as people count: `Cell::new(0, 8)` is `r1c9`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    pub(crate) const FIRST: Cell = Cell(0);

    /// The cell in `row` and `column`, or `None` unless both are 0 to 8.
    #[inline]
    #[must_use]
    pub const fn new(row: u8, column: u8) -> Option<Cell> {
        if row < 9 && column < 9 { Some(Cell(row * 9 + column)) } else { None }
    }

    /// The cell with this [`index`](Self::index), or `None` unless it is 0 to 80.
    #[inline]
    #[must_use]
    pub const fn from_index(index: usize) -> Option<Cell> {
        if index < 81 { Some(Cell(index as u8)) } else { None }
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn all() -> impl Iterator<Item = Cell> + Clone {
        (0..81).map(Cell)
    }

    /// The row, from 0 at the top to 8.
    #[inline]
    #[must_use]
    pub const fn row(self) -> u8 {
        self.0 / 9
    }

    /// The column, from 0 at the left to 8.
    #[inline]
    #[must_use]
    pub const fn column(self) -> u8 {
        self.0 % 9
    }

    /// The 3×3 box, from 0 to 8 in reading order.
    #[inline]
    #[must_use]
    pub const fn box_index(self) -> u8 {
        (self.row() / 3) * 3 + self.column() / 3
    }

    /// The cell's place in [`Board::cells`](crate::Board::cells), from 0 to 80.
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The cell's row, column and box, in that order.
    #[inline]
    #[must_use]
    pub const fn units(self) -> [Unit; 3] {
        [Unit::Row(self.row()), Unit::Column(self.column()), Unit::Box(self.box_index())]
    }

    /// The 20 other cells that share a unit with this one, in reading order.
    #[inline]
    pub fn peers(self) -> impl Iterator<Item = Cell> + Clone {
        PEERS[self.index()].iter().copied()
    }

    const fn is_peer_of(self, other: Cell) -> bool {
        let shares_a_unit = self.row() == other.row()
            || self.column() == other.column()
            || self.box_index() == other.box_index();
        shares_a_unit && self.0 != other.0
    }
}

/// Each cell's peers, found while compiling. `for` is not allowed there, so the loops are `while`s.
static PEERS: [[Cell; 20]; 81] = {
    let mut peers = [[Cell(0); 20]; 81];
    let mut cell = Cell(0);
    while cell.0 < 81 {
        let (mut other, mut found) = (Cell(0), 0);
        while found < 20 {
            if other.is_peer_of(cell) {
                peers[cell.index()][found] = other;
                found += 1;
            }
            other.0 += 1;
        }
        cell.0 += 1;
    }
    peers
};

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Nine cells in which no digit may repeat, numbered from 0 to 8.
///
/// It is shown as people count: `Unit::Row(0)` is `row 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Unit {
    /// A row, from the top.
    Row(u8),
    /// A column, from the left.
    Column(u8),
    /// A 3×3 box, in reading order.
    Box(u8),
}

impl Unit {
    /// The 27 units: rows, then columns, then boxes.
    pub fn all() -> impl Iterator<Item = Unit> + Clone {
        [Unit::Row, Unit::Column, Unit::Box].into_iter().flat_map(|kind| (0..9).map(kind))
    }

    /// The unit's nine cells in reading order, or none if its number is above 8.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let (Unit::Row(number) | Unit::Column(number) | Unit::Box(number)) = self;
        (0..if number < 9 { 9 } else { 0 }).map(move |place| self.cell(place))
    }

    /// The unit's cell number `place`, from 0 to 8 in reading order.
    pub(crate) fn cell(self, place: u8) -> Cell {
        let (row, column) = match self {
            Unit::Row(row) => (row, place),
            Unit::Column(column) => (place, column),
            Unit::Box(index) => (index / 3 * 3 + place / 3, index % 3 * 3 + place % 3),
        };
        Cell(row * 9 + column)
    }

    pub(crate) fn kind_and_index(self) -> (&'static str, u8) {
        match self {
            Unit::Row(index) => ("row", index),
            Unit::Column(index) => ("column", index),
            Unit::Box(index) => ("box", index),
        }
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, index) = self.kind_and_index();
        write!(f, "{kind} {}", u16::from(index) + 1)
    }
}
