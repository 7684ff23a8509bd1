//! Gathers rows into boards, without ever borrowing a row from the next board.
//!
//! A gap between two rows may separate bands or boards. What tells them apart is
//! that a file's weaker gaps lie inside its boards. So rows are joined across the
//! weakest gaps first, and across stronger ones only while they are too few.

use std::mem;

use sudoku_board::Board;

use crate::error::count;
use crate::grid::{self, Gap, Placed};
use crate::other_sizes::Streak;
use crate::row::Row;
use crate::symbols::is_blank_mark;
use crate::{Batch, ReadError};

/// Rows that nothing separates are held back until their end shows that they
/// divide into nines. Past this many, memory comes first.
const HELD_ROWS: usize = 90_000;

/// What a line, or a part of one, turned out to be.
pub enum Piece {
    Board(Board),
    Unreadable(String),
    Row(Row),
    /// A few cells: text, unless a board next to it lacks a row.
    ShortRow(usize),
    /// Digits or bars that make no row: text, unless there is a board's worth of such lines.
    Scrap,
    /// A row of a board of another size, if enough of them follow.
    OtherWidth {
        width: usize,
        only_cells: bool,
    },
    /// No board goes on past this point.
    Break,
    Rule,
    Empty,
    Text,
}

#[derive(Default)]
pub struct Assembler {
    pub batch: Batch,
    pub skipped_lines: u64,
    rows: Vec<Placed>,
    /// What has come since the last row.
    gap: Gap,
    /// How many rows have come since the last gap.
    fresh_rows: usize,
    streak: Option<Streak>,
    /// The line and width of the last short row.
    short_row: Option<(u64, usize)>,
    /// The first line and the number of the latest scraps and short rows.
    scraps: Option<(u64, usize)>,
    /// The first line of rows that were let go before their end was seen.
    unconfirmed_since: Option<u64>,
}

impl Assembler {
    pub fn is_idle(&self) -> bool {
        self.rows.is_empty() && self.streak.is_none() && self.scraps.is_none()
    }

    pub fn take(&mut self, line: u64, piece: Piece) {
        match (&mut self.streak, &piece) {
            (Some(streak), &Piece::OtherWidth { width, only_cells }) if streak.width == width => {
                streak.rows += 1;
                streak.only_cells &= only_cells;
                return;
            }
            (_, Piece::Rule | Piece::Empty) => {}
            _ => self.end_streak(),
        }
        if matches!(
            piece,
            Piece::Board(_) | Piece::Unreadable(_) | Piece::Break | Piece::Row(_) | Piece::Text
        ) {
            self.end_scraps();
        }
        match piece {
            Piece::Board(board) => {
                self.settle_all();
                self.batch.push(line, board);
            }
            Piece::Unreadable(cause) => {
                self.settle_all();
                self.batch.push_error(ReadError::at(line, cause));
            }
            Piece::Break => self.settle_all(),
            Piece::Row(row) => self.add_row(line, row),
            Piece::OtherWidth { width, only_cells } => {
                self.streak = Some(Streak { first_line: line, width, rows: 1, only_cells });
            }
            Piece::ShortRow(width) => {
                self.short_row = Some((line, width));
                self.skip_scraps(line, 1);
            }
            Piece::Scrap => self.skip_scraps(line, 1),
            Piece::Text => self.skip(1),
            Piece::Rule => self.gap.add_rule(),
            Piece::Empty => self.gap.add_empty_line(),
        }
    }

    fn skip(&mut self, lines: usize) {
        self.skipped_lines += lines as u64;
        self.gap.add_text();
    }

    fn skip_scraps(&mut self, line: u64, lines: usize) {
        self.scraps.get_or_insert((line, 0)).1 += lines;
        self.skip(lines);
    }

    /// A grid in a layout that is not understood must not pass for text.
    fn end_scraps(&mut self) {
        if let Some((line, lines @ 7..)) = self.scraps.take() {
            self.skipped_lines -= lines as u64;
            let cause = format!(
                "these {lines} lines look like a grid, but not like rows of nine cells each"
            );
            self.take(line, Piece::Unreadable(cause));
        }
    }

    fn end_streak(&mut self) {
        let Some(streak) = self.streak.take() else { return };
        match streak.cause() {
            Some(cause) => self.take(streak.first_line, Piece::Unreadable(cause)),
            None => {
                self.short_row = Some((streak.first_line, streak.width));
                self.skip_scraps(streak.first_line, streak.rows);
            }
        }
    }

