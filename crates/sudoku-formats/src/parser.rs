//! Passes each line through the layers.

use std::mem;

use crate::batch::Batch;
use crate::boards::assembler::Assembler;
use crate::cut_short;
use crate::error::ReadError;
use crate::pieces::Piece;
use crate::pieces::recognise::Recogniser;
use crate::pieces::row::Style;
use crate::text::decode;
use crate::text::lines::Lines;
use crate::text::plain::simplify;
use crate::unread_boards::Net;

/// So much of a line shows how its first boards are written.
const LINE_START: usize = 1000;

#[derive(Default)]
pub struct Parser {
    pub lines: Lines,
    pub batch: Batch,
    /// Lines of text that a short cut has passed over.
    pub skipped_unread: u64,
    /// How many boards stood on the latest line that had any, and how that line starts.
    pub boards_above: usize,
    line_above: String,
    recogniser: Recogniser,
    assembler: Assembler,
    net: Net,
}

impl Parser {
    /// Takes bytes up to the end of a line, and reads that line if it has come.
    pub fn read_line(&mut self, bytes: &mut &[u8]) -> Result<(), ReadError> {
        if self.lines.gather(bytes)? { self.parse(false) } else { Ok(()) }
    }

    /// Reads a last line that has no line end.
    pub fn read_rest(&mut self) -> Result<(), ReadError> {
        if self.lines.line.is_empty() {
            return Ok(());
        }
        self.lines.count += 1;
        self.parse(true)
    }

    fn parse(&mut self, is_last: bool) -> Result<(), ReadError> {
        decode::check_line(&self.lines.line, self.lines.count)?;
        let (number, text) = (self.lines.count, simplify(mem::take(&mut self.lines.line)));
        // An empty line may stand between the two.
        let is_below = self.batch.last_line().is_some_and(|line| number - line <= 2);
        let cut = (is_below && text.len() < LINE_START && self.is_idle())
            .then(|| cut_short::check(&self.line_above, &text, number, is_last))
            .flatten();
        let Self { batch, recogniser, assembler, net, .. } = self;
        let (mut boards, mut is_accounted_for) = (0, false);
        recogniser.line(number, &text, &mut |line, piece| {
            match &piece {
                Piece::Text(_) if cut.is_some() => return,
                Piece::Row(row) if cut.is_some() && !row.is_sound() => return,
                Piece::Row(row) if cut.is_some() && is_last && row.style != Style::Array => return,
                Piece::Row(_) | Piece::Unreadable(_) => is_accounted_for = true,
                Piece::Board(_) => boards += 1,
                _ => {}
            }
            take(line, piece, assembler, net, batch)
        });
        is_accounted_for |= recogniser.holds_most_of_a_row();
        if let Some(error) = cut.filter(|_| !is_accounted_for && boards < self.boards_above) {
            take(number, Piece::Unreadable(error), assembler, net, batch);
        } else if batch.last_line() == Some(number) {
            self.remember(&text, boards.max(1));
        }
        Ok(())
    }

    /// Keeps the start of a line with so many boards, for the next line to be held against.
    pub fn remember(&mut self, line: &str, boards: usize) {
        line[..line.floor_char_boundary(LINE_START)].clone_into(&mut self.line_above);
        self.boards_above = boards;
    }

    pub fn finish(&mut self) {
        let Self { lines, batch, recogniser, assembler, net, .. } = self;
        recogniser.finish(lines.count, &mut |line, piece| take(line, piece, assembler, net, batch));
        net.end().into_iter().for_each(|error| batch.push_error(error));
    }

    /// Whether no board has been begun.
    pub fn is_between_boards(&self) -> bool {
        self.lines.is_between_lines() && self.recogniser.is_idle() && self.assembler.is_idle()
    }

    /// Whether a board on the next line could go straight into the batch.
    pub fn is_idle(&self) -> bool {
        self.recogniser.is_idle() && self.assembler.is_idle() && self.net.is_idle()
    }

    pub fn skipped_lines(&self) -> u64 {
        self.assembler.skipped_lines + self.net.skipped_lines + self.skipped_unread
    }
}

fn take(line: u64, piece: Piece, assembler: &mut Assembler, net: &mut Net, batch: &mut Batch) {
    let caught = match &piece {
        Piece::Text(worth) => net.take(line, worth.clone()),
        Piece::Row(_) => net.pass_row(),
        Piece::Rule | Piece::Empty | Piece::Break => None,
        Piece::Board(_) | Piece::Unreadable(_) => net.end(),
    };
    if let Some(error) = caught {
        assembler.report(error, batch);
    }
    assembler.take(line, piece, batch);
}
