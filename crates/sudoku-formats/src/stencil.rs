//! A short cut for files whose boards are all written alike, in any layout.
//!
//! Once the layers have read a board, its text is a template, the *stencil*, with holes for the cells. Text with
//! the same bytes around the holes needs no second parse. A property test checks that both ways give the same.

use std::array;

use sudoku_board::Board;

use crate::parser::Parser;

/// A board's text is at most this long, even with a line for each cell.
const LONGEST: usize = 8192;
/// So many digits beside the cells may change too: a board's number, but no header or labels.
const FREE_DIGITS: usize = 7;

/// The text from the end of one board to the end of the next, and what the layers make of it.
pub struct Stencil {
    /// For each byte, its lowest value, and how much higher it may be.
    lowest: Vec<u8>,
    leeway: Vec<u8>,
    holes: [usize; 81],
    /// Whether nothing stands between the cells of a row, so that it can be copied whole.
    has_packed_rows: bool,
    blank: u8,
    /// Whether a first row that counts up is read as any other. If not, the layers must see it.
    takes_counting_rows: bool,
    effect: Effect,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Effect {
    lines: u64,
    skipped_lines: u64,
    /// The line on which the board starts, counted from the line before the text.
    board_line: u64,
}

impl Stencil {
    /// From `text`, in which the layers have found `board` and nothing else.
    pub fn from_text(text: &[u8], board: &Board) -> Option<Self> {
        let text = Some(text).filter(|text| text.len() <= LONGEST)?;
        let (mut places, mut holes) = (0..text.len(), [0; 81]);
        for (hole, cell) in holes.iter_mut().zip(board.to_ascii()) {
            *hole = places.find(|&at| text[at] == cell || cell == b'.' && text[at] == b'0')?;
        }
        let blank = if holes.iter().any(|&at| text[at] == b'0') { b'0' } else { b'.' };
        let is_free = |at: &usize| text[*at].is_ascii_digit() && !holes.contains(at);
        let free = Some(Vec::from_iter((0..text.len()).filter(is_free)));
        let free = free.filter(|free| free.len() <= FREE_DIGITS).unwrap_or_default();

        let (lowest, leeway) = (text.to_vec(), vec![0; text.len()]);
        let mut stencil = Self {
            lowest,
            leeway,
            holes,
            has_packed_rows: holes.chunks_exact(9).all(|row| row[8] - row[0] == 8),
            blank,
            takes_counting_rows: false,
            effect: Effect::default(),
        };
        for (at, from) in
            holes.iter().map(|&at| (at, blank)).chain(free.iter().map(|&at| (at, b'0')))
        {
            (stencil.lowest[at], stencil.leeway[at]) = (from, b'9' - from);
        }
        // The holes are a guess, and a tie-break may depend on what is in them. So the layers must
        // read the most awkward boards through it: those that count as labels do, and the empty one.
        let mut trial = Parser::after_a_board();
        let mut effect_with = |number: fn(usize, usize) -> usize, digit: u8| {
            let cells: [u8; 81] = array::from_fn(|at| number(at / 9, at % 9) as u8);
            let mut text = text.to_vec();
            free.iter().for_each(|&at| text[at] = digit);
            for (&at, cell) in holes.iter().zip(cells) {
                text[at] = if cell == 0 { blank } else { b'0' + cell };
            }
            effect_of(&text, &mut trial).filter(|_| trial.batch.boards()[0].cells() == &cells)
        };
        // A warm-up. Every board that takes the short cut has a board before it, so the trials need one too.
        effect_with(|_, _| 1, b'1');
        let usual = effect_with(|r, c| 1 + (r + 2 * c) % 9, b'5');
        let awkward = [
            effect_with(|r, c| (r + 2 * c) % 9, b'9'),
            effect_with(|r, c| 1 + (r + c + 1) % 9, b'1'),
            effect_with(|_, _| 0, b'0'),
        ];
        stencil.effect = usual.filter(|_| awkward == [usual; 3])?;
        let counting =
            [effect_with(|r, c| (r + c) % 9, b'9'), effect_with(|r, c| 1 + (r + c) % 9, b'5')];
        stencil.takes_counting_rows = counting == [usual; 2];
        Some(stencil)
    }

