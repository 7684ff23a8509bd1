//! Gathers rows into *chains*: neighbouring rows that should make one or more whole boards.
//!
//! A gap between two rows may separate bands or boards. What tells them apart is
//! that a file's weaker gaps lie inside its boards. So rows are joined across the
//! weakest gaps first, and across stronger ones only while they are too few.

use std::mem;

use super::chain::{Chain, Filler, Rows, fillers};
use super::left_over::{Context, is_harmless};
use super::output::{Output, Top};
use super::placed_row::{Gap, Placed};
use super::{columns, framings};
use crate::batch::Batch;
use crate::error::ReadError;
use crate::pieces::Piece;
use crate::pieces::cells_in_text::Shape;
use crate::pieces::row::{Row, Style};
use crate::tokens::cells::{MOST_OF_NINE, boards_in, is_blank_mark};

/// A title, a header and one more may stand between two boards.
const MOST_FILLERS: usize = 3;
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
    /// The latest text was a header that names an index and eight more columns.
    is_under_index_header: bool,
    /// The first line and the number of rows that are too many to hold, and can't be read as boards yet.
    given_up: Option<(u64, usize)>,
    context: Context,
    output: Output,
}

impl Assembler {
    pub fn is_idle(&self) -> bool {
        let holds_rows = !self.rows.is_empty() || !self.fresh.is_empty() || self.given_up.is_some();
        !holds_rows && self.output.is_idle()
    }

    /// Puts an error from another layer into `batch`, after the boards that came before it.
    pub fn report(&mut self, error: ReadError, batch: &mut Batch) {
        self.output.error(error, batch);
    }

