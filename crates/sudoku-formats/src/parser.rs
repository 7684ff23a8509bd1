//! Passes each line through the layers.

use std::mem;

use crate::batch::Batch;
use crate::boards::assembler::Assembler;
use crate::cut_short::{BoardLine, CutLine};
use crate::error::ReadError;
use crate::pieces::Piece;
use crate::pieces::recognise::Recogniser;
use crate::text::decode;
use crate::text::lines::Lines;
use crate::text::plain::simplify;
use crate::unread_boards::SkippedText;

#[derive(Default)]
pub struct Parser {
    pub lines: Lines,
    pub batch: Batch,
    /// Lines of text that a short cut has passed over.
    pub skipped_by_short_cuts: u64,
    pub board_line: BoardLine,
    recogniser: Recogniser,
    assembler: Assembler,
    skipped: SkippedText,
}

impl Parser {
    /// Takes bytes up to the end of a line, and reads that line if it has come.
    pub fn read_line(&mut self, bytes: &mut &[u8]) -> Result<(), ReadError> {
        if self.lines.gather(bytes)? { self.parse() } else { Ok(()) }
    }

    /// Reads a last line that has no line end.
    pub fn read_rest(&mut self) -> Result<(), ReadError> {
        if self.lines.line.is_empty() {
            return Ok(());
        }
        self.lines.count += 1;
        self.parse()
    }

    fn parse(&mut self) -> Result<(), ReadError> {
        if self.recogniser.takes_cells(self.lines.count, &self.lines.line) {
            self.lines.line.clear();
            return Ok(());
        }
        decode::check_line(&self.lines.line, self.lines.count)?;
        let (number, text) = (self.lines.count, simplify(mem::take(&mut self.lines.line)));
        let cut = self.is_idle().then(|| self.board_line.find_cut(number, &text)).flatten();
        match cut {
            None => self.pass_to_the_layers(number, &text),
            Some(cut) => self.report_cut_line(number, &text, cut),
        }
        self.lines.reuse(text);
        Ok(())
    }

    fn pass_to_the_layers(&mut self, number: u64, text: &str) {
        let Self { batch, recogniser, assembler, skipped, .. } = self;
        recogniser
            .line(number, text, &mut |line, piece| take(line, piece, assembler, skipped, batch));
        let boards = batch.lines().iter().rev().take_while(|&&line| line == number).count();
        if boards > 0 {
            self.board_line.set(number, text, boards);
        }
    }

    fn report_cut_line(&mut self, number: u64, text: &str, cut: CutLine) {
        let Self { batch, recogniser, assembler, skipped, .. } = self;
        let mut pass_on = |line, piece| take(line, piece, assembler, skipped, batch);
        if cut.follows_boards {
            recogniser.line(number, text, &mut pass_on);
        }
        pass_on(number, Piece::Unreadable(cut.error));
    }

    pub fn finish(&mut self) {
        let Self { lines, batch, recogniser, assembler, skipped, .. } = self;
        recogniser
            .finish(lines.count, &mut |line, piece| take(line, piece, assembler, skipped, batch));
        skipped.end().into_iter().for_each(|error| batch.push_error(error));
    }

    /// Whether no board has been begun.
    pub fn is_between_boards(&self) -> bool {
        self.lines.is_between_lines() && self.recogniser.is_idle() && self.assembler.is_idle()
    }

    /// Whether a board on the next line could go straight into the batch.
    pub fn is_idle(&self) -> bool {
        self.recogniser.is_idle() && self.assembler.is_idle() && self.skipped.is_idle()
    }

    pub fn skipped_lines(&self) -> u64 {
        self.assembler.skipped_lines + self.skipped.skipped_lines + self.skipped_by_short_cuts
    }
}

fn take(
    line: u64,
    piece: Piece,
    assembler: &mut Assembler,
    skipped: &mut SkippedText,
    batch: &mut Batch,
) {
    let caught = match &piece {
        Piece::Text(counted) => skipped.take(line, counted.clone()),
        Piece::Row(_) => skipped.pass_row(),
        Piece::Rule | Piece::Empty | Piece::Comment | Piece::Break => None,
        Piece::Board(_) | Piece::Unreadable(_) => skipped.end(),
    };
    if let Some(error) = caught {
        assembler.report(error, batch);
    }
    assembler.take(line, piece, batch);
}
