//! Puts boards into the batch. One whose first row may be a header waits for the next board.
//!
//! A first row of 1 to 9 is a board's own, or else a header above eight rows. The bytes are the
//! same, but a file that has a header above one board has it above all. So such a board is an
//! error beside one with that header, and waits here until the next board is known.

use sudoku_board::Board;

use super::left_over::header_or_row;
use crate::batch::Batch;
use crate::error::ReadError;

/// What is on top of a board's nine rows.
#[derive(Clone, Copy, PartialEq)]
pub enum Top {
    Plain,
    /// A header that counts from 1 to 9.
    Header,
    /// A first row that does.
    CountingRow,
}

#[derive(Default)]
pub struct Output {
    waiting: Option<(u64, Board)>,
    was_under_header: bool,
}

impl Output {
    pub fn is_idle(&self) -> bool {
        self.waiting.is_none()
    }

    pub fn board(&mut self, line: u64, board: Board, top: Top, batch: &mut Batch) {
        if let Some((line, _)) = self.waiting.take_if(|_| top == Top::Header) {
            batch.push_error(header_or_row(line));
        }
        self.release(batch);
        match top {
            Top::CountingRow if self.was_under_header => {
                return batch.push_error(header_or_row(line));
            }
            Top::CountingRow => self.waiting = Some((line, board)),
            Top::Plain | Top::Header => batch.push(line, board),
        }
        self.was_under_header = top == Top::Header;
    }

    pub fn error(&mut self, error: ReadError, batch: &mut Batch) {
        self.release(batch);
        batch.push_error(error);
    }

    /// No board with a header can follow any more.
    pub fn release(&mut self, batch: &mut Batch) {
        if let Some((line, board)) = self.waiting.take() {
            batch.push(line, board);
        }
    }
}
