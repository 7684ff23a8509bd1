//! One row of a grid, as it was written.

use crate::assembler::Piece;
use crate::inline::NEARLY_A_BOARD;
use crate::symbols::{self, EMPTY, is_cell_or_empty, is_rule_mark};

/// A row of a grid, or something close enough that it must not pass for text.
#[derive(Clone, Default)]
pub struct Row {
    /// One symbol for each field. A sound row has nine.
    pub symbols: Vec<u8>,
    /// The text of the fields that are no cells.
    pub bad_fields: Vec<String>,
    pub style: Style,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Style {
    #[default]
    Plain,
    /// In brackets, where nothing is a label or a rule.
    Array,
    /// Three boxes between bars, where a cell's place shows which cell it is.
    /// `ends_early` means that its last blanks are not there at all.
    Drawn { first_bar: usize, ends_early: bool },
}

impl Row {
    pub fn from_fields<'a>(fields: impl IntoIterator<Item = &'a str>) -> Self {
        let mut row = Self::default();
        fields.into_iter().for_each(|field| row.push(field));
        row
    }

    pub fn push(&mut self, field: &str) {
        let symbol = symbols::of_field(field);
        self.symbols.push(symbol);
        // A message needs only the first, and a row label may come before it.
        if !is_cell_or_empty(symbol) && self.bad_fields.len() < 2 {
            self.bad_fields.push(field.chars().take(40).collect());
        }
    }

    pub fn good_cells(&self) -> usize {
        self.symbols.iter().filter(|&&symbol| is_cell_or_empty(symbol)).count()
    }

    pub fn is_sound(&self) -> bool {
        self.symbols.len() == 9 && self.bad_fields.is_empty()
    }

    /// Whether nothing at all is written in it, as in `,,,,,,,,`.
    pub fn is_empty(&self) -> bool {
        self.symbols.iter().all(|&symbol| symbol == EMPTY)
    }

    /// The mark of nine dashes, stars or underscores, which may be a row or a rule.
    pub fn rule_mark(&self) -> Option<u8> {
        let &mark = self.symbols.first()?;
        (self.style != Style::Array && is_rule_mark(mark) && self.symbols == [mark; 9])
            .then_some(mark)
    }

    /// Sorts a row of short fields by how many there are.
    pub fn into_piece(self) -> Piece {
        let (width, good) = (self.symbols.len(), self.good_cells());
        match width {
            1 | 4 | 6 if good == width => Piece::OtherWidth { width, only_cells: false },
            16 | 25 => Piece::OtherWidth { width, only_cells: good == width && !self.is_empty() },
            7..NEARLY_A_BOARD if 3 * good >= 2 * width => Piece::Row(self),
            9 if self.style == Style::Array
                && good >= 1
                && self.bad_fields.iter().all(|field| field.len() <= 3) =>
            {
                Piece::Row(self)
            }
            2..7 if good == width && !self.is_empty() => Piece::ShortRow(width),
            _ => Piece::Text,
        }
    }
}
