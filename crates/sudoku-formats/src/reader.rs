//! The way in.

use std::io::{self, BufRead};
use std::{fmt, mem};

use sudoku_board::Board;

use crate::batch::Batch;
use crate::error::{ReadError, ReadErrorKind};
use crate::packed_lines;
use crate::parser::Parser;
use crate::stencil::Stencils;
use crate::text::decode;

/// Reads boards from text in any of the known layouts.
///
/// As an iterator it gives each board with the line that it starts on, counted
/// from 1, or an error. Input with nothing in it to read gives an error too.
pub struct Reader<'a> {
    input: Box<dyn BufRead + 'a>,
    stage: Stage,
    parser: Parser,
    stencils: Stencils,
    found_something: bool,
    /// How many of the batch's boards and errors have been handed out.
    handed_out: (usize, usize),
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
    /// and the rules of a drawn grid don't count.
    pub fn skipped_lines(&self) -> u64 {
        self.parser.skipped_lines()
    }

    /// Drops what was handed out, and reads until there is more.
    fn fill(&mut self) {
        self.parser.batch.drop_until(mem::take(&mut self.handed_out));
        while self.parser.batch.end() == (0, 0) && self.stage != Stage::Ended {
            if let Err(error) = self.read_some() {
                self.stage = Stage::Ended;
                self.parser.finish();
                self.parser.batch.push_error(error);
            }
        }
        if !mem::replace(&mut self.found_something, true) && self.parser.batch.end() == (0, 0) {
            let error = ReadError::new(ReadErrorKind::NoBoard, None, "found no board");
            self.parser.batch.push_error(error);
        }
    }

    fn read_some(&mut self) -> Result<(), ReadError> {
        let Self { input, stage, parser, stencils, .. } = self;
        if *stage == Stage::Unopened {
            *stage = Stage::Reading;
            *input = decode::text(mem::replace(input, Box::new(io::empty())))?;
        }
        let all = match input.fill_buf() {
            Ok(all) => all,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            Err(error) => return Err(ReadError::io(Some(parser.lines.count + 1), error)),
        };
        if all.is_empty() {
            *stage = Stage::Ended;
            parser.read_rest();
            parser.finish();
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
        Ok(())
    }
}

impl Iterator for Reader<'_> {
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

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("lines", &self.parser.lines.count).finish_non_exhaustive()
    }
}
