//! Text, with a board on each line.
//!
//! The obvious loop searches for a line's end, parses the line and checks the board. But if
//! lines are boards, then each ends 81 bytes after it starts. So a *run* of lines that end there,
//! and in the same way, is an array, and the batch kernels read it where it lies: 82 bytes apart,
//! or 83 with CR LF. Every other line goes to `parse_bytes`, which alone says what is wrong with one.
//!
//! The kernels need no digits for that, since a shuffle reads only a character's low four bits:
//! see `Kind` in `cells`. Meanwhile `inspection` and `bytes32/range` look for bytes that are no cells.

use std::io::BufRead;
use std::ops::Range;

use sudoku_board::{Board, BoardError, Validator};

use crate::InstructionSet;
use crate::cells::Cells;

/// Two of the longest steps, which is enough to make the cost of a call small.
const LONGEST_RUN: usize = 256;

#[derive(Clone)]
pub struct Lines<'a> {
    set: InstructionSet,
    /// The text after the last run.
    rest: &'a [u8],
    /// The verdicts on that run, and which of them are still to be handed out.
    verdicts: [bool; LONGEST_RUN],
    waiting: Range<usize>,
    /// The most lines for the next run. The work on those after a bad line is wasted,
    /// so runs are kept short where that happens often.
    limit: usize,
    /// Whether to parse the next line by itself, since a run would likely fail on it: it is
    /// the line that the last run stopped at, or the line before it was no board.
    expects_a_bad_line: bool,
}

impl<'a> Lines<'a> {
    #[inline]
    pub fn new(set: InstructionSet, text: &'a [u8]) -> Self {
        Self {
            set,
            rest: text,
            verdicts: [false; LONGEST_RUN],
            waiting: 0..0,
            limit: LONGEST_RUN,
            expects_a_bad_line: false,
        }
    }

    /// Checks the run at the start of the text, if there is one.
    #[inline]
    fn start_run(&mut self) {
        match self.rest.get(81..) {
            Some([b'\n', ..]) => self.check_run::<82>(),
            Some([b'\r', b'\n', ..]) => self.check_run::<83>(),
            _ => {}
        }
    }

    #[inline(never)]
    fn check_run<const LENGTH: usize>(&mut self)
    where
        [u8; LENGTH]: Cells,
    {
        let lines = self.rest.as_chunks::<LENGTH>().0;
        let lines = &lines[..lines.len().min(self.limit)];
        let boards = self.set.run_batch(lines, &mut self.verdicts[..lines.len()]);

        self.waiting = 0..boards;
        self.rest = &self.rest[boards * LENGTH..];
        self.limit = (2 * boards).next_power_of_two().min(LONGEST_RUN);
        self.expects_a_bad_line = boards < lines.len();
    }

    #[inline]
    fn parse_line(&mut self) -> Result<bool, BoardError> {
        // This search takes many bytes at a time, which `position` does not.
        let length = { self.rest }.skip_until(b'\n').expect("a slice can be read");
        let line;
        (line, self.rest) = self.rest.split_at(length);
        let bare = line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n")).unwrap_or(line);
        let verdict = Board::parse_bytes(bare).map(|board| self.set.is_valid(&board));
        self.expects_a_bad_line = verdict.is_err();
        verdict
    }
}

/// Tells the compiler that a branch is rare, so that it makes a tight loop of the other.
#[cold]
#[inline]
fn rarely() {}

impl Iterator for Lines<'_> {
    type Item = Result<bool, BoardError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.waiting.is_empty() {
            rarely();
            if !self.expects_a_bad_line {
                self.start_run();
            }
            if self.waiting.is_empty() {
                return (!self.rest.is_empty()).then(|| self.parse_line());
            }
        }
        // The index is always less than the array's length. The `%` shows that to the compiler,
        // which then drops the bounds check.
        self.waiting.next().map(|line| Ok(self.verdicts[line % LONGEST_RUN]))
    }
}
