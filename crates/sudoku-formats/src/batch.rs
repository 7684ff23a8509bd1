use sudoku_board::Board;

use crate::error::ReadError;

/// A batch of this many boards stays in the cache until it has been validated.
const FULL: usize = 1024;
/// An error takes more memory than the few bytes that may cause it, so further ones share one.
const ERRORS_PER_LINE: usize = 1000;

/// A stretch of input: its boards side by side, and the errors between them.
///
/// Everything that stands on one line is in the same batch.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    boards: Vec<Board>,
    lines: Vec<u64>,
    /// Each with the number of boards before it.
    errors: Vec<(usize, ReadError)>,
}

impl Batch {
    /// The boards, in input order.
    #[must_use]
    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    /// The line on which each board starts, counted from 1.
    #[must_use]
    pub fn lines(&self) -> &[u64] {
        &self.lines
    }

    /// Whether anything in this stretch could not be read.
    #[must_use]
    pub fn has_errors(&self) -> bool {
        !self.errors.is_empty()
    }

    /// Everything in input order: the index of a board, or an error.
    pub fn entries(&self) -> impl Iterator<Item = Result<usize, &ReadError>> {
        let mut place = (0, 0);
        std::iter::from_fn(move || self.next_entry(&mut place))
    }

    /// The entry after so many boards and so many errors.
    pub(crate) fn next_entry(
        &self,
        (boards, errors): &mut (usize, usize),
    ) -> Option<Result<usize, &ReadError>> {
        if let Some((_, error)) = self.errors.get(*errors).filter(|(before, _)| before == boards) {
            *errors += 1;
            return Some(Err(error));
        }
        (*boards < self.boards.len()).then(|| Ok(std::mem::replace(boards, *boards + 1)))
    }

    pub(crate) fn end(&self) -> (usize, usize) {
        (self.boards.len(), self.errors.len())
    }

    pub(crate) fn is_full(&self) -> bool {
        self.boards.len() + self.errors.len() >= FULL
    }

    #[inline]
    pub(crate) fn push(&mut self, line: u64, board: Board) {
        self.boards.push(board);
        self.lines.push(line);
    }

    pub(crate) fn push_error(&mut self, error: ReadError) {
        let mut latest = self.errors.iter_mut().rev().map(|(_, error)| error);
        match (latest.next(), latest.nth(ERRORS_PER_LINE - 1), error.line()) {
            (Some(last), Some(early), Some(line)) if early.line() == Some(line) => {
                let lost = last.lost_boards() + error.lost_boards();
                *last =
                    ReadError::at(line, format!("{lost} more boards on this line are unreadable"))
                        .losing(lost);
            }
            _ => self.errors.push((self.boards.len(), error)),
        }
    }

    /// Puts in an error that a later line has brought to light, after what its own line gave.
    pub(crate) fn insert_error(&mut self, error: ReadError) {
        let before = self.lines.partition_point(|&line| Some(line) <= error.line());
        let at = self.errors.partition_point(|it| (it.0, it.1.line()) <= (before, error.line()));
        self.errors.insert(at, (before, error));
    }

    pub(crate) fn truncate(&mut self, boards: usize) {
        self.boards.truncate(boards);
        self.lines.truncate(boards);
    }

    pub(crate) fn drop_until(&mut self, (boards, errors): (usize, usize)) {
        self.boards.drain(..boards);
        self.lines.drain(..boards);
        self.errors.drain(..errors);
        self.errors.iter_mut().for_each(|(before, _)| *before -= boards);
    }
}
