//! What is still possible, and the moves that it forces.
//!
//! The bitmask validator keeps a mask of digits for each unit. This turns that
//! round, into a mask of cells for each digit, so one operation covers the board.

use sudoku_board::Board;

use crate::cells::{ALL, Cells, PEERS, SHAPES, each, first, seen_from, units_of};

/// Digits are numbered from 0 here.
#[derive(Clone, Copy)]
pub struct Candidates {
    /// For each digit, the cells where it stands or may still go.
    pub places: [Cells; 9],
    /// The cells that have no digit yet.
    pub blank: Cells,
    /// Each digit's `places` when its units were last searched, to skip those unchanged.
    searched: [Cells; 9],
}

/// Something that must be filled and can't be.
pub enum DeadEnd {
    NoDigitFor { cell: usize },
    NoPlaceIn { unit: usize },
}

/// Whether a step changed anything.
type Progress = Result<bool, DeadEnd>;

impl Candidates {
    pub fn from_clues(board: &Board) -> Result<Self, DeadEnd> {
        let mut candidates = Self { places: [ALL; 9], blank: ALL, searched: [0; 9] };
        let mut clues = [0; 10];
        for (cell, &digit) in board.cells().iter().enumerate() {
            clues[usize::from(digit)] |= 1 << cell;
        }
        for digit in 0..9 {
            candidates.place_all(digit, clues[digit + 1])?;
        }
        Ok(candidates)
    }

    pub fn to_board(self) -> Board {
        let mut cells = [0; 81];
        for (digit, places) in (1..).zip(self.places) {
            each(places).for_each(|cell| cells[cell] = digit);
        }
        Board::try_from(cells).expect("digits run from 1 to 9")
    }

    /// Writes a digit into a cell where it is a candidate.
    pub fn place(&mut self, digit: usize, cell: usize) {
        self.fill(digit, 1 << cell, PEERS[cell]);
    }

    fn place_all(&mut self, digit: usize, cells: Cells) -> Result<(), DeadEnd> {
        let seen = seen_from(cells);
        if cells & seen != 0 {
            return Err(DeadEnd::NoDigitFor { cell: first(cells & seen) });
        }
        self.fill(digit, cells, seen);
        Ok(())
    }

    /// The cells lose their other digits, and what they see loses this one.
    fn fill(&mut self, digit: usize, cells: Cells, seen: Cells) {
        let own = self.places[digit] & !seen;
        self.places = self.places.map(|places| places & !cells);
        self.places[digit] = own;
        self.blank &= !cells;
    }

    /// Hidden singles cost more to find, so they wait until the naked ones have run out.
    pub fn make_forced_moves(&mut self) -> Result<(), DeadEnd> {
        while self.naked_singles()? || self.blank != 0 && self.hidden_singles()? {}
        Ok(())
    }

    /// The cells with at least one candidate, at least two, and at least three.
    pub fn at_least(&self) -> [Cells; 3] {
        let count = |[one, two, three]: [Cells; 3], places: &Cells| {
            [one | places, two | one & places, three | two & places]
        };
        self.places.iter().fold([0; 3], count)
    }

    /// A cell with one candidate left takes it.
    fn naked_singles(&mut self) -> Progress {
        let [one, two, _] = self.at_least();
        if one != ALL {
            return Err(DeadEnd::NoDigitFor { cell: first(!one) });
        }
        let singles = self.blank & !two;
        if singles == 0 {
            return Ok(false);
        }
        // No other digit is a candidate in these cells, so only their peers change. If two
        // of them clash, both lose their last candidate, and the next round finds that.
        for places in &mut self.places {
            *places &= !seen_from(*places & singles);
        }
        self.blank &= !singles;
        Ok(true)
    }

    /// A digit with one place left in a unit goes there.
    fn hidden_singles(&mut self) -> Progress {
        let blank_before = self.blank;
        for digit in 0..9 {
            let places = self.places[digit];
            if places == self.searched[digit] {
                continue;
            }
            self.searched[digit] = places;
            let mut singles = 0;
            for (kind, shape) in SHAPES.iter().enumerate() {
                let [one, two] = shape.count(places);
                if one != shape.corners {
                    return Err(DeadEnd::NoPlaceIn {
                        unit: units_of(first(shape.corners & !one))[kind],
                    });
                }
                singles |= places & shape.spread(one & !two);
            }
            self.place_all(digit, singles & self.blank)?;
        }
        Ok(self.blank != blank_before)
    }
}
