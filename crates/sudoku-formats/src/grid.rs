//! Whether a chain of rows is one or more boards.

use sudoku_board::Board;

use crate::row::Row;
use crate::{ReadError, labels};

/// What stands between two rows. Text separates more than empty lines do, and
/// those more than rules.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gap {
    text: bool,
    empty_lines: u8,
    rules: u8,
}

impl Gap {
    pub const NONE: Self = Self { text: false, empty_lines: 0, rules: 0 };
    pub const END: Self = Self { text: true, empty_lines: u8::MAX, rules: u8::MAX };

    pub fn add_text(&mut self) {
        self.text = true;
    }

    pub fn add_empty_line(&mut self) {
        *self = self.joined(Self { empty_lines: 1, ..Self::NONE });
    }

    pub fn add_rule(&mut self) {
        *self = self.joined(Self { rules: 1, ..Self::NONE });
    }

    /// Counts stop at four, so a row is looked at only a bounded number of times.
    pub fn joined(self, other: Self) -> Self {
        Self {
            text: self.text || other.text,
            empty_lines: (self.empty_lines + other.empty_lines).min(4),
            rules: (self.rules + other.rules).min(4),
        }
    }
}

/// A row, with its line and the gap before it.
pub struct Placed {
    pub line: u64,
    pub gap: Gap,
    pub row: Row,
}

#[derive(Default)]
pub struct Outcome {
    pub entries: Vec<Result<(u64, Board), ReadError>>,
    pub skipped_lines: u64,
}

impl From<ReadError> for Outcome {
    fn from(error: ReadError) -> Self {
        Self { entries: vec![Err(error)], skipped_lines: 0 }
    }
}

/// The chain's boards, if there is a clear way to divide it.
pub fn read(chain: &[Placed]) -> Option<Outcome> {
    let all: Vec<&Placed> = chain.iter().collect();
    let is_spacer = |placed: &Placed| placed.row.is_empty();
    let tenths =
        |offset: usize, test: fn(&Placed) -> bool| chain.iter().skip(offset).step_by(10).all(test);

    // Sheets one below the other, with an empty row between or a header above each.
    if chain.len() >= 19 && matches!(chain.len() % 10, 9 | 0) && tenths(9, is_spacer) {
        return Some(each(all.chunks(10).map(|rows| &rows[..9]), false));
    }
    if chain.len() >= 20
        && chain.len().is_multiple_of(10)
        && tenths(0, |placed| labels::is_header(&placed.row))
    {
        return Some(each(all.chunks(10).map(|rows| &rows[1..]), true));
    }
    let titled = |rows: &[Placed]| {
        labels::may_be_title(&rows[0].row) && rows[1..].iter().all(|placed| placed.row.is_sound())
    };
    if chain.len() >= 20 && chain.len().is_multiple_of(10) && chain.chunks(10).all(titled) {
        return Some(Outcome {
            skipped_lines: chain.len() as u64 / 10,
            ..each(all.chunks(10).map(|rows| &rows[1..]), false)
        });
    }
    if divides_into_nines(&all) {
        return Some(each(all.chunks(9), false));
    }

    let without_spacers: Vec<&Placed> = chain.iter().filter(|placed| !is_spacer(placed)).collect();
    for rows in [&all, &without_spacers] {
        let (first, rest) = rows.split_first()?;
        let header = labels::is_header(&first.row);
        let title =
            labels::may_be_title(&first.row) && rest.iter().all(|placed| placed.row.is_sound());
        if (header || title) && divides_into_nines(rest) {
            return Some(Outcome { skipped_lines: 1, ..each(rest.chunks(9), header) });
        }
    }
    if divides_into_nines(&without_spacers) {
        return Some(each(without_spacers.chunks(9), false));
    }
    by_bands(&all)
}

/// A lone row that is no part of a board: column numbers, or a title.
pub fn leftover(chain: &[Placed]) -> Option<Outcome> {
    let harmless = |row: &Row| row.is_empty() || labels::is_header(row);
    let skipped = match chain {
        [only] if !only.row.is_sound() => only.row.symbols.len() <= 12,
        [only] if labels::counts(&only.row) => true,
        _ => chain.len() < 7 && chain.iter().all(|placed| harmless(&placed.row)),
    };
    skipped.then_some(Outcome { entries: Vec::new(), skipped_lines: chain.len() as u64 })
}

/// Gaps must lie between bands, or else between all rows, and alike in every board.
fn divides_into_nines(rows: &[&Placed]) -> bool {
    let gaps = |board: &[&Placed]| -> [Gap; 8] { std::array::from_fn(|row| board[row + 1].gap) };
    if rows.is_empty() || !rows.len().is_multiple_of(9) {
        return false;
    }
    let first = gaps(rows);
    let within_bands = [0, 1, 3, 4, 6, 7].map(|gap| first[gap] != Gap::NONE);
    within_bands == [within_bands[0]; 6] && rows.chunks(9).all(|board| gaps(board) == first)
}

/// Where boards are spaced like their bands, a band of two or four rows spoils only its own.
fn by_bands(rows: &[&Placed]) -> Option<Outcome> {
    let bands: Vec<&[&Placed]> = rows.chunk_by(|_, next| next.gap == Gap::NONE).collect();
    let plausible = bands.len() > 3
        && bands.len().is_multiple_of(3)
        && bands.iter().all(|band| (2..=4).contains(&band.len()));
    if !plausible || bands[1..].iter().any(|band| band[0].gap != bands[1][0].gap) {
        return None;
    }
    let board = |bands: &[&[&Placed]]| match bands.iter().find(|band| band.len() != 3) {
        Some(band) => Err(ReadError::at(
            band[0].line,
            format!("this band has {} rows, expected 3", band.len()),
        )),
        None => labels::board(&bands.concat(), false),
    };
    Some(Outcome { entries: bands.chunks(3).map(board).collect(), skipped_lines: 0 })
}

fn each<'a>(boards: impl Iterator<Item = &'a [&'a Placed]>, under_header: bool) -> Outcome {
    Outcome {
        entries: boards.map(|rows| labels::board(rows, under_header)).collect(),
        skipped_lines: 0,
    }
}