    fn add_row(&mut self, line: u64, row: Row) {
        if self.gap != Gap::NONE || self.rows.len() >= HELD_ROWS {
            self.turn_marks_into_rules();
            self.settle(self.gap);
        }
        if self.rows.len() >= HELD_ROWS {
            let since = self.unconfirmed_since.unwrap_or(self.rows[0].line);
            self.settle(Gap::END);
            self.unconfirmed_since = Some(since);
        }
        self.rows.push(Placed { line, gap: mem::take(&mut self.gap), row });
        self.fresh_rows += 1;
    }

    fn settle_all(&mut self) {
        if !self.rows.is_empty() {
            self.turn_marks_into_rules();
            self.settle(Gap::END);
        }
    }

    /// Nine dashes are a row only among rows that write their blanks as dashes.
    fn turn_marks_into_rules(&mut self) {
        let start = self.rows.len().saturating_sub(mem::take(&mut self.fresh_rows));
        let fresh = &self.rows[start..];
        let doubtful = fresh.iter().filter(|placed| placed.row.rule_mark().is_some()).count();
        if doubtful == 0 {
            return;
        }
        let others = self.rows[start.saturating_sub(8)..]
            .iter()
            .filter(|placed| placed.row.rule_mark().is_none());
        let mut marks: Vec<u8> =
            others.flat_map(|p| &p.row.symbols).copied().filter(|&s| is_blank_mark(s)).collect();
        marks.sort_unstable();
        marks.dedup();
        // With no other blanks to go by, a band or a board of several such rows is no set of rules.
        if marks.is_empty() && doubtful > 1 && [3, 6, 9].contains(&fresh.len()) {
            return;
        }
        let is_rule = |row: &Row| row.rule_mark().is_some_and(|mark| !marks.contains(&mark));
        if !fresh.iter().any(|placed| is_rule(&placed.row)) {
            return;
        }

        // Take these rows again, now with the rules as gaps.
        let gap_after = self.gap;
        self.gap = fresh[0].gap;
        for placed in self.rows.split_off(start) {
            if is_rule(&placed.row) {
                self.gap.add_rule();
            } else {
                self.settle(self.gap);
                self.rows.push(Placed { gap: mem::take(&mut self.gap), ..placed });
            }
        }
        self.gap = self.gap.joined(gap_after);
    }

    /// Hands on every board that is certain, now that a gap of this strength follows.
    fn settle(&mut self, gap_after: Gap) {
        // Each step takes the last chain of rows. What stood before it is then complete too.
        let mut chains = Vec::new();
        let mut limit = gap_after;
        while let Some((start, outcome)) = self.last_chain(limit) {
            self.rows.truncate(start);
            chains.push(outcome);
            limit = Gap::END;
        }
        for outcome in chains.into_iter().rev() {
            self.skipped_lines += outcome.skipped_lines;
            self.batch.extend(outcome.entries);
            self.unconfirmed_since = None;
        }
    }

    /// The last rows, joined across ever stronger gaps until they are boards or past saving.
    fn last_chain(&self, limit: Gap) -> Option<(usize, grid::Outcome)> {
        let mut strength = Gap::NONE;
        while strength < limit && !self.rows.is_empty() {
            let start = self.rows.iter().rposition(|placed| placed.gap > strength).unwrap_or(0);
            let chain = &self.rows[start..];
            if let Some(outcome) = grid::read(chain) {
                return Some((start, outcome));
            }
            let may_be_bands =
                chain.len() < 7 || chain.len().is_multiple_of(3) && strength > Gap::NONE;
            if !may_be_bands || start == 0 && limit == Gap::END {
                return Some((
                    start,
                    grid::leftover(chain).unwrap_or_else(|| self.wrong_row_count(chain).into()),
                ));
            }
            strength = if start == 0 { Gap::END } else { chain[0].gap };
        }
        None
    }

    fn wrong_row_count(&self, chain: &[Placed]) -> ReadError {
        let (first, last, rows) = (chain[0].line, chain[chain.len() - 1].line, chain.len());
        if let Some(since) = self.unconfirmed_since {
            let cause = format!(
                "the rows from line {since} to {last} don't divide into nines, so the boards read from them may be shifted"
            );
            return ReadError::at(first, cause);
        }
        if let Some((line, width)) = self.short_row
            && rows == 8
            && (first.saturating_sub(1)..=last + 1).contains(&line)
        {
            return ReadError::at(
                line,
                format!("this row has {}, expected 9", count(width, "cell")),
            );
        }
        if let [only] = chain
            && only.row.symbols.len() > 12
        {
            return ReadError::at(
                first,
                crate::other_sizes::wrong_cell_count(only.row.symbols.len()),
            );
        }
        let span = if first == last { String::new() } else { format!(" up to line {last}") };
        let doubt = if rows >= 9 { ": it is ambiguous which of them make a board" } else { "" };
        ReadError::at(first, format!("found {}{span}, expected 9{doubt}", count(rows, "row")))
    }
}
