//! Where each word of a line stands, so that it can be compared with the other lines of a table.

use std::ops::Range;

use super::cells::all_cells;
use super::comments::{is_comment, without_comment};
use super::lexer::{Kind, tokens};

pub struct Fields {
    pub count: usize,
    pub words: Vec<Word>,
}

pub struct Word {
    pub place: Place,
    span: Range<usize>,
    /// The word before it, if that names it, as in `"puzzle": …` and `puzzle=…`.
    key: Range<usize>,
}

/// Where only spaces separate the words, a line is one field with many of them.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Place {
    field: usize,
    words_before: usize,
    words_after: usize,
}

impl Fields {
    pub fn of(line: &str) -> Self {
        let line = if is_comment(line) { "" } else { without_comment(line) };
        let (mut words, mut place, mut key) = (Vec::<Word>::new(), Place::default(), 0..0);
        for token in tokens(line) {
            match (token.kind, token.text) {
                (Kind::Field, _) => {
                    words.push(Word { place, span: token.span(), key: std::mem::take(&mut key) });
                    place.words_before += 1;
                }
                (Kind::Delimiter, _) | (Kind::Bar, "|") if !token.in_quotes => {
                    place = Place { field: place.field + 1, ..Place::default() };
                }
                (_, ":" | "=") => {
                    let name = words.last().filter(|word| !all_cells(word.text(line)));
                    key = name.map_or(0..0, |word| word.span.clone());
                }
                _ => {}
            }
        }
        for field in words.chunk_by_mut(|a, b| a.place.field == b.place.field) {
            (0..).zip(field.iter_mut().rev()).for_each(|(n, word)| word.place.words_after = n);
        }
        Self { count: place.field + 1, words }
    }

    pub fn before(&self, word: &Word) -> &[Word] {
        &self.words[..self.words.partition_point(|other| other.span.start < word.span.start)]
    }
}

impl Word {
    pub fn text<'a>(&self, line: &'a str) -> &'a str {
        &line[self.span.clone()]
    }

    pub fn key<'a>(&self, line: &'a str) -> &'a str {
        &line[self.key.clone()]
    }
}
