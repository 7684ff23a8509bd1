//! Where the boards are in a chain of rows.
//!
//! A sheet's empty row may be a gap or nine blanks, and `3,,,,,,,,` a title or a row.
//! So every framing that fits is tried. Those that make the fewest boards win, and only
//! the boards on which they all agree are read. Whether a board is valid never decides.

use std::ops::Range;

use super::placed_row::{Gap, Placed};
use crate::pieces::row::{Row, Style};
use crate::tokens::cells::EMPTY;

/// The places of a board's rows in the chain.
pub type Rows = [usize; 9];

/// One way to read the chain. Of two with as many boards, the one with less `doubt` wins.
struct Reading {
    boards: usize,
    doubt: u8,
    /// The boards whose rows are known.
    certain: Vec<Rows>,
}

const FRAMINGS: [fn(&Chain) -> Vec<Reading>; 4] =
    [evenly_spaced, without_empty_rows, unevenly_spaced, in_bands];
/// Even gaps are looked for up to this many rows.
const LONGEST_GAP: usize = 40;

/// What a row may be, if it is no part of a board.
#[derive(Clone, Copy, PartialEq)]
pub enum Filler {
    Empty,
    Header,
    Title,
    /// A sound row with one field. It is a title only if every board has one.
    Number,
}

pub struct Chain<'a> {
    rows: &'a [Placed],
    fillers: Vec<Option<Filler>>,
    /// Rows that are a header and nothing else.
    sure_headers: Vec<bool>,
}

impl<'a> Chain<'a> {
    pub fn new(rows: &'a [Placed]) -> Self {
        // Where blanks are empty, a 0 is no cell.
        let has_empty_blanks = rows.iter().any(|placed| placed.row.symbols.contains(&EMPTY));
        let is_sure_header = |(at, Placed { row, gap, .. }): (usize, &Placed)| {
            // Nor is a row from 0 to 8 believed where a header would stand.
            let is_on_top = (at == 0 || *gap != Gap::NONE) && row.style != Style::Array;
            row.counts_from().is_some_and(|from| from != b'1') && (has_empty_blanks || is_on_top)
        };
        Self {
            rows,
            fillers: fillers(rows),
            sure_headers: rows.iter().enumerate().map(is_sure_header).collect(),
        }
    }

    /// How many rows stand above the first board, if that can be told with the chain's end not in sight.
    pub fn rows_above(&self) -> Option<usize> {
        let is_surely_above =
            |&at: &usize| self.sure_headers[at] || self.fillers[at] == Some(Filler::Title);
        let above = (0..self.rows.len()).take_while(is_surely_above).count();
        // If the next board begins alike, then so do all: with the same header, or the same first row.
        let is_repeated =
            [9, 10].iter().any(|step| self.fillers.get(above + step) == self.fillers.get(above));
        (self.fillers.get(above) == Some(&None) || is_repeated).then_some(above)
    }

    /// Whether the board that starts at this row has the next one right below it.
    pub fn touches_the_next(&self, start: usize) -> bool {
        self.fillers.get(start + 9) == self.fillers.get(start)
    }

    /// The boards that are certain, or `None` if no framing fits.
    pub fn boards(&self) -> Option<Vec<Rows>> {
        let mut readings: Vec<Reading> =
            FRAMINGS.iter().flat_map(|framing| framing(self)).collect();
        readings.retain(|reading| self.can_be_boards(&reading.certain));
        let best = readings.iter().map(|reading| (reading.boards, reading.doubt)).min()?;
        readings.retain(|reading| (reading.boards, reading.doubt) == best);
        let agreed =
            |board: &&Rows| readings.iter().all(|other| other.certain.binary_search(board).is_ok());
        Some(readings[0].certain.iter().filter(agreed).copied().collect())
    }

    /// Gaps must lie between bands, or else between all rows, and alike in every board.
    fn can_be_boards(&self, boards: &[Rows]) -> bool {
        let gaps = |board: &Rows| {
            board.map(|at| if at == board[0] { Gap::NONE } else { self.rows[at].gap })
        };
        let Some(first) = boards.first().map(gaps) else { return true };
        let within_bands = [1, 2, 4, 5, 7, 8].map(|row| first[row] != Gap::NONE);
        within_bands == [within_bands[0]; 6]
            && boards.iter().all(|board| gaps(board) == first && !self.sure_headers[board[0]])
    }

