//! How many cells some text could have held, had its layout been understood.
//!
//! Prose and logs have digits too. What sets data apart is that hardly any words
//! stand between its cells, once tags and keys are left out.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::error::{no_cell, quote};
use crate::tokens::cells::{self, BAD, NEARLY_A_BOARD, all_cells, digits_in};
use crate::tokens::lexer::{Kind, tokens};

/// Eight rows. A solver's log of one digit a line has at most 64.
pub const A_BOARDS_WORTH: usize = 72;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Shape {
    /// Digits and marks alone.
    #[default]
    Bare,
    /// With tags or keys.
    Markup,
    /// With this one word, as in `values[3] = …` or `Some(5)`.
    Word(u64),
    Prose,
}

#[derive(Clone, Default)]
pub struct Worth {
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
    odd_blank: Option<char>,
}

impl Worth {
    pub fn of(text: &str) -> Self {
        // A wide sheet pads a title with empty fields.
        let written = text.trim_end_matches([',', ';', '\t']);
        let text = if text.len() - written.len() >= NEARLY_A_BOARD { written } else { text };
        let mut worth = Self {
            start: quote(text.trim_start_matches([' ', '\t'])),
            odd_blank: separator_for_blanks(text),
            ..Self::default()
        };
        let (mut row, mut number, mut in_tag) = (0, 0, false);
        for token in tokens(text) {
            let (before, after) =
                (text[..token.at].trim_end_matches(' '), &text[token.span().end..]);
            let is_key = token.kind == Kind::Field
                && after.trim_start_matches(['"', '\'']).starts_with(':')
                && (token.in_quotes || before.ends_with('{') || worth.shape == Shape::Markup);
            let mut cells = 0;
            match (token.kind, token.text) {
                (Kind::Sign, "<")
                    if after.starts_with(|char: char| char.is_alphabetic() || char == '/') =>
                {
                    in_tag = true;
                    worth.mark_up();
                }
                // An element with nothing in it.
                (Kind::Sign, ">") if std::mem::take(&mut in_tag) => {
                    let opens =
                        || before.rsplit('<').next().is_some_and(|tag| !tag.starts_with('/'));
                    cells = usize::from(
                        before.ends_with('/') || after.trim_start().starts_with("</") && opens(),
                    );
                }
                (Kind::Delimiter, delimiter) => {
                    let first = token.at == 0 && delimiter != "\t";
                    cells = usize::from(first) + usize::from(after.starts_with(delimiter));
                    cells += usize::from(after.is_empty() && row + cells > 1);
                }
                (Kind::Quote, _) => {
                    cells = usize::from(!token.in_quotes && before.ends_with(token.text))
                }
                (Kind::Open, _) => worth.brackets += 1,
                (Kind::Field, _) if is_key => worth.mark_up(),
                (Kind::Field, field) if cells::symbol(field) != BAD || field == "nbsp" => {
                    worth.digits += digits_in(field).min(1);
                    cells = 1;
                }
                (Kind::Field, field)
                    if worth.shape == Shape::Markup
                        && !is_cells_or_unknown_blanks(field)
                        && (in_tag || token.in_quotes || ["true", "false"].contains(&field)) => {}
                (Kind::Field, field)
                    if cells::is_measurement(field) && worth.shape != Shape::Markup =>
                {
                    worth.shape = Shape::Prose
                }
                (Kind::Field, field) if is_cells_or_unknown_blanks(field) => {
                    let length = field.chars().count();
                    worth.digits += digits_in(field);
                    row = if matches!(length, 1 | 3 | 9) { row + length } else { 0 };
                    number = number.max(if length <= 9 { length } else { 0 });
                }
                // A lone letter after a delimited cell is a blank that we don't know.
                (Kind::Field, letter)
                    if letter.len() == 1 && row > 0 && before.ends_with([',', ';']) =>
                {
                    row += 1
                }
                (Kind::Field, word) => {
                    worth.add_word(word);
                    row = 0;
                }
                _ => {}
            }
            (worth.cells, row) = (worth.cells + cells, row + cells);
            // In prose, one field of nine is a number and no row.
            worth.row = worth.row.max(if row == token.text.len() && row == 9 { 0 } else { row });
        }
        match (worth.shape, worth.cells) {
            (Shape::Prose, _) => return Self { cells: 0, ..worth },
            // `- value: 5` may be a cell, but `Step 12: 3 4 5` is a log.
            (Shape::Word(_), cells @ ..9) => worth.cells = usize::from((1..=2).contains(&cells)),
            _ => {}
        }
        worth.row = worth.row.max(number);
        worth
    }

    fn mark_up(&mut self) {
        if self.shape != Shape::Prose {
            self.shape = Shape::Markup;
        }
    }

    fn add_word(&mut self, word: &str) {
        let mut hasher = DefaultHasher::new();
        word.chars()
            .filter(|char| char.is_alphabetic())
            .for_each(|letter| letter.hash(&mut hasher));
        let word = Shape::Word(hasher.finish());
        self.shape = match self.shape {
            Shape::Markup => Shape::Markup,
            shape if shape == Shape::Bare || shape == word => word,
            _ => Shape::Prose,
        };
    }

    /// Why text that is a board's worth by itself must not be skipped.
    pub fn as_a_board(&self) -> Option<String> {
        if let Some(blank) = self.odd_blank {
            return Some(format!("{} in {}", no_cell("a cell", &blank.to_string()), self.start));
        }
        let cells = self.cells.max(self.row);
        (cells >= A_BOARDS_WORTH && self.digits >= 5).then(|| {
            format!("found about {cells} cells, in a layout that is not read: {}", self.start)
        })
    }

    pub fn is_a_board(text: &str) -> Option<String> {
        (text.len() >= NEARLY_A_BOARD).then(|| Self::of(text).as_a_board())?
    }
}

fn is_cells_or_unknown_blanks(field: &str) -> bool {
    let mut letters = field.chars().filter(|char| char.is_alphabetic());
    let Some(first) = letters.next() else { return true };
    all_cells(field) || matches!(field.len(), 3 | 9) && letters.all(|letter| letter == first)
}

/// The separator that stands for the blanks in a stretch of a board's width, as in `53  7    6`.
fn separator_for_blanks(text: &str) -> Option<char> {
    " #/=&:|!".chars().filter(|_| text.len() >= A_BOARDS_WORTH).find(|&blank| {
        text.split(|char| char != blank && !('1'..='9').contains(&char)).any(|stretch| {
            let doubled = || stretch.trim().contains(&String::from_iter([blank; 2]));
            (A_BOARDS_WORTH..100).contains(&stretch.len()) && digits_in(stretch) >= 10 && doubled()
        })
    })
}
