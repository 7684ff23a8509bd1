//! Passes each line through the layers.

use std::mem;

use crate::batch::Batch;
use crate::boards::assembler::Assembler;
use crate::boards::long_rules::LongRules;
use crate::boards::only_board::OnlyBoard;
use crate::cut_fields::Table;
use crate::cut_short::{BoardLine, CutLine, LINE_START, OpenArray};
use crate::embedded;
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
    /// Lines that the layers have skipped as text, and that were reported after all.
    reported_text: u64,
    pub board_line: BoardLine,
    pub table: Table,
    /// How many strings the text lies within.
    depth: u8,
    recogniser: Recogniser,
    only_board: OnlyBoard,
    later_layers: LaterLayers,
    /// A line that opens an array as the board's line above does, and stops. It may yet go on below.
    open_array: Option<OpenArray>,
}

/// The layers that take pieces.
#[derive(Default)]
struct LaterLayers {
    long_rules: LongRules,
    assembler: Assembler,
    skipped: SkippedText,
}

impl Parser {
    /// For text that is known to come after a board.
    pub fn after_a_board() -> Self {
        let mut parser = Self::default();
        parser.only_board.rule_out();
        parser
    }

    /// For the text of a string, which lies within `depth` of them.
    pub fn within_strings(depth: u8) -> Self {
        Self { depth, ..Self::default() }
    }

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
        if self.open_array.is_none()
            && self.recogniser.takes_cells(self.lines.count, &self.lines.line)
        {
            self.lines.line.clear();
            return Ok(());
        }
        decode::check_line(&self.lines.line, self.lines.count)?;
        let (number, mut line) = (self.lines.count, mem::take(&mut self.lines.line));
        let Some(rewritten) = embedded::read_strings(number, &line, self.depth) else {
            self.parse_text(number, simplify(line), false);
            return Ok(());
        };
        line.truncate(LINE_START);
        line.shrink_to_fit();
        let errors = Vec::from_iter(rewritten.errors.entries().filter_map(Result::err));
        self.parse_text(number, simplify(rewritten.line), !errors.is_empty());
        let boards = self.boards_on(number);
        if boards > 0 {
            // A line below that is cut short will start as this one was written.
            self.board_line.set(number, &simplify(line), boards);
        }
        self.reported_text += u64::from(boards == 0 && !errors.is_empty());
        for error in errors {
            self.with_sink(|_, sink| sink(number, Piece::Unreadable(error.clone())));
        }
        Ok(())
    }

    fn parse_text(&mut self, number: u64, text: String, has_errors: bool) {
        if let Some(open) = self.open_array.take_if(|_| !text.trim().is_empty())
            && open.is_given_up_for(&text)
        {
            self.report_open_array(open);
        }
        let is_idle = self.is_idle();
        match is_idle.then(|| self.board_line.find_cut(number, &text)).flatten() {
            Some(cut) => self.report_cut_line(number, &text, cut),
            None => {
                if is_idle {
                    let open = self.board_line.find_open_array(number, &text);
                    self.open_array = open.filter(|_| Self::would_skip(&text));
                }
                let (is_a_new_start, errors) = (self.holds_no_cells(), self.batch.end().1);
                let boards = self.pass_to_the_layers(number, &text);
                if is_a_new_start && !has_errors && self.batch.end().1 == errors {
                    self.report_cut_fields(number, &text, boards);
                }
            }
        }
        self.lines.reuse(text);
    }

    /// Whether the layers find neither a board nor an error, if this line is all that there is.
    fn would_skip(text: &str) -> bool {
        let mut parser = Self::default();
        parser.pass_to_the_layers(1, text);
        parser.finish();
        parser.batch.end() == (0, 0)
    }

    /// Lets `read` make pieces, and passes them through the later layers.
    fn with_sink(&mut self, read: impl FnOnce(&mut Recogniser, &mut dyn FnMut(u64, Piece))) {
        let Self { batch, recogniser, only_board, later_layers, board_line, .. } = self;
        // A short cut may have read boards that no layer has seen.
        if board_line.boards > 0 && only_board.is_idle() {
            only_board.rule_out();
        }
        read(recogniser, &mut |line, piece| {
            only_board.take(line, piece, &mut |line, piece| later_layers.take(line, piece, batch));
        });
    }

    /// Returns how many boards the line has.
    fn pass_to_the_layers(&mut self, number: u64, text: &str) -> usize {
        self.with_sink(|recogniser, sink| recogniser.line(number, text, sink));
        let boards = self.boards_on(number);
        if boards > 0 {
            self.board_line.set(number, text, boards);
        }
        boards
    }

    fn boards_on(&self, number: u64) -> usize {
        self.batch.lines().iter().rev().take_while(|&&line| line == number).count()
    }

    fn report_cut_fields(&mut self, number: u64, text: &str, boards: usize) {
        for cut in self.table.take(number, text, boards) {
            self.reported_text += u64::from(cut.was_skipped);
            self.batch.insert_error(cut.error);
        }
    }

    fn report_cut_line(&mut self, number: u64, text: &str, cut: CutLine) {
        self.with_sink(|recogniser, sink| {
            if cut.follows_boards {
                recogniser.line(number, text, sink);
            }
            sink(number, Piece::Unreadable(cut.error));
        });
    }

    fn report_open_array(&mut self, open: OpenArray) {
        self.with_sink(|recogniser, sink| {
            recogniser.finish(open.line, sink);
            sink(open.line, Piece::Unreadable(open.error()));
        });
    }

    pub fn finish(&mut self) {
        if let Some(open) = self.open_array.take() {
            self.report_open_array(open);
        }
        let last_line = self.lines.count;
        self.with_sink(|recogniser, sink| recogniser.finish(last_line, sink));
        let Self { batch, only_board, later_layers, .. } = self;
        only_board.finish(&mut |line, piece| later_layers.take(line, piece, batch));
        later_layers.skipped.end().into_iter().for_each(|error| batch.push_error(error));
    }

    /// Whether no board has been begun.
    pub fn is_between_boards(&self) -> bool {
        self.lines.is_between_lines() && self.holds_no_cells()
    }

    /// Whether a board on the next line could go straight into the batch.
    pub fn is_idle(&self) -> bool {
        self.holds_no_cells() && self.later_layers.skipped.is_idle()
    }

    fn holds_no_cells(&self) -> bool {
        self.recogniser.is_idle()
            && self.open_array.is_none()
            && self.only_board.is_idle()
            && self.later_layers.assembler.is_idle()
    }

    pub fn skipped_lines(&self) -> u64 {
        let LaterLayers { assembler, skipped, .. } = &self.later_layers;
        let all = assembler.skipped_lines + skipped.skipped_lines + self.skipped_by_short_cuts;
        all.saturating_sub(self.reported_text)
    }

    /// What to say if the input has ended with no board and no error.
    pub fn why_no_board(&self) -> &'static str {
        if self.later_layers.long_rules.has_skipped_any() {
            "found no board, only a drawn line: write the empty board with `0`"
        } else {
            "found no board"
        }
    }
}

impl LaterLayers {
    fn take(&mut self, line: u64, piece: Piece, batch: &mut Batch) {
        let unread_board = match &piece {
            Piece::Text(counted) => self.skipped.take(line, counted.clone()),
            Piece::Row(_) => self.skipped.pass_row(),
            Piece::Rule | Piece::LongRule(_) | Piece::Empty | Piece::Comment | Piece::Break => None,
            Piece::Board(..) | Piece::Unreadable(_) => self.skipped.end(),
        };
        for error in [unread_board, self.long_rules.take(line, &piece)].into_iter().flatten() {
            self.assembler.report(error, batch);
        }
        self.assembler.take(line, piece, batch);
    }
}