    fn is_empty(&self, at: usize) -> bool {
        self.fillers[at] == Some(Filler::Empty)
    }

    /// A lone number in the first column, where a title would stand.
    fn is_numbered(&self, at: usize) -> bool {
        self.fillers[at] == Some(Filler::Number) && self.rows[at].row.symbols[0] != EMPTY
    }
}

/// What each row may be, if it is no part of a board.
pub fn fillers(rows: &[Placed]) -> Vec<Option<Filler>> {
    let next = |at: usize| rows.get(at + 1).map(|placed| &placed.row);
    (0..rows.len()).map(|at| filler(&rows[at].row, next(at))).collect()
}

fn filler(row: &Row, next: Option<&Row>) -> Option<Filler> {
    // Under the numbers of eight columns, nine fields are a row number and eight cells.
    let short_header =
        [b"01234567", b"12345678"].iter().any(|header| **header == *row.symbols.trim_ascii());
    match row.style {
        Style::Array => None,
        _ if row.label.ends_with(char::is_alphanumeric) => None,
        _ if row.counts_from().is_some() => Some(Filler::Header),
        Style::Sheet { .. } | Style::Plain | Style::Table if row.written() == 0 => {
            Some(Filler::Empty)
        }
        Style::Sheet { .. } if row.written() == 1 && row.is_sound() => Some(Filler::Number),
        Style::Sheet { .. } if row.symbols.contains(&EMPTY) => {
            (row.written() <= 2 && !row.bad_fields.is_empty()).then_some(Filler::Title)
        }
        _ => (!row.is_sound() && !short_header && next.is_some_and(Row::is_sound))
            .then_some(Filler::Title),
    }
}

fn nine_from(first: usize) -> Rows {
    std::array::from_fn(|row| first + row)
}

/// Fillers, and then boards with the same number of fillers between, and then empty rows.
fn evenly_spaced(chain: &Chain) -> Vec<Reading> {
    let (fillers, length) = (&chain.fillers[..], chain.rows.len());
    let leading = fillers.iter().take_while(|filler| filler.is_some()).count();
    let trailing = (0..length).rev().take_while(|&at| chain.is_empty(at)).count();
    let longest_gap = fillers.split(Option::is_none).map(<[_]>::len).max().unwrap_or(0);

    let mut readings = Vec::new();
    // A board that is not wholly empty has at most eight empty rows at either end.
    for before in leading.saturating_sub(9)..=leading {
        for after in trailing.saturating_sub(9)..=trailing.min(length - before) {
            for gap in 0..=longest_gap.min(LONGEST_GAP) {
                let span = before..length - after;
                readings.extend([0, 1, -1].map(|extra| with_gaps(chain, span.clone(), gap, extra)));
            }
        }
    }
    readings.into_iter().flatten().collect()
}

/// Boards that fill `span` with `gap` rows between them, where one has `extra` rows too many.
/// The gaps before that one are in step with the start, and those after it with the end.
fn with_gaps(chain: &Chain, span: Range<usize>, gap: usize, extra: isize) -> Option<Reading> {
    let (period, sound) = (9 + gap, (span.len() + gap).checked_add_signed(-extra)?);
    let boards = sound / period;
    if sound % period != 0 || boards == 0 || boards == 1 && gap > 0 || gap == 0 && extra != 0 {
        return None;
    }
    let labels = |rows: Range<usize>| {
        chain.fillers[rows]
            .iter()
            .filter(|&&f| f != Some(Filler::Empty))
            .copied()
            .collect::<Vec<_>>()
    };
    let numbers =
        |labels: &[Option<Filler>]| labels.iter().filter(|&&f| f == Some(Filler::Number)).count();
    // What labels one board labels them all.
    let (preamble, first) = (
        labels(0..span.start.saturating_sub(gap)),
        labels(span.start.saturating_sub(gap)..span.start),
    );
    let is_gap = |at: usize| {
        let labels = labels(at..at + gap);
        !labels.contains(&None)
            && numbers(&labels) <= 1
            && (labels.len() == first.len() || labels.is_empty() && numbers(&first) == 0)
    };
    let from_front = (1..boards).take_while(|n| is_gap(span.start + n * period - gap)).count();
    let from_back = (1..boards).take_while(|n| is_gap(span.end - n * period)).count();
    let damaged = usize::from(extra != 0);
    if from_front + damaged * from_back + 1 < boards {
        return None;
    }
    let (front, back) =
        if extra == 0 { (boards, 0) } else { (boards - 1 - from_back, boards - 1 - from_front) };
    let starts = (0..front)
        .map(|n| span.start + n * period)
        .chain((0..back).rev().map(|n| span.end - 9 - n * period));
    let reading =
        Reading { boards, doubt: damaged as u8, certain: starts.map(nine_from).collect() };
    match numbers(&preamble) {
        0 => Some(reading),
        // One number above the first board alone may be its title, or its first row.
        _ => (preamble.len() == 1 && (0..span.start).any(|at| chain.is_numbered(at)))
            .then_some(Reading { certain: Vec::new(), ..reading }),
    }
}

