//! Sets of cells, and the board's geometry as such sets.

/// A set of cells: bit `r * 9 + c` stands for row `r`, column `c`.
pub type Cells = u128;

pub const ALL: Cells = (1 << 81) - 1;

/// The nine rows, the nine columns and the nine boxes.
pub static UNITS: [Cells; 27] = {
    let mut units = [0; 27];
    let mut cell = 0;
    while cell < 81 {
        let [row, column, box_index] = units_of(cell);
        units[row] |= 1 << cell;
        units[column] |= 1 << cell;
        units[box_index] |= 1 << cell;
        cell += 1;
    }
    units
};

/// For each cell, the 20 others that it sees.
pub static PEERS: [Cells; 81] = {
    let mut peers = [0; 81];
    let mut cell = 0;
    while cell < 81 {
        let [row, column, box_index] = units_of(cell);
        peers[cell] = (UNITS[row] | UNITS[column] | UNITS[box_index]) & !(1 << cell);
        cell += 1;
    }
    peers
};

/// All nine units of one kind. Each is three by three steps from its first cell.
pub struct Shape {
    /// The first cell of each unit.
    pub corners: Cells,
    steps: [u32; 2],
}

/// Rows, columns and boxes. The rows start down the first column, and so on.
pub const SHAPES: [Shape; 3] = [
    Shape { corners: square(9, 27), steps: [1, 3] },
    Shape { corners: square(1, 3), steps: [9, 27] },
    Shape { corners: square(3, 27), steps: [1, 9] },
];

/// The nine cells that lie up to two steps of each size from the first.
const fn square(step: u32, other_step: u32) -> Cells {
    let line = 1 | 1 << step | 1 << (2 * step);
    line | line << other_step | line << (2 * other_step)
}

impl Shape {
    /// The corners of the units that hold at least one of `cells`, and at least two.
    pub fn count(&self, cells: Cells) -> [Cells; 2] {
        let (mut one, mut two) = (cells, 0);
        for step in self.steps {
            let (next, last) = (one >> step, one >> (2 * step));
            two |= two >> step | two >> (2 * step) | one & next | (one | next) & last;
            one |= next | last;
        }
        [one & self.corners, two & self.corners]
    }

    /// The whole units of these corners. Multiplying stamps the shape at each one.
    pub fn spread(&self, corners: Cells) -> Cells {
        corners * square(self.steps[0], self.steps[1])
    }
}

/// Every cell that sees one of `cells`.
pub fn seen_from(cells: Cells) -> Cells {
    each(cells).fold(0, |seen, cell| seen | PEERS[cell])
}

/// Where a cell's row, column and box are in [`UNITS`].
pub const fn units_of(cell: usize) -> [usize; 3] {
    let (r, c) = (cell / 9, cell % 9);
    [r, 9 + c, 18 + (r / 3) * 3 + c / 3]
}

pub fn first(cells: Cells) -> usize {
    cells.trailing_zeros() as usize
}

/// The cells of a set, in reading order.
pub fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let cell = (cells != 0).then(|| first(cells))?;
        cells &= cells - 1;
        Some(cell)
    })
}