    /// Puts into `batch` every board that nothing after this piece can change.
    pub fn take(&mut self, line: u64, piece: Piece, batch: &mut Batch) {
        if !matches!(piece, Piece::Row(_)) {
            self.report_given_up(batch);
        }
        let gap = match piece {
            Piece::Row(row) => return self.add_row(line, row, batch),
            Piece::Rule | Piece::LongRule(_) => {
                self.split_off_table_header(batch);
                Gap::RULE
            }
            Piece::Empty => Gap::EMPTY_LINE,
            Piece::Comment => return self.skipped_lines += 1,
            Piece::Text(counted) => {
                if counted.shape == Shape::Bare && counted.row > 1 {
                    self.context.short_row = Some((line, counted.row));
                }
                self.is_under_index_header = counted.heads_an_index;
                Gap::TEXT
            }
            whole => {
                self.settle_before(Gap::END, batch);
                self.output.release(batch);
                return match whole {
                    Piece::Board(board, _) => batch.push(line, board),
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

    fn add_row(&mut self, line: u64, mut row: Row, batch: &mut Batch) {
        if self.rows.len() + self.fresh.len() >= HELD_ROWS {
            self.flush_held_rows(batch);
        }
        if let Some((_, rows)) = &mut self.given_up {
            *rows += 1;
            return;
        }
        // Another delimiter starts another sheet, which must not lend a row to this one.
        let before = self.fresh.last().and_then(|placed| placed.row.delimiter());
        if before.zip(row.delimiter()).is_some_and(|(before, now)| before != now) {
            self.settle_before(Gap::RULE, batch);
        }
        row.is_under_index_header = mem::take(&mut self.is_under_index_header);
        self.fresh.push(Placed { line, gap: mem::take(&mut self.gap), row });
    }

    /// A rule follows. If tables touch, the row above it is the next one's header, and no row of this one.
    fn split_off_table_header(&mut self, batch: &mut Batch) {
        let is_header = |placed: &Placed| {
            placed.row.style == Style::Table && placed.row.counts_from().is_some()
        };
        let is_more_than_a_band = self.fresh.len() > 3;
        if is_more_than_a_band
            && self.rows.last().is_some_and(is_header)
            && let Some(header) = self.fresh.pop_if(|placed| is_header(placed))
        {
            self.settle_before(Gap::END, batch);
            self.fresh.push(Placed { gap: Gap::TEXT, ..header });
        }
    }

    /// Hands on the whole boards among rows that are too many to hold, if it is plain where the first starts.
    fn flush_held_rows(&mut self, batch: &mut Batch) {
        self.sort_out_rules(batch);
        let Some(first) = self.rows.first().map(|placed| placed.line) else { return };
        let (chain, since) = (Chain::new(&self.rows), self.context.unconfirmed_since);
        let Some(above) = since.map_or_else(|| chain.rows_above(), |_| Some(0)) else {
            self.given_up = Some((first, mem::take(&mut self.rows).len()));
            return;
        };
        let begun = if chain.touches_the_next(above) { (self.rows.len() - above) % 9 } else { 0 };
        let begun = self.rows.split_off(self.rows.len() - begun);
        self.settle(Gap::END, batch);
        (self.fresh, self.context.unconfirmed_since) = (begun, since.or(Some(first)));
    }

    fn report_given_up(&mut self, batch: &mut Batch) {
        let Some((line, rows)) = self.given_up.take() else { return };
        let cause = format!(
            "it is ambiguous whether this row is a header, and the {rows} rows from here on are too many to \
             tell by counting: take it out if it is one, or put an empty line after the first board"
        );
        self.output.error(ReadError::at(line, cause).losing(boards_in(9 * rows)), batch);
    }

    /// As `settle`, with the fresh rows too.
    fn settle_before(&mut self, gap: Gap, batch: &mut Batch) {
        self.sort_out_rules(batch);
        self.settle(gap, batch);
    }

    /// Nine dashes are a row only among rows that write their blanks as dashes.
    fn sort_out_rules(&mut self, batch: &mut Batch) {
        if self.fresh.is_empty() {
            return;
        }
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
        let mut fresh = mem::take(&mut self.fresh);
        self.rows.reserve(fresh.len());
        for placed in fresh.drain(..) {
            self.gap = self.gap.and(placed.gap);
            if !all_are_rows && placed.row.rule_mark().is_some_and(|mark| !marks.contains(&mark)) {
                self.gap = self.gap.and(Gap::RULE);
                self.settle(self.gap, batch);
            } else {
                self.rows.push(Placed { gap: mem::take(&mut self.gap), ..placed });
            }
        }
        // Keep the allocation for the next board.
        fresh.shrink_to(2 * 9);
        self.fresh = fresh;
        // Markdown draws a rule under a table's first row, even if that is no header.
        if let [head, second, rest @ ..] = &mut self.rows[..]
            && rest.len() == 9 - 2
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
            self.emit_chain(&rows, &boards, batch);
            self.context.unconfirmed_since = None;
        }
    }

    /// The last rows, joined across ever stronger gaps until they are boards, or no more rows could make them so.
    fn last_chain(&self, limit: Gap) -> Option<(usize, Vec<Rows>)> {
        let mut strength = Gap::NONE;
        while strength < limit && !self.rows.is_empty() {
            let start = self.rows.iter().rposition(|placed| placed.gap > strength).unwrap_or(0);
            let rows = &self.rows[start..];
            let may_be_bands =
                rows.len() < MOST_OF_NINE || rows.len().is_multiple_of(3) && strength > Gap::NONE;
            // With the rows before them, they can be reported as one board that is broken up.
            let may_be_its_rest = start > 0 && self.rows.len() == 9 && !rows[0].gap.has_text();
            let boards = if rows.len() < 9 { None } else { framings::boards(&Chain::new(rows)) };
            if boards.is_some()
                || !may_be_bands && !may_be_its_rest
                || start == 0 && limit == Gap::END
            {
                return Some((start, boards.unwrap_or_default()));
            }
            strength = if start == 0 { Gap::END } else { rows[0].gap };
        }
        None
    }

    /// Every row is part of a board, or is filler, or is reported.
    fn emit_chain(&mut self, rows: &[Placed], boards: &[Rows], batch: &mut Batch) {
        if is_side_by_side(rows, boards) {
            return self
                .output
                .error(columns::side_by_side(rows[0].line).losing(boards.len()), batch);
        }
        let (fillers, mut next) = (fillers(rows), 0);
        for board in boards.iter().map(Some).chain([None]) {
            let between = next..board.map_or(rows.len(), |board| board[0]);
            let is_filler = fillers[between.clone()].iter().all(Option::is_some);
            let is_padding = |&at: &usize| fillers[at] == Some(Filler::Empty) && !boards.is_empty();
            let left: Vec<&Placed> =
                between.clone().filter(|at| !is_padding(at)).map(|at| &rows[at]).collect();
            if !boards.is_empty() && is_filler && left.len() <= MOST_FILLERS || is_harmless(&left) {
                self.skipped_lines += left.len() as u64;
            } else {
                self.output.error(self.context.explain(&left), batch);
            }
            let Some(board) = board else { break };
            let counts_from_1 = |at: usize| {
                fillers[at] == Some(Filler::Header) && rows[at].row.counts_from() == Some(b'1')
            };
            // Only a board that stands alone can have borrowed a header. In a stack, the framing has settled that.
            let top = if boards.len() > 1 {
                Top::Plain
            } else if between.clone().any(counts_from_1) {
                Top::Header
            } else if counts_from_1(board[0]) {
                Top::CountingRow
            } else {
                Top::Plain
            };
            let under_header = fillers[between].contains(&Some(Filler::Header));
            match columns::board(board.map(|at| &rows[at]), under_header) {
                Ok(cells) => self.output.board(rows[board[0]].line, cells, top, batch),
                Err(error) => self.output.error(error, batch),
            }
            next = board[8] + 1;
        }
    }
}

/// Several boards of arrays, with no brackets round each, whose rows share lines but don't fill them.
fn is_side_by_side(rows: &[Placed], boards: &[Rows]) -> bool {
    let shares_a_line =
        |board: &Rows| board.windows(2).any(|pair| rows[pair[0]].line == rows[pair[1]].line);
    let spans_lines = |board: &Rows| rows[board[0]].line != rows[board[8]].line;
    boards.len() > 1 && boards.iter().any(|board| shares_a_line(board) && spans_lines(board))
}
