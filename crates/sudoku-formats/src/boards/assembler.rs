//! Gathers rows into chains, without ever borrowing a row from the next board.
//!
//! A gap between two rows may separate bands or boards. What tells them apart is
//! that a file's weaker gaps lie inside its boards. So rows are joined across the
//! weakest gaps first, and across stronger ones only while they are too few.

use std::mem;

use super::columns;
use super::framings::{Chain, Filler, Rows, fillers};
use super::placed_row::{Gap, Placed};
use crate::batch::Batch;
use crate::error::{ReadError, count, no_cell, not_81, other_size};
use crate::pieces::Piece;
use crate::pieces::cells_in_text::Shape;
use crate::pieces::row::{Row, Style};
use crate::tokens::cells::{EMPTY, is_blank_mark};

/// Rows that nothing separates are held back until their end shows how they divide.
/// Past this many, memory comes first.
const HELD_ROWS: usize = 90_000;

#[derive(Default)]
pub struct Assembler {
    /// Rows that turned out to be titles and headers.
    pub skipped_lines: u64,
    rows: Vec<Placed>,
    /// The rows since the last gap, of which some may yet turn out to be rules.
    fresh: Vec<Placed>,
    /// What has come since the last row.
    gap: Gap,
    /// The line and width of the last few cells that were too few for a row.
    short_row: Option<(u64, usize)>,
    /// The first line of rows that were let go before their end was seen.
    unconfirmed_since: Option<u64>,
}

impl Assembler {
    pub fn is_idle(&self) -> bool {
        self.rows.is_empty() && self.fresh.is_empty()
    }

    /// Puts into `batch` every board that nothing after this piece can change.
    pub fn take(&mut self, line: u64, piece: Piece, batch: &mut Batch) {
        let gap = match piece {
            Piece::Row(row) => return self.add_row(line, row, batch),
            Piece::Rule => Gap::RULE,
            Piece::Empty => Gap::EMPTY_LINE,
            Piece::Text(worth) => {
                if worth.shape == Shape::Bare && worth.row > 1 {
                    self.short_row = Some((line, worth.row));
                }
                Gap::TEXT
            }
            whole => {
                self.settle_before(Gap::END, batch);
                return match whole {
                    Piece::Board(board) => batch.push(line, board),
                    Piece::Unreadable(error) => batch.push_error(error),
                    _ => {}
                };
            }
        };
        self.sort_out_rules(batch);
        if self.gap != self.gap.and(gap) {
            self.gap = self.gap.and(gap);
            self.settle(self.gap, batch);
        }
    }

    fn add_row(&mut self, line: u64, row: Row, batch: &mut Batch) {
        if self.rows.len() + self.fresh.len() >= HELD_ROWS {
            let first = self.rows.first().or(self.fresh.first());
            let since = self.unconfirmed_since.or(first.map(|first| first.line));
            self.settle_before(Gap::END, batch);
            self.unconfirmed_since = since;
        }
        // Another delimiter starts another sheet, which must not lend a row to this one.
        let before = self.fresh.last().and_then(|placed| placed.row.delimiter());
        if before.zip(row.delimiter()).is_some_and(|(before, now)| before != now) {
            self.settle_before(Gap::RULE, batch);
        }
        self.fresh.push(Placed { line, gap: mem::take(&mut self.gap), row });
    }

    /// As `settle`, with the fresh rows too.
    fn settle_before(&mut self, gap: Gap, batch: &mut Batch) {
        self.sort_out_rules(batch);
        self.settle(gap, batch);
    }

    /// Nine dashes are a row only among rows that write their blanks as dashes.
    fn sort_out_rules(&mut self, batch: &mut Batch) {
        let doubtful = self.fresh.iter().filter(|placed| placed.row.rule_mark().is_some()).count();
        let others = self
            .rows
            .iter()
            .rev()
            .take(8)
            .chain(&self.fresh)
            .filter(|p| doubtful > 0 && p.row.rule_mark().is_none());
        let mut marks: Vec<u8> =
            others.flat_map(|p| &p.row.symbols).copied().filter(|&s| is_blank_mark(s)).collect();
        marks.dedup();
        // With no other blanks to go by, a band or a board of several such rows is no set of rules.
        let all_are_rows =
            marks.is_empty() && doubtful > 1 && [3, 6, 9].contains(&self.fresh.len());
        for placed in mem::take(&mut self.fresh) {
            self.gap = self.gap.and(placed.gap);
            if !all_are_rows && placed.row.rule_mark().is_some_and(|mark| !marks.contains(&mark)) {
                self.gap = self.gap.and(Gap::RULE);
                self.settle(self.gap, batch);
            } else {
                self.rows.push(Placed { gap: mem::take(&mut self.gap), ..placed });
            }
        }
        // Markdown draws a rule under a table's first row, even if that is no header.
        if let [head, second, rest @ ..] = &mut self.rows[..]
            && rest.len() == 7
            && rest.iter().all(|placed| placed.gap == Gap::NONE)
            && (head.row.style, second.gap) == (Style::Table, Gap::RULE)
            && head.row.counts_from().is_none()
            && head.row.written() > 0
        {
            second.gap = Gap::NONE;
        }
    }

