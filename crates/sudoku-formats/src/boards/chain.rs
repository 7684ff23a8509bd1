//! A chain of rows: what each may be, and what a way to read them as boards looks like.

use super::placed_row::{Gap, Placed};
use crate::pieces::row::{Row, Style};
use crate::tokens::cells::EMPTY;

/// The places of a board's rows in the chain.
pub type Rows = [usize; 9];

/// One way to read the chain. Of two with as many boards, the one with less `doubt` wins.
pub struct Reading {
    pub boards: usize,
    pub doubt: Doubt,
    /// The boards whose rows are known.
    pub certain: Vec<Rows>,
}

/// What speaks against a reading, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    None,
    DamagedBoard,
    HeaderAsRow,
    UnevenGaps,
}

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
    pub rows: &'a [Placed],
    pub fillers: Vec<Option<Filler>>,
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
            (has_empty_blanks || is_on_top) && row.counts_from().is_some_and(|from| from != b'1')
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

    /// Whether boards that touch hold a row that is the same as the header above them all.
    pub fn takes_a_header_for_a_row(&self, boards: &[Rows]) -> bool {
        let [first, second, ..] = boards else { return false };
        let counts_from = |at: usize| self.rows[at].row.counts_from();
        let header = (0..first[0]).find_map(counts_from).filter(|_| second[0] == first[8] + 1);
        header.is_some() && boards.iter().flatten().any(|&at| counts_from(at) == header)
    }

    /// Gaps must lie between bands, or else between all rows, and alike in every board.
    pub fn can_be_boards(&self, boards: &[Rows]) -> bool {
        let gaps = |board: &Rows| {
            board.map(|at| if at == board[0] { Gap::NONE } else { self.rows[at].gap })
        };
        let Some(first) = boards.first().map(gaps) else { return true };
        let within_bands = [1, 2, 4, 5, 7, 8].map(|row| first[row] != Gap::NONE);
        // One empty line alone may be where a row was lost.
        let has_a_stray_empty_line = first[3].has_empty_line() != first[6].has_empty_line();
        within_bands == [within_bands[0]; 6]
            && !(has_a_stray_empty_line && boards.iter().any(|board| self.may_borrow_a_row(board)))
            && boards.iter().all(|board| gaps(board) == first && !self.sure_headers[board[0]])
    }

    /// Whether one of these rows could be a header or a drawn line.
    fn may_borrow_a_row(&self, board: &Rows) -> bool {
        self.fillers[board[0]] == Some(Filler::Header)
            || board.iter().any(|&at| self.rows[at].row.rule_mark().is_some())
    }

    pub fn is_empty(&self, at: usize) -> bool {
        self.fillers[at] == Some(Filler::Empty)
    }

    /// A lone number in the first column, where a title would stand.
    pub fn is_numbered(&self, at: usize) -> bool {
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
    let is_a_short_header =
        || [b"01234567", b"12345678"].iter().any(|header| **header == *row.symbols.trim_ascii());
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
        _ => (!row.is_sound() && !is_a_short_header() && next.is_some_and(Row::is_sound))
            .then_some(Filler::Title),
    }
}

pub fn nine_from(first: usize) -> Rows {
    std::array::from_fn(|row| first + row)
}
