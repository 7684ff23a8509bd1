//! A line that is being read, which keeps track of what has not been.

use std::cell::OnceCell;
use std::ops::Range;

use super::Piece;
use super::cells_in_text::CellCount;
use crate::error::ReadError;
use crate::tokens::cells::{all_cells, boards_in};
use crate::tokens::lexer::fields;

pub struct Line<'a> {
    pub number: u64,
    pub text: &'a str,
    /// Whether any of it was more than text.
    pub is_read: bool,
    /// What its rows are labelled with.
    pub label: &'a str,
    unread_from: usize,
    has_packed_board: OnceCell<bool>,
    sink: &'a mut dyn FnMut(u64, Piece),
}

impl<'a> Line<'a> {
    pub fn new(number: u64, text: &'a str, sink: &'a mut dyn FnMut(u64, Piece)) -> Self {
        let has_packed_board = OnceCell::new();
        Self { number, text, is_read: false, label: "", unread_from: 0, has_packed_board, sink }
    }

    /// Marks `span` as read. If the text that was skipped before it looks like a board, that is an error.
    pub fn claim(&mut self, span: Range<usize>) {
        let passed_over = self.text.get(self.unread_from..span.start).unwrap_or_default();
        (self.is_read, self.unread_from) = (true, span.end.max(self.unread_from));
        if let Some(cause) = CellCount::why_a_board_in(passed_over) {
            self.emit(self.number, Piece::Unreadable(ReadError::at(self.number, cause)));
        }
    }

    pub fn found(&mut self, span: Range<usize>, piece: Piece) {
        self.claim(span);
        self.emit(self.number, piece);
    }

    pub fn refuse(&mut self, span: Range<usize>, cause: String) {
        self.refuse_cells(span, cause, 81);
    }

    /// The same for so many `cells`, which may be two boards that have lost the line end between them.
    pub fn refuse_cells(&mut self, span: Range<usize>, cause: String, cells: usize) {
        let error = ReadError::at(self.number, cause).losing(boards_in(cells));
        self.found(span, Piece::Unreadable(error));
    }

    /// Hands on a piece, which may have begun on an earlier line.
    pub fn emit(&mut self, line: u64, mut piece: Piece) {
        if let Piece::Row(row) = &mut piece {
            row.label = self.label.into();
        }
        (self.sink)(line, piece);
    }

    pub fn has_packed_board(&self) -> bool {
        *self
            .has_packed_board
            .get_or_init(|| fields(self.text).any(|f| f.len() == 81 && all_cells(f)))
    }
}
