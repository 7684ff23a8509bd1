//! Text, with a board on each line.
//!
//! The obvious loop searches for a line's end, parses the line and checks the board. But if
//! lines are boards, then each ends 81 bytes after it starts. So a *run* of lines that end there,
//! and in the same way, is an array, and the batch kernels read it where it lies.
//! Every other line goes to `parse`, which alone says what is wrong with one.

use std::io::BufRead;
use std::ops::Range;

use sudoku_board::{BoardError, Validator};

use crate::InstructionSet;
use crate::cells::Cells;

/// Two of the longest steps, which is enough to make the cost of a call small.
const LONGEST_RUN: usize = 256;

pub struct Lines<'a> {
    set: InstructionSet,
    /// The text after the last run.
    rest: &'a str,
    /// The verdicts on that run, and which of them are still to be handed out.
    verdicts: [bool; LONGEST_RUN],
    waiting: Range<usize>,
    /// The most lines for the next run. The work on those after a bad line is wasted,
    /// so runs are kept short where that happens often.
    limit: usize,
    /// Not at the line that stopped a run, nor after one that was no board.
    may_start_a_run: bool,
}

impl<'a> Lines<'a> {
    #[inline]
    pub fn new(set: InstructionSet, text: &'a str) -> Self {
        Self {
            set,
            rest: text,
            verdicts: [false; LONGEST_RUN],
            waiting: 0..0,
            limit: LONGEST_RUN,
            may_start_a_run: true,
        }
    }

    /// Checks the run at the start of the text, if there is one.
    #[inline]
    fn start_run(&mut self) {
        match self.rest.as_bytes().get(81..) {
            Some([b'\n', ..]) => self.check_run(|line: &[u8; 82]| line.ends_with(b"\n")),
            Some([b'\r', b'\n', ..]) => self.check_run(|line: &[u8; 83]| line.ends_with(b"\r\n")),
            _ => {}
        }
    }

    #[inline(never)]
    fn check_run<const LENGTH: usize>(&mut self, has_its_end: impl Fn(&[u8; LENGTH]) -> bool)
    where
        [u8; LENGTH]: Cells,
    {
        let lines = self.rest.as_bytes().as_chunks::<LENGTH>().0;
        let lines = &lines[..lines.len().min(self.limit)];
        let all_cells = self.set.run_batch(lines, &mut self.verdicts[..lines.len()]);
        // The ends come second, when the kernel has brought the lines into the cache.
        let boards = count_while(&lines[..all_cells], has_its_end);

        self.waiting = 0..boards;
        self.rest = &self.rest[boards * LENGTH..];
        self.limit = (2 * boards).next_power_of_two().min(LONGEST_RUN);
        self.may_start_a_run = boards == lines.len();
    }

    #[inline]
    fn parse_line(&mut self) -> Result<bool, BoardError> {
        // This search has less to set up than those of `str`.
        let length = self.rest.as_bytes().skip_until(b'\n').expect("a slice can be read");
        let line;
        (line, self.rest) = self.rest.split_at(length);
        let bare = line.strip_suffix("\r\n").or(line.strip_suffix('\n')).unwrap_or(line);
        let verdict = bare.parse().map(|board| self.set.is_valid(&board));
        self.may_start_a_run = verdict.is_ok();
        verdict
    }
}

/// Tells the compiler that a branch is rare, so that it makes a tight loop of the other.
#[cold]
#[inline]
fn rarely() {}

/// As `take_while` and `count`, but mostly eight items to a turn of the loop.
#[inline(always)]
fn count_while<T>(items: &[T], test: impl Fn(&T) -> bool) -> usize {
    let eights = items.as_chunks::<8>().0.iter().take_while(|eight| eight.iter().all(&test));
    let counted = 8 * eights.count();
    counted + items[counted..].iter().take_while(|item| test(item)).count()
}

impl Iterator for Lines<'_> {
    type Item = Result<bool, BoardError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.waiting.is_empty() {
            rarely();
            if self.may_start_a_run {
                self.start_run();
            }
            if self.waiting.is_empty() {
                return (!self.rest.is_empty()).then(|| self.parse_line());
            }
        }
        // The remainder changes nothing, but spares a check of the bounds.
        self.waiting.next().map(|line| Ok(self.verdicts[line % LONGEST_RUN]))
    }
}