    /// Hands on every chain that is complete, now that a gap of this strength follows.
    fn settle(&mut self, gap_after: Gap, batch: &mut Batch) {
        // Each step takes the last chain. What stood before it is then complete too.
        let mut chains = Vec::new();
        while let Some((start, boards)) =
            self.last_chain(if chains.is_empty() { gap_after } else { Gap::END })
        {
            chains.push((self.rows.split_off(start), boards));
        }
        for (rows, boards) in chains.into_iter().rev() {
            self.hand_on(&rows, &boards, batch);
            self.unconfirmed_since = None;
        }
    }

    /// The last rows, joined across ever stronger gaps until they are boards or past saving.
    fn last_chain(&self, limit: Gap) -> Option<(usize, Vec<Rows>)> {
        let mut strength = Gap::NONE;
        while strength < limit && !self.rows.is_empty() {
            let start = self.rows.iter().rposition(|placed| placed.gap > strength).unwrap_or(0);
            let rows = &self.rows[start..];
            let may_be_bands =
                rows.len() < 7 || rows.len().is_multiple_of(3) && strength > Gap::NONE;
            let boards = if rows.len() < 9 { None } else { Chain::new(rows).boards() };
            if boards.is_some() || !may_be_bands || start == 0 && limit == Gap::END {
                return Some((start, boards.unwrap_or_default()));
            }
            strength = if start == 0 { Gap::END } else { rows[0].gap };
        }
        None
    }

    /// Every row is part of a board, or is filler, or is reported.
    fn hand_on(&mut self, rows: &[Placed], boards: &[Rows], batch: &mut Batch) {
        let (fillers, mut next) = (fillers(rows), 0);
        for board in boards.iter().map(Some).chain([None]) {
            let between = next..board.map_or(rows.len(), |board| board[0]);
            let is_filler = fillers[between.clone()].iter().all(Option::is_some);
            let is_padding = |&at: &usize| fillers[at] == Some(Filler::Empty) && !boards.is_empty();
            let left: Vec<&Placed> =
                between.clone().filter(|at| !is_padding(at)).map(|at| &rows[at]).collect();
            if !boards.is_empty() && is_filler && left.len() <= 3 || is_harmless(&left) {
                self.skipped_lines += left.len() as u64;
            } else {
                batch.push_error(self.explain(&left));
            }
            let Some(board) = board else { break };
            let under_header = fillers[between].contains(&Some(Filler::Header));
            match columns::board(board.map(|at| &rows[at]), under_header) {
                Ok(cells) => batch.push(rows[board[0]].line, cells),
                Err(error) => batch.push_error(error),
            }
            next = board[8] + 1;
        }
    }

    /// Why these rows are no board.
    fn explain(&self, rows: &[&Placed]) -> ReadError {
        let (first, last, length) = (rows[0].line, rows[rows.len() - 1].line, rows.len());
        let (row, width) = (&rows[0].row, rows[0].row.width());
        let span = if first == last { String::new() } else { format!(" up to line {last}") };
        let doubt = if length >= 9 || rows.iter().any(|p| p.row.written() == 0) {
            ": it is ambiguous which of them make a board"
        } else {
            ""
        };
        let beside = |&(line, _): &(u64, usize)| (first - 1..=last + 1).contains(&line);
        if let Some((line, width)) = self.short_row.filter(beside).filter(|_| length == 8) {
            let cause = match width {
                9 => "this row is not written as the eight beside it are".into(),
                _ => format!("this row has {}, expected 9", count(width, "cell")),
            };
            return ReadError::at(line, cause);
        }
        let cause = match (self.unconfirmed_since, length) {
            (Some(since), _) => format!(
                "the rows from line {since} to {last} don't divide into nines, so the boards read from them may be shifted"
            ),
            (_, 1) if width > 12 => not_81(width),
            (_, 1) if !row.bad_fields.is_empty() => {
                no_cell("a field of this row", &row.bad_fields[0])
            }
            _ if [16, 25].contains(&width) && length >= width => {
                format!("this is {}", other_size(width))
            }
            (_, 9) => format!(
                "it is ambiguous whether the 9 rows{span} are one board: their gaps are uneven, or one is a header"
            ),
            _ => {
                let cause = format!("found {}{span}, expected 9{doubt}", count(length, "row"));
                let lost = if length < 9 { usize::from(length >= 3) } else { (length + 4) / 9 };
                return ReadError::at(first, cause).losing(lost);
            }
        };
        ReadError::at(first, cause)
    }
}

/// A few rows by themselves that are no part of a board: dates, ids and column numbers.
fn is_harmless(rows: &[&Placed]) -> bool {
    let is_title = |row: &Row| row.written() == 1 && row.symbols[0] != EMPTY && rows.len() < 3;
    let is_label = |row: &Row| row.written() == 0 || is_title(row) || row.counts_from().is_some();
    let is_text = |row: &Row| {
        !row.is_sound()
            && (row.width() <= 12 || !row.bad_fields.is_empty())
            && row.characters() < 45
    };
    rows.iter().all(|placed| {
        rows.len() < 7 && is_label(&placed.row) || rows.len() < 3 && is_text(&placed.row)
    })
}
