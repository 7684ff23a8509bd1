//! Cuts the input into lines.

use std::collections::VecDeque;
use std::io::{self, BufRead};
use std::mem;

use sudoku_board::Board;

use crate::parser::Parser;
use crate::{Batch, ReadError, decode, plain};

/// Room for half a million of LeetCode's JSON boards on one line.
const LINE_LIMIT: usize = 256 << 20;
/// A batch of this many boards stays in the cache until it has been validated.
pub const BATCH_SIZE: usize = 1024;

/// Reads boards from text in any of the known layouts.
///
/// As an iterator it gives each board with the line that it starts on, counted
/// from 1, or an error. Input with nothing in it to read gives an error too.
pub struct Reader<'a> {
    input: Box<dyn BufRead + 'a>,
    stage: Stage,
    lines: Lines,
    found_something: bool,
    /// What the iterator has read and not yet handed out.
    queue: VecDeque<Result<(u64, Board), ReadError>>,
}

#[derive(PartialEq)]
enum Stage {
    Unopened,
    Reading,
    Ended,
}

impl<'a> Reader<'a> {
    /// A reader of `input`, which it does not touch until it is asked for boards.
    pub fn new(input: impl BufRead + 'a) -> Self {
        Self {
            input: Box::new(input),
            stage: Stage::Unopened,
            lines: Lines::default(),
            found_something: false,
            queue: VecDeque::new(),
        }
    }

    /// The next stretch of input, or `None` at its end.
    pub fn next_batch(&mut self) -> Option<&Batch> {
        let batch = self.lines.parser.batch();
        batch.clear();
        batch.extend(self.queue.drain(..));
        while self.lines.parser.batch().len() == 0 && self.stage != Stage::Ended {
            if let Err(error) = self.read_some() {
                self.stage = Stage::Ended;
                self.lines.parser.finish();
                let line = (self.lines.count > 0 || !self.lines.partial.is_empty())
                    .then_some(self.lines.count + 1);
                self.lines.parser.batch().push_error(ReadError { line, cause: error.to_string() });
            }
        }
        let batch = self.lines.parser.batch();
        if batch.len() == 0 && !self.found_something {
            batch.push_error(ReadError { line: None, cause: "found no board".into() });
        }
        self.found_something = true;
        (batch.len() > 0).then_some(batch)
    }

    /// How many lines so far were text: titles, comments and prose. Empty lines
    /// and the rules of a drawn grid don't count.
    pub fn skipped_lines(&self) -> u64 {
        self.lines.parser.skipped_lines()
    }

    fn read_some(&mut self) -> io::Result<()> {
        if self.stage == Stage::Unopened {
            self.stage = Stage::Reading;
            self.input = decode::text(mem::replace(&mut self.input, Box::new(io::empty())))?;
        }
        match self.input.fill_buf() {
            Ok([]) => {
                self.stage = Stage::Ended;
                self.lines.finish();
            }
            Ok(bytes) => {
                let used = self.lines.take_from(bytes)?;
                self.input.consume(used);
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<(u64, Board), ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.queue.is_empty() {
            let batch = self.next_batch()?;
            let board = |index: usize| (batch.lines()[index], batch.boards()[index]);
            self.queue =
                batch.entries().map(|entry| entry.map(board).map_err(Clone::clone)).collect();
        }
        self.queue.pop_front()
    }
}

/// Finds the ends of lines, wherever a buffer happens to end.
#[derive(Default)]
struct Lines {
    parser: Parser,
    count: u64,
    /// The start of a line whose end has not come yet.
    partial: Vec<u8>,
    /// The last line ended in CR, so an LF now belongs to it.
    after_cr: bool,
}

impl Lines {
    /// Takes lines until the batch is full, and returns how many bytes that used.
    fn take_from(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut rest = bytes;
        while !rest.is_empty() && self.parser.batch().len() < BATCH_SIZE {
            if mem::take(&mut self.after_cr) && rest[0] == b'\n' {
                rest = &rest[1..];
            }
            if self.partial.is_empty() && self.parser.is_idle() {
                rest = plain::take_lines(rest, &mut self.count, self.parser.batch());
                if self.parser.batch().len() >= BATCH_SIZE {
                    break;
                }
            }
            let end = memchr::memchr2(b'\n', b'\r', rest);
            let text = &rest[..end.unwrap_or(rest.len())];
            if self.partial.len() + text.len() > LINE_LIMIT {
                let limit = LINE_LIMIT >> 20;
                // A line has begun, even if none of it was kept, so the error gets its number.
                self.partial.push(0);
                return Err(io::Error::other(format!(
                    "this line is longer than the limit of {limit} MiB, so the rest was not read"
                )));
            }
            match end {
                Some(end) => {
                    self.end_line(text);
                    self.after_cr = rest[end] == b'\r';
                    rest = &rest[end + 1..];
                }
                None => {
                    self.partial.extend_from_slice(text);
                    rest = &[];
                }
            }
        }
        Ok(bytes.len() - rest.len())
    }

    fn end_line(&mut self, tail: &[u8]) {
        self.count += 1;
        if self.partial.is_empty() {
            self.parser.line(self.count, tail);
        } else {
            self.partial.extend_from_slice(tail);
            self.parser.line(self.count, &self.partial);
            self.partial.clear();
        }
    }

    fn finish(&mut self) {
        if !self.partial.is_empty() {
            self.parser.last_line(self.count + 1, &self.partial);
        }
        self.parser.finish();
    }
}