/// No board has an empty row, and any number of them stand between boards or bands.
fn without_empty_rows(chain: &Chain) -> Vec<Reading> {
    let written: Vec<usize> = (0..chain.rows.len()).filter(|&at| !chain.is_empty(at)).collect();
    let is_label = |&at: &usize| matches!(chain.fillers[at], Some(Filler::Header | Filler::Title));
    let (labels, boards) = written.as_rchunks::<9>();
    let steps = |board: &Rows| [1, 2, 3, 4, 5, 6, 7, 8].map(|row| board[row] - board[row - 1]);
    let is_regular = |[a, b, band, c, d, other_band, e, f]: [usize; 8]| {
        [b, c, d, e, f] == [a; 5] && band == other_band
    };
    let fits = !boards.is_empty()
        && labels.iter().all(is_label)
        && boards.iter().all(|board| is_regular(steps(board)) && steps(board) == steps(&boards[0]));
    Vec::from_iter(fits.then(|| Reading {
        boards: boards.len(),
        doubt: 0,
        certain: boards.to_vec(),
    }))
}

/// Some filler between every two boards, but not always as much. It is too loose to say where
/// a board starts, but it keeps such sheets from being read as more boards with no gaps.
fn unevenly_spaced(chain: &Chain) -> Vec<Reading> {
    let length = chain.rows.len();
    // The fewest boards among the first rows, if the next board may start after them.
    let mut fewest: Vec<Option<usize>> = vec![None; length + 2];
    fewest[0] = Some(0);
    for at in 0..=length {
        let is_filler = match chain.fillers.get(at) {
            Some(Some(Filler::Number)) => chain.is_numbered(at),
            filler => filler.is_none_or(Option::is_some),
        };
        let after_board =
            at.checked_sub(9).and_then(|start| fewest[start]).map(|boards| boards + 1);
        fewest[at + 1] = fewest[at].into_iter().chain(after_board).min().filter(|_| is_filler);
    }
    let boards = fewest[length + 1].filter(|&boards| boards > 1);
    Vec::from_iter(boards.map(|boards| Reading { boards, doubt: 2, certain: Vec::new() }))
}

/// Where boards are spaced like their bands, a band of two or four rows spoils only its own.
fn in_bands(chain: &Chain) -> Vec<Reading> {
    let places: Vec<usize> = (0..chain.rows.len()).collect();
    let bands: Vec<&[usize]> =
        places.chunk_by(|_, &next| chain.rows[next].gap == Gap::NONE).collect();
    let gap_before = |band: &[usize]| chain.rows[band[0]].gap;
    let fits = bands.len() > 3
        && bands.len().is_multiple_of(3)
        && bands.iter().all(|band| (2..=4).contains(&band.len()))
        && bands[1..].iter().all(|band| gap_before(band) == gap_before(bands[1]));
    let sound = bands.chunks(3).filter(|board| board.iter().all(|band| band.len() == 3));
    let certain = sound.map(|board| nine_from(board[0][0]));
    Vec::from_iter(fits.then(|| Reading {
        boards: bands.len() / 3,
        doubt: 1,
        certain: certain.collect(),
    }))
}
