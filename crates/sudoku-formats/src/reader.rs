//! The way in.

use std::io::{self, BufRead};
use std::{fmt, mem};

use sudoku_board::Board;

use crate::batch::Batch;
use crate::error::{ReadError, ReadErrorKind};
use crate::packed_lines;
use crate::parser::Parser;
use crate::stencil::Stencils;
use crate::text::decode::{self, Text};

/// Reads boards from text in any of the known layouts.
///
/// As an iterator it gives each board with the line that it starts on, counted
/// from 1, or an error. Input with nothing in it to read gives an error too.
///
/// It can be sent to another thread if its input `R` can.
pub struct Reader<R> {
    input: Input<R>,
    parser: Parser,
    stencils: Stencils,
    found_something: bool,
    /// How many of the batch's boards and errors have been handed out.
    handed_out: (usize, usize),
}

enum Input<R> {
    Unopened(R),
    Open(Text<R>),
    Ended,
}

impl<R: BufRead> Reader<R> {
    /// A reader of `input`, which it does not touch until it is asked for boards.
    pub fn new(input: R) -> Self {
        Self {
            input: Input::Unopened(input),
            parser: Parser::default(),
            stencils: Stencils::default(),
            found_something: false,
            handed_out: (0, 0),
        }
    }

    /// The next stretch of input, or `None` at its end.
    pub fn next_batch(&mut self) -> Option<&Batch> {
        self.fill();
        self.handed_out = self.parser.batch.end();
        (self.handed_out != (0, 0)).then_some(&self.parser.batch)
    }

    /// How many lines so far were text: titles, comments and prose. Empty lines
    /// and the drawn lines of a grid don't count.
    pub fn skipped_lines(&self) -> u64 {
        self.parser.skipped_lines()
    }

    /// Drops what was handed out, and reads until there is more.
    fn fill(&mut self) {
        self.parser.batch.drop_until(mem::take(&mut self.handed_out));
        while self.parser.batch.end() == (0, 0) {
            let next = match mem::replace(&mut self.input, Input::Ended) {
                Input::Unopened(input) => decode::text(input).map(Input::Open),
                Input::Open(mut text) => {
                    read_some(text.bytes(), &mut self.parser, &mut self.stencils)
                        .map(|has_more| if has_more { Input::Open(text) } else { Input::Ended })
                }
                Input::Ended => break,
            };
            match next {
                Ok(input) => self.input = input,
                Err(error) => {
                    self.parser.finish();
                    self.parser.batch.push_error(error);
                }
            }
        }
        if !mem::replace(&mut self.found_something, true) && self.parser.batch.end() == (0, 0) {
            let error = ReadError::new(ReadErrorKind::NoBoard, None, self.parser.why_no_board());
            self.parser.batch.push_error(error);
        }
    }
}

/// Returns whether there may be more. It is not generic, so it is optimised with this crate.
fn read_some(
    input: &mut dyn BufRead,
    parser: &mut Parser,
    stencils: &mut Stencils,
) -> Result<bool, ReadError> {
    let all = match input.fill_buf() {
        Ok(all) => all,
        Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(true),
        Err(error) => return Err(ReadError::io(Some(parser.lines.count + 1), error)),
    };
    if all.is_empty() {
        parser.read_rest()?;
        parser.finish();
        return Ok(false);
    }
    // `mark` is the input and the batch as they were at the end of the last board.
    let (mut rest, mut mark) = (all, None::<(&[u8], _)>);
    while !rest.is_empty() && !parser.batch.is_full() {
        if parser.lines.is_between_lines() && parser.is_idle() {
            rest = packed_lines::take(rest, parser);
        }
        let (boards, errors) = parser.batch.end();
        if !parser.batch.is_full() {
            parser.read_line(&mut rest)?;
        }
        if parser.batch.end() == (boards + 1, errors) && parser.is_between_boards() {
            if let Some((start, _)) = mark.filter(|mark| mark.1 == (boards, errors)) {
                rest = stencils.follow(&start[..start.len() - rest.len()], rest, parser);
            }
            mark = Some((rest, parser.batch.end()));
        }
    }
    let used = all.len() - rest.len();
    input.consume(used);
    Ok(true)
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<(u64, Board), ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.handed_out == self.parser.batch.end() {
            self.fill();
        }
        let batch = &self.parser.batch;
        let entry = batch.next_entry(&mut self.handed_out)?;
        Some(entry.map(|at| (batch.lines()[at], batch.boards()[at])).map_err(Clone::clone))
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("lines", &self.parser.lines.count).finish_non_exhaustive()
    }
}
