use sudoku_board::Board;

use crate::ReadError;

/// A stretch of input: its boards side by side, and the errors between them.
///
/// Everything that stands on one line is in the same batch.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    boards: Vec<Board>,
    lines: Vec<u64>,
    /// Each with the number of boards before it.
    errors: Vec<(usize, ReadError)>,
    last_line_before: Option<u64>,
}

impl Batch {
    /// The boards, in input order.
    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    /// The line on which each board starts, counted from 1.
    pub fn lines(&self) -> &[u64] {
        &self.lines
    }

    /// Whether anything in this stretch could not be read.
    pub fn has_errors(&self) -> bool {
        !self.errors.is_empty()
    }

    /// Everything in input order: the index of a board, or an error.
    pub fn entries(&self) -> impl Iterator<Item = Result<usize, &ReadError>> {
        let mut errors = self.errors.iter().peekable();
        let mut boards = 0..self.boards.len();
        std::iter::from_fn(move || match errors.next_if(|(before, _)| *before == boards.start) {
            Some((_, error)) => Some(Err(error)),
            None => boards.next().map(Ok),
        })
    }

    #[inline]
    pub(crate) fn push(&mut self, line: u64, board: Board) {
        self.boards.push(board);
        self.lines.push(line);
    }

    pub(crate) fn push_error(&mut self, error: ReadError) {
        self.errors.push((self.boards.len(), error));
    }

    pub(crate) fn extend(
        &mut self,
        entries: impl IntoIterator<Item = Result<(u64, Board), ReadError>>,
    ) {
        for entry in entries {
            match entry {
                Ok((line, board)) => self.push(line, board),
                Err(error) => self.push_error(error),
            }
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.boards.len() + self.errors.len()
    }

    /// The line of the latest board, in this stretch or an earlier one.
    pub(crate) fn last_line(&self) -> Option<u64> {
        self.lines.last().copied().or(self.last_line_before)
    }

    pub(crate) fn clear(&mut self) {
        self.last_line_before = self.last_line();
        self.boards.clear();
        self.lines.clear();
        self.errors.clear();
    }
}
