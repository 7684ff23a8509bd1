//! Boards that are not 9×9, so that an error can say what they are.

use crate::error::count;

pub fn wrong_cell_count(cells: usize) -> String {
    match [4, 6, 16, 25].into_iter().find(|side| side * side == cells) {
        Some(side) => {
            format!("found {cells} cells, expected 81: this may be {}", unsupported(side))
        }
        None => format!("found {}, expected 81", count(cells, "cell")),
    }
}

fn unsupported(side: usize) -> String {
    format!("a {side}×{side} board, and only 9×9 is supported")
}

/// Neighbouring lines of one width other than nine.
pub struct Streak {
    pub first_line: u64,
    pub width: usize,
    pub rows: usize,
    /// Whether they are too much like cells to be skipped as text.
    pub only_cells: bool,
}

impl Streak {
    /// Why these lines are unreadable, or `None` if they are just text.
    pub fn cause(&self) -> Option<String> {
        let Self { width, rows, .. } = *self;
        match width {
            1 => (rows >= 17).then(|| {
                format!("found one cell per line, on {rows} lines: write nine to a line, or 81")
            }),
            _ if rows >= width => Some(format!("this is {}", unsupported(width))),
            _ if self.only_cells && rows == 1 => Some(wrong_cell_count(width)),
            _ => self
                .only_cells
                .then(|| format!("found {rows} rows of {width} cells, expected 9 of 9")),
        }
    }
}
