//! Input that holds nine rows and no more is one board, wherever empty lines fall.
//!
//! Only the end of the input shows that. So from the first empty line within a band, the pieces
//! wait here. If a tenth row or another board comes, they go on as they are. So they do if one of
//! the nine could be a header or a drawn line, since the empty line may be where a row was lost.

use crate::pieces::Piece;
use crate::pieces::row::Row;
use crate::tokens::cells::MOST_OF_NINE;

/// With more pieces than this, the input is no lone grid, and memory comes first.
const MOST_WAITING: usize = 10_000;

#[derive(Default)]
pub struct OnlyBoard {
    /// Set once the input is known to hold more than one grid.
    is_ruled_out: bool,
    /// The rows so far. Those that count up, as a header does, are counted apart.
    rows: usize,
    counting_rows: usize,
    /// Whether a row counts up above all others that have cells, and whether one is nine dashes.
    may_have_a_header: bool,
    may_have_a_drawn_line: bool,
    has_row_of_cells: bool,
    has_written_row: bool,
    waiting: Vec<(u64, Piece)>,
}

impl OnlyBoard {
    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Call this only while it is idle.
    pub fn rule_out(&mut self) {
        self.is_ruled_out = true;
    }

    /// Passes `piece` on to `sink`, now or later.
    #[inline]
    pub fn take(&mut self, line: u64, piece: Piece, sink: &mut impl FnMut(u64, Piece)) {
        if self.is_ruled_out { sink(line, piece) } else { self.count(line, piece, sink) }
    }

    #[cold]
    fn count(&mut self, line: u64, piece: Piece, sink: &mut impl FnMut(u64, Piece)) {
        match &piece {
            // A sheet may have empty rows above its header, and below its board.
            Piece::Text(_) if !self.has_written_row => self.rows = 0,
            Piece::Row(row) if row.written() == 0 && self.rows == 9 => {}
            Piece::Row(row) if row.counts_from().is_some() => self.counting_rows += 1,
            Piece::Row(row) if row.is_sound() || has_most_of_its_cells(row) => self.rows += 1,
            Piece::Board(..) | Piece::Unreadable(_) => self.is_ruled_out = true,
            _ => {}
        }
        if let Piece::Row(row) = &piece {
            self.may_have_a_header |= !self.has_row_of_cells && row.counts_from().is_some();
            self.may_have_a_drawn_line |= row.rule_mark().is_some();
            self.has_row_of_cells |= has_most_of_its_cells(row);
        }
        self.has_written_row |= matches!(&piece, Piece::Row(row) if row.written() > 0);
        self.is_ruled_out |= self.rows > 9 || self.waiting.len() == MOST_WAITING;
        let may_be_within_a_band =
            self.rows < 9 && (!self.rows.is_multiple_of(3) || self.counting_rows > 0);
        if self.is_idle() && !(matches!(piece, Piece::Empty) && may_be_within_a_band) {
            return sink(line, piece);
        }
        self.waiting.push((line, piece));
        if self.is_ruled_out {
            self.waiting.drain(..).for_each(|(line, piece)| sink(line, piece));
        }
    }

    /// The input has ended.
    pub fn finish(&mut self, sink: &mut impl FnMut(u64, Piece)) {
        let has_nine_sure_rows = match self.rows + self.counting_rows {
            9 => !self.may_have_a_header,
            10 => self.counting_rows > 0,
            _ => false,
        };
        if has_nine_sure_rows && !self.may_have_a_drawn_line {
            self.waiting.retain(|(_, piece)| !matches!(piece, Piece::Empty));
        }
        self.waiting.drain(..).for_each(|(line, piece)| sink(line, piece));
    }
}

/// It may have a label or a bad cell too. A sheet's title, with its empty fields, does not count.
fn has_most_of_its_cells(row: &Row) -> bool {
    row.good_cells() >= MOST_OF_NINE && row.written() > 2
}
