//! How many cells some text could have held, had its layout been understood.
//!
//! Prose and logs have digits too. What sets data apart is that hardly any words
//! stand between its cells, once tags and keys are left out.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::error::{no_cell, quotable, quote};
use crate::tokens::cells::{self, BAD, FEWEST_DIGITS, NEARLY_A_BOARD, all_cells, digits_in};
use crate::tokens::lexer::{Kind, Token, tokens};

/// Text with this many cells, eight rows' worth, may be a board. A solver's log of its moves has at most 64.
pub const FEWEST_CELLS_OF_A_BOARD: usize = 72;

/// What a line has beside its digits. The lines of one board have the same shape.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Shape {
    /// Digits and marks alone.
    #[default]
    Bare,
    /// With tags or keys.
    Markup,
    /// With one word, as in `values[3] = …` or `Some(5)`. This is its hash.
    Word(u64),
    /// With several, or with a measurement. This is the hash of them all.
    Prose(u64),
}

/// What a line of skipped text holds that could belong to a board.
#[derive(Clone, Default)]
pub struct CellCount {
    pub shape: Shape,
    /// Fields that are one cell each, and empty fields.
    pub cells: usize,
    pub digits: usize,
    /// The most cells that stand side by side.
    pub row: usize,
    /// How many opening brackets it has.
    pub brackets: usize,
    /// How it starts, for a message.
    pub start: String,
    /// It is a header that names an index and eight more columns.
    pub heads_an_index: bool,
    pub(super) odd_blank: Option<char>,
}

impl CellCount {
    pub fn of(text: &str) -> Self {
        // A wide sheet pads a title with empty fields.
        let written = text.trim_end_matches([',', ';', '\t']);
        let text = if text.len() - written.len() >= NEARLY_A_BOARD { written } else { text };
        let mut counted = Self {
            start: quotable(text.trim_start_matches([' ', '\t'])),
            odd_blank: separator_for_blanks(text),
            ..Self::default()
        };
        let (mut row, mut longest_group, mut in_tag) = (0, 0, false);
        for token in tokens(text) {
            let role = role(text, token, &mut in_tag, counted.shape, row);
            match role {
                Role::Cells(cells) => (counted.cells, row) = (counted.cells + cells, row + cells),
                Role::Group(length) => {
                    row = if matches!(length, 1 | 3 | 9) { row + length } else { 0 };
                    longest_group = longest_group.max(if length <= 9 { length } else { 0 });
                }
                Role::Markup if matches!(counted.shape, Shape::Prose(_)) => {}
                Role::Markup => counted.shape = Shape::Markup,
                Role::Measurement => counted.shape = Shape::Prose(0),
                Role::Word => (counted.shape, row) = (counted.shape.and(token.text), 0),
            }
            counted.brackets += usize::from(token.kind == Kind::Open);
            counted.digits += match role {
                Role::Cells(_) => digits_in(token.text).min(1),
                Role::Group(_) => digits_in(token.text),
                _ => 0,
            };
            // In prose, one field of nine is a number and no row.
            counted.row = counted.row.max(if (row, token.text.len()) == (9, 9) { 0 } else { row });
        }
        // Among words, a line holds one cell at most, and none if it counts steps.
        if matches!((counted.shape, counted.cells), (Shape::Prose(_), _) | (Shape::Word(_), ..9)) {
            counted.cells = usize::from(counted.cells > 0 && longest_group == 0);
        }
        if !matches!(counted.shape, Shape::Prose(_)) {
            counted.row = counted.row.max(longest_group);
        }
        counted
    }

    /// The same, for text that stands in brackets of its own. Those set it apart as tags do.
    pub fn in_brackets(self) -> Self {
        Self { shape: Shape::Markup, ..self }
    }

    /// The error's cause, if this text by itself looks like a board and so must not be skipped.
    pub fn why_a_board(&self) -> Option<String> {
        if let Some(blank) = self.odd_blank {
            return Some(format!(
                "{} in {}",
                no_cell("a cell", &blank.to_string()),
                quote(&self.start)
            ));
        }
        let cells = self.cells.max(self.row);
        (cells >= FEWEST_CELLS_OF_A_BOARD && self.digits >= FEWEST_DIGITS).then(|| {
            format!(
                "found about {cells} cells, in a layout that is not read: {}",
                quote(&self.start)
            )
        })
    }

    pub fn why_a_board_in(text: &str) -> Option<String> {
        (text.len() >= NEARLY_A_BOARD).then(|| Self::of(text).why_a_board())?
    }
}

