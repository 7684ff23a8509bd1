//! A row of a grid as it was written, or something so like one that it must not pass for text.

use crate::tokens::cells::{
    self, BAD, BAND, EMPTY, LARGER_SIDES, MOST_OF_NINE, all_cells, is_rule_mark,
};

/// A row with a label, and a cell or two too many.
pub const WIDEST_NEAR_MISS: usize = 12;

#[derive(Clone, Default)]
pub struct Row {
    /// One symbol for each field. A sound row has nine.
    pub symbols: Vec<u8>,
    /// The text of each field that is no cell.
    pub bad_fields: Vec<String>,
    pub style: Style,
    /// What stands before it, such as `Row 3` or `//`. A label may also be its first field.
    pub label: String,
    /// Its first field is written as only a label is, as in `3.` before cells that have no such dot.
    pub starts_with_label: bool,
    /// It follows another array on its line, with no comma between them.
    pub is_beside_another: bool,
    /// It is the first below a header that names an index and eight more columns.
    pub is_under_index_header: bool,
    /// It has a bar after every cell, and one at either end.
    pub has_borders: bool,
    /// It is one field that is not nine cells long, and may just be a seed, a version, a date or a hash.
    pub may_be_other_data: bool,
    /// What is wrong with it, apart from its fields.
    pub flaw: Option<&'static str>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Style {
    #[default]
    Plain,
    /// Between delimiters, where a row may be empty.
    Sheet { delimiter: char },
    /// With a bar after every cell, as in Markdown.
    Table,
    /// In brackets, where nothing is a label or a rule.
    Array,
    /// Three boxes between bars, where a cell's place shows which cell it is.
    /// `ends_early` means that its last blanks are not there at all.
    Drawn { first_bar: usize, ends_early: bool },
}

impl Row {
    pub fn new<'a>(style: Style, fields: impl IntoIterator<Item = &'a str>) -> Self {
        let mut row = Self { style, ..Self::default() };
        fields.into_iter().for_each(|field| row.push(field));
        row
    }

    pub fn push(&mut self, field: &str) {
        self.symbols.push(cells::symbol(field));
        if self.symbols.ends_with(&[BAD]) {
            self.bad_fields.push(field.chars().take(40).collect());
        }
    }

    /// The same row, with one more field at its start.
    pub fn behind(self, field: &str) -> Self {
        let fields = self.fields().map(str::trim);
        Self {
            flaw: self.flaw,
            has_borders: self.has_borders,
            ..Self::new(self.style, [field].into_iter().chain(fields))
        }
    }

    /// Each field as its symbol, or as its text if it is no cell.
    pub fn fields(&self) -> impl Iterator<Item = &str> {
        let mut bad_fields = self.bad_fields.iter();
        self.symbols.chunks(1).map(move |symbol| match symbol {
            [BAD] => bad_fields.next().map_or("", |field| field),
            _ => str::from_utf8(symbol).unwrap_or_default(),
        })
    }

    pub fn width(&self) -> usize {
        self.symbols.len()
    }

    /// What stands between its fields, if it is a row of a sheet.
    pub fn delimiter(&self) -> Option<char> {
        if let Style::Sheet { delimiter } = self.style { Some(delimiter) } else { None }
    }

    pub fn good_cells(&self) -> usize {
        self.width() - self.bad_fields.len()
    }

    /// How many fields are not empty.
    pub fn written(&self) -> usize {
        self.symbols.iter().filter(|&&symbol| symbol != EMPTY).count()
    }

    /// How many cells it would have if each character of its fields were one.
    pub fn characters(&self) -> usize {
        self.good_cells() + self.bad_fields.iter().map(String::len).sum::<usize>()
    }

    pub fn is_sound(&self) -> bool {
        self.width() == 9 && self.bad_fields.is_empty()
    }

    /// The mark of nine dashes, stars or underscores, which may be a row or a rule.
    pub fn rule_mark(&self) -> Option<u8> {
        let &mark = self.symbols.first()?;
        (self.style != Style::Array && is_rule_mark(mark) && self.symbols == [mark; 9])
            .then_some(mark)
    }

    /// What it counts from, if its fields count up as the numbers or letters of nine columns do.
    pub fn counts_from(&self) -> Option<u8> {
        let mut symbols =
            self.fields().map(|f| if let &[only] = f.as_bytes() { only } else { BAD });
        let first =
            symbols.find(|&symbol| symbol != EMPTY).filter(|first| b"01Aa".contains(first))?;
        let counts_up = symbols.by_ref().take(8).eq(first + 1..first + 9);
        (counts_up && symbols.all(|symbol| symbol == EMPTY)).then_some(first)
    }

    /// Whether it is near enough to a row that a board could be missing it.
    pub fn is_plausible(&self) -> bool {
        let (width, good, bad) = (self.width(), self.good_cells(), &self.bad_fields);
        let unknown_blank = bad.iter().all(|field| *field == bad[0]);
        let numbers = bad.iter().all(|field| all_cells(field));
        let short = bad.iter().all(|field| field.len() <= 2);
        match width {
            9 if numbers || unknown_blank || self.style == Style::Array && short && good > 0 => {
                true
            }
            10 if unknown_blank && short => true,
            // Rows of a larger board, so that the error can say so.
            _ if LARGER_SIDES.contains(&width) => short && good > 0 && self.written() > 0,
            MOST_OF_NINE..BAND => 3 * good >= 2 * width,
            _ => false,
        }
    }
}