    /// The board at the start of `bytes`, if they fit.
    pub fn read(&self, bytes: &[u8]) -> Option<Board> {
        let text = bytes.get(..self.lowest.len())?;
        // With no early exit, these loops are vectorised.
        let ranges = text.iter().zip(&self.lowest).zip(&self.leeway);
        let fits =
            ranges.fold(true, |all, ((byte, &low), &more)| all & (byte.wrapping_sub(low) <= more));
        if !fits {
            return None;
        }
        let cells = self.cells_in(text);
        let is_mixed =
            self.blank != b'0' && cells.iter().fold(false, |any, &cell| any | (cell == b'0'));
        let may_be_a_header = cells[1..9] == *b"12345678" || cells[1..9] == *b"23456789";
        if is_mixed || may_be_a_header && !self.takes_counting_rows {
            return None;
        }
        Board::from_ascii(&cells)
    }

    fn cells_in(&self, text: &[u8]) -> [u8; 81] {
        let mut cells = [0; 81];
        if self.has_packed_rows {
            for (row, holes) in cells.chunks_exact_mut(9).zip(self.holes.chunks_exact(9)) {
                row.copy_from_slice(&text[holes[0]..][..9]);
            }
        } else {
            for (cell, &at) in cells.iter_mut().zip(&self.holes) {
                *cell = text[at];
            }
        }
        cells
    }

    /// Takes boards while they fit, and returns the rest. The last one that fits is left
    /// to the layers, which then know all that they would have known without the short cut.
    pub fn take<'a>(&self, mut bytes: &'a [u8], parser: &mut Parser) -> &'a [u8] {
        let mut next = self.read(bytes);
        while let Some(board) = next.filter(|_| !parser.batch.is_full()) {
            let rest = &bytes[self.lowest.len()..];
            next = self.read(rest);
            if next.is_some() {
                parser.batch.push(parser.lines.count + self.effect.board_line, board);
                parser.lines.count += self.effect.lines;
                parser.skipped_by_short_cuts += self.effect.skipped_lines;
                bytes = rest;
            }
        }
        bytes
    }
}

/// `None` unless the text is one board, which is complete at its last line.
fn effect_of(mut text: &[u8], parser: &mut Parser) -> Option<Effect> {
    parser.batch.drop_until(parser.batch.end());
    let (lines, skipped_lines) = (parser.lines.count, parser.skipped_lines());
    while !text.is_empty() && parser.batch.end() == (0, 0) {
        parser.read_line(&mut text).ok()?;
    }
    (text.is_empty() && parser.batch.end() == (1, 0) && parser.is_between_boards()).then(|| {
        Effect {
            lines: parser.lines.count - lines,
            skipped_lines: parser.skipped_lines() - skipped_lines,
            board_line: parser.batch.lines()[0] - lines,
        }
    })
}

/// Keeps a stencil that fits the file, as far as that pays.
#[derive(Default)]
pub struct Stencils {
    current: Option<Stencil>,
    /// Boards that no stencil fitted. A new one is made at each power of two, so that failures cost little.
    misses: u64,
}

impl Stencils {
    /// The layers have just read `text` as the batch's last board. Returns what is left of `rest`.
    pub fn follow<'a>(&mut self, text: &[u8], rest: &'a [u8], parser: &mut Parser) -> &'a [u8] {
        let board = parser.batch.boards().last().copied();
        let fits =
            |stencil: &Stencil| stencil.lowest.len() == text.len() && stencil.read(text) == board;
        if !self.current.as_ref().is_some_and(fits) {
            self.misses += 1;
            if self.misses.is_power_of_two() {
                self.current = board.and_then(|board| Stencil::from_text(text, &board));
            }
        }
        let left = self.current.as_ref().filter(|s| fits(s)).map_or(rest, |s| s.take(rest, parser));
        if rest.len() - left.len() > 8 * text.len() {
            self.misses = 0;
        }
        left
    }
}
