//! Passes each line through the layers.

use std::mem;

use crate::batch::Batch;
use crate::boards::assembler::Assembler;
use crate::error::{ReadError, count};
use crate::net::Net;
use crate::pieces::piece::Piece;
use crate::pieces::recognise::Recogniser;
use crate::text::plain::simplify;
use crate::tokens::cells::{BAND, is_cell, is_rule_mark};

#[derive(Default)]
pub struct Parser {
    pub batch: Batch,
    recogniser: Recogniser,
    assembler: Assembler,
    net: Net,
}

impl Parser {
    /// Reads a line, and clears it.
    pub fn line(&mut self, number: u64, bytes: &mut Vec<u8>) {
        let Self { batch, recogniser, assembler, net } = self;
        recogniser.line(number, simplify(bytes), &mut |line, piece| {
            take(line, piece, assembler, net, batch)
        });
        bytes.clear();
    }

    /// A line with no line end. After a board on a line, a few cells are one that broke off.
    pub fn last_line(&mut self, number: u64, bytes: &mut Vec<u8>) {
        let only_cells = bytes.iter().all(|&symbol| is_cell(symbol) && !is_rule_mark(symbol));
        if only_cells
            && bytes.len() < BAND
            && self.is_idle()
            && self.batch.last_line() == Some(number - 1)
        {
            let cause = format!(
                "the input ends after {}, expected 81",
                count(mem::take(bytes).len(), "cell")
            );
            self.batch.push_error(ReadError::at(number, cause));
        } else {
            self.line(number, bytes);
        }
    }

    pub fn finish(&mut self, number: u64) {
        let Self { batch, recogniser, assembler, net } = self;
        recogniser.finish(number, &mut |line, piece| take(line, piece, assembler, net, batch));
        net.end().into_iter().for_each(|error| batch.push_error(error));
    }

    /// Whether a board on the next line could go straight into the batch.
    pub fn is_idle(&self) -> bool {
        self.recogniser.is_idle() && self.assembler.is_idle() && self.net.is_idle()
    }

    pub fn skipped_lines(&self) -> u64 {
        self.assembler.skipped_lines + self.net.skipped_lines
    }
}

fn take(line: u64, piece: Piece, assembler: &mut Assembler, net: &mut Net, batch: &mut Batch) {
    let caught = match &piece {
        Piece::Text(worth) => net.take(line, worth.clone()),
        Piece::Row(_) => net.pass_row(),
        Piece::Rule | Piece::Empty | Piece::Break => None,
        Piece::Board(_) | Piece::Unreadable(_) => net.end(),
    };
    caught.into_iter().for_each(|error| batch.push_error(error));
    assembler.take(line, &piece, batch);
    match piece {
        Piece::Board(board) => batch.push(line, board),
        Piece::Unreadable(error) => batch.push_error(error),
        _ => {}
    }
}
