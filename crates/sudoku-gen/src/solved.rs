//! Random solved grids.

use rand::{Rng, RngExt};

/// Fills the cells in reading order, each with a random digit that fits, and
/// backs up from dead ends. Every solved grid can come out, though not all are
/// equally likely.
pub fn random_grid(rng: &mut (impl Rng + ?Sized)) -> [u8; 81] {
    let mut grid = Grid { cells: [0; 81], rows: [0; 9], columns: [0; 9], boxes: [0; 9] };
    let filled = grid.fill_from(0, rng);
    assert!(filled, "an empty grid has a solution");
    grid.cells
}

struct Grid {
    cells: [u8; 81],
    rows: [u16; 9],
    columns: [u16; 9],
    boxes: [u16; 9],
}

impl Grid {
    fn fill_from(&mut self, cell: usize, rng: &mut (impl Rng + ?Sized)) -> bool {
        if cell == 81 {
            return true;
        }
        let (r, c) = (cell / 9, cell % 9);
        let b = (r / 3) * 3 + c / 3;
        let toggle = |grid: &mut Grid, bit: u16| {
            grid.rows[r] ^= bit;
            grid.columns[c] ^= bit;
            grid.boxes[b] ^= bit;
        };

        let mut untried = 0x1ff & !(self.rows[r] | self.columns[c] | self.boxes[b]);
        while untried != 0 {
            let bit = random_bit(untried, rng);
            untried ^= bit;
            self.cells[cell] = bit.trailing_zeros() as u8 + 1;
            toggle(self, bit);
            if self.fill_from(cell + 1, rng) {
                return true;
            }
            toggle(self, bit);
        }
        false
    }
}

fn random_bit(mut bits: u16, rng: &mut (impl Rng + ?Sized)) -> u16 {
    if !bits.is_power_of_two() {
        for _ in 0..rng.random_range(0..bits.count_ones()) {
            bits &= bits - 1;
        }
    }
    1 << bits.trailing_zeros()
}
