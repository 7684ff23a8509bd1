//! Makes sure that no board is skipped as text. Neighbouring lines of one shape that the other
//! layers skipped are an error, if together they have about as many cells as a board.

use crate::error::{ReadError, other_size, quote};
use crate::pieces::cells_in_text::{CellCount, FEWEST_CELLS_OF_A_BOARD, Shape};
use crate::tokens::cells::{FEWEST_CLUES, FEWEST_DIGITS, MOST_OF_NINE};

/// The assembler reads or reports this many rows in a row. It may skip fewer, as titles.
const ROWS_IN_A_BAND: usize = 3;

#[derive(Default)]
pub struct SkippedText {
    /// Lines that really were text.
    pub skipped_lines: u64,
    held: Option<SkippedLines>,
    /// How many rows have come since the last skipped line.
    rows: usize,
}

#[derive(Default)]
struct SkippedLines {
    line: u64,
    first: CellCount,
    lines: usize,
    /// Rows among them, too few together for the assembler to miss them.
    rows: usize,
    cells: usize,
    digits: usize,
    /// The cells that stand side by side on each line: in all, at the least and at the most.
    in_rows: usize,
    shortest_row: usize,
    longest_row: usize,
}

impl SkippedText {
    pub fn is_idle(&self) -> bool {
        self.held.is_none()
    }

    /// Takes a skipped line. If that ends the lines before it, returns what is wrong with them.
    pub fn take(&mut self, line: u64, counted: CellCount) -> Option<ReadError> {
        self.skipped_lines += 1;
        // Tags and brackets may stand between cells.
        if counted.cells + counted.digits == 0
            && matches!(counted.shape, Shape::Bare | Shape::Markup)
        {
            return None;
        }
        let rows = std::mem::take(&mut self.rows);
        let continues = self.held.as_ref().is_some_and(|held| {
            held.first.shape == counted.shape
                && held.first.why_a_board().is_none()
                && counted.why_a_board().is_none()
        });
        let error = if continues { None } else { self.end() };
        let (cells, digits, row) = (counted.cells, counted.digits, counted.row);
        let first =
            SkippedLines { line, first: counted, shortest_row: row, ..SkippedLines::default() };
        let held = self.held.get_or_insert(first);
        held.lines += 1;
        held.rows += if rows < ROWS_IN_A_BAND { rows } else { 0 };
        held.cells += cells;
        held.digits += digits;
        held.in_rows += row;
        (held.shortest_row, held.longest_row) =
            (held.shortest_row.min(row), held.longest_row.max(row));
        error
    }

    /// Counts a line that was recognised as a row. A few may stand among the skipped lines of a board.
    pub fn pass_row(&mut self) -> Option<ReadError> {
        self.rows += 1;
        if self.rows >= ROWS_IN_A_BAND { self.end() } else { None }
    }

    /// Ends the skipped lines so far. Returns an error if they look like a board.
    pub fn end(&mut self) -> Option<ReadError> {
        let mut held = self.held.take()?;
        held.rows += if self.rows < ROWS_IN_A_BAND { self.rows } else { 0 };
        let error = ReadError::at(held.line, held.cause()?);
        self.skipped_lines -= held.lines as u64;
        let grids = if held.longest_row < MOST_OF_NINE { 1 } else { (held.lines + 4) / 9 };
        Some(error.losing(grids.max(1)))
    }
}

impl SkippedLines {
    fn cause(&self) -> Option<String> {
        let Self { lines, cells, digits, longest_row, .. } = *self;
        let is_bare = self.first.shape == Shape::Bare;
        let side = [4, 6].into_iter().find(|&side| {
            let in_lines =
                is_bare && lines % side == 0 && (self.shortest_row, longest_row) == (side, side);
            in_lines || lines == 1 && self.first.brackets == side + 1 && cells == side * side
        });
        // A solver's log also has a cell on each line, but not 81 of them.
        let is_log = matches!(self.first.shape, Shape::Word(_) | Shape::Prose(_))
            && !cells.is_multiple_of(81);
        let has_a_boards_lines = lines >= ROWS_IN_A_BAND && lines + self.rows >= MOST_OF_NINE;
        let has_only_clues = is_bare && digits >= FEWEST_CLUES;
        let has_long_rows = longest_row >= 9 && self.in_rows >= lines * 9_usize.div_ceil(2);
        let are_rows = has_a_boards_lines && (has_only_clues || has_long_rows);
        let has_a_boards_cells = cells >= FEWEST_CELLS_OF_A_BOARD && !is_log;
        if let Some(side) = side {
            Some(format!("this is {}", other_size(side)))
        } else if has_only_clues && longest_row == 1 {
            Some(format!("found one cell per line, on {lines} lines: write nine to a line, or 81"))
        } else if lines > 1 && digits >= FEWEST_DIGITS && (are_rows || has_a_boards_cells) {
            Some(format!(
                "these {lines} lines look like a board, in a layout that is not read: {}",
                quote(&self.first.start)
            ))
        } else {
            self.first.why_a_board()
        }
    }
}