impl Shape {
    fn and(self, word: &str) -> Self {
        let letters: String = word.chars().filter(|char| char.is_alphabetic()).take(20).collect();
        let hash =
            |before: u64| BuildHasherDefault::<DefaultHasher>::new().hash_one((before, &letters));
        match self {
            Self::Markup => self,
            Self::Bare => Self::Word(hash(0)),
            Self::Word(word) if word == hash(0) => self,
            Self::Word(before) | Self::Prose(before) => Self::Prose(hash(before)),
        }
    }
}

/// What a token counts as.
#[derive(Clone, Copy)]
enum Role {
    /// So many single cells, which may be empty fields or elements.
    Cells(usize),
    /// A field of so many characters, each of which may be a cell.
    Group(usize),
    Markup,
    Measurement,
    Word,
}

/// `shape` and `row` are those of the line so far.
fn role(line: &str, token: Token, in_tag: &mut bool, shape: Shape, row: usize) -> Role {
    let (before, text) = (line[..token.at].trim_end_matches(' '), token.text);
    let after = line[token.span().end..].trim_start_matches(' ');
    let is_key = || {
        after.trim_start_matches(['"', '\'']).starts_with(':')
            && (token.in_quotes || before.ends_with('{') || shape == Shape::Markup)
    };
    match (token.kind, text) {
        (Kind::Sign, "<")
            if after.starts_with(|char: char| char.is_alphabetic() || char == '/') =>
        {
            *in_tag = true;
            Role::Markup
        }
        (Kind::Sign, ">") if std::mem::take(in_tag) => {
            let opens = || before.rsplit('<').next().is_some_and(|tag| !tag.starts_with('/'));
            Role::Cells(usize::from(before.ends_with('/') || after.starts_with("</") && opens()))
        }
        // `(1, 3) -> 4` is a move.
        (Kind::Sign, ">" | "=")
            if shape == Shape::Bare && before.ends_with([')', '-']) && row > 0 =>
        {
            Role::Word
        }
        (Kind::Delimiter, _) | (Kind::Sign, "&") => {
            let (first, last) = (before.is_empty() && text != "\t", after.is_empty() && row > 1);
            Role::Cells(
                usize::from(first) + usize::from(last || after.starts_with([',', ';', '\t', '&'])),
            )
        }
        (Kind::Quote, _) => Role::Cells(usize::from(!token.in_quotes && before.ends_with(text))),
        (Kind::Close, "]") => Role::Cells(usize::from(before.ends_with('['))),
        (Kind::Field, _) if is_key() => Role::Markup,
        (Kind::Field, "nbsp") => Role::Cells(1),
        (Kind::Field, _)
            if cells::symbol(text.strip_prefix('0').unwrap_or(text)) != BAD
                || cells::symbol(text) != BAD =>
        {
            Role::Cells(1)
        }
        (Kind::Field, _) if shape != Shape::Markup && cells::is_measurement(text) => {
            Role::Measurement
        }
        (Kind::Field, _) if is_cells_or_unknown_blanks(text) => Role::Group(text.chars().count()),
        (Kind::Field, _) if shape == Shape::Markup && (*in_tag || token.in_quotes) => Role::Markup,
        // A lone letter after a delimited cell is a blank that we don't know.
        (Kind::Field, _) if text.len() == 1 && row > 0 && before.ends_with([',', ';']) => {
            Role::Group(1)
        }
        (Kind::Field, _) => Role::Word,
        _ => Role::Cells(0),
    }
}

fn is_cells_or_unknown_blanks(field: &str) -> bool {
    let mut letters = field.chars().filter(|char| char.is_alphabetic());
    let Some(first) = letters.next() else { return true };
    all_cells(field) || matches!(field.len(), 3 | 9) && letters.all(|letter| letter == first)
}

/// The separator that stands for the blanks in a stretch of a board's width, as in `53  7    6`.
fn separator_for_blanks(text: &str) -> Option<char> {
    " #/=&:|!".chars().filter(|_| text.len() >= FEWEST_CELLS_OF_A_BOARD).find(|&blank| {
        text.split(|char| char != blank && !('1'..='9').contains(&char)).any(|stretch| {
            let doubled = || stretch.trim().contains(&String::from_iter([blank; 2]));
            let is_as_long_as_a_board = (FEWEST_CELLS_OF_A_BOARD..100).contains(&stretch.len());
            is_as_long_as_a_board && digits_in(stretch) >= 2 * FEWEST_DIGITS && doubled()
        })
    })
}
