//! Finds a field that was cut short, in a table that has boards in that column.
//!
//! By itself, such a field looks like an id. Only the other lines show that it should be a board.
//! They may come later, so the first lines wait here to be looked at again.

use std::cell::OnceCell;

use crate::cut_short::{has_only_its_blanks, is_same_word};
use crate::error::{ReadError, count, quote};
use crate::tokens::cells::{BAD, all_cells, digits_in, is_number, symbol};
use crate::tokens::lexer::tokens;
use crate::tokens::table_fields::{Fields, Word};

/// So many lines may stand above a table's first whole one.
const MOST_WAITING: usize = 64;
/// A longer line is a document, and no line of a table.
const LONGEST_LINE: usize = 1 << 16;
/// A shorter number may be a title, a count or a date.
const FEWEST_CELLS_ALONE: usize = 9;

#[derive(Default)]
pub struct Table {
    /// Its latest line with the most boards, and how many those are.
    model: String,
    pub boards: usize,
    /// The model's, once they are asked for.
    fields: OnceCell<Fields>,
    waiting: Vec<(u64, String)>,
}

/// A field that should have been a board.
pub struct CutField {
    pub error: ReadError,
    /// Its line has no board, so the layers have skipped it as text.
    pub was_skipped: bool,
}

/// What a line with fewer boards is, beside the model.
enum Likeness<'a> {
    /// A line of the table, whose other boards are empty fields, `NULL` or the like.
    Row,
    Cut(&'a str),
    /// It has the table's fields, with names where the boards were.
    Header,
    Other,
}

impl Table {
    /// Takes a line in which the layers have found so many `boards`, and no error.
    pub fn take(&mut self, number: u64, text: &str, boards: usize) -> Vec<CutField> {
        let text = if text.len() <= LONGEST_LINE { text } else { "" };
        let mut found = Vec::new();
        if boards > self.boards {
            self.set_model(text, boards);
            let mut waiting = std::mem::take(&mut self.waiting);
            waiting.retain(|(number, text)| match self.compare(text, true) {
                Likeness::Cut(run) => {
                    found.push(CutField::new(*number, text, run));
                    false
                }
                _ => true,
            });
            self.waiting = waiting;
        } else if boards == self.boards {
            self.set_model(text, boards);
        } else {
            match self.compare(text, false) {
                Likeness::Cut(run) => return vec![CutField::new(number, text, run)],
                Likeness::Row => {}
                Likeness::Other if boards == 0 => {}
                Likeness::Header | Likeness::Other => {
                    self.waiting.clear();
                    self.set_model(text, boards);
                }
            }
        }
        if self.waiting.len() < MOST_WAITING {
            self.waiting.push((number, text.into()));
        }
        found
    }

    /// Whether this line, which has fewer boards than the model, is a row with no cut field.
    pub fn is_a_sound_row(&self, line: &[u8]) -> bool {
        str::from_utf8(line).is_ok_and(|text| matches!(self.compare(text, false), Likeness::Row))
    }

    /// Takes lines that are whole or sound rows. Only the first ones and the last can matter.
    pub fn take_all(&mut self, first: u64, lines: &[u8], last: &str, boards: usize) {
        let (mut start, room) = (0, MOST_WAITING - self.waiting.len());
        for (number, end) in (first..).zip(memchr::memchr_iter(b'\n', lines)).take(room) {
            let line = str::from_utf8(&lines[start..end]).unwrap_or_default();
            self.waiting.push((number, line.into()));
            start = end + 1;
        }
        if boards == self.boards {
            self.set_model(last, boards);
        }
    }

    fn set_model(&mut self, text: &str, boards: usize) {
        (if boards > 0 { text } else { "" }).clone_into(&mut self.model);
        (self.boards, self.fields) = (boards, OnceCell::new());
    }

    fn compare<'a>(&self, text: &'a str, is_above: bool) -> Likeness<'a> {
        let model = self.fields.get_or_init(|| Fields::of(&self.model));
        let columns = || model.words.iter().filter(|word| is_board(word.text(&self.model)));
        // A board that has its line to itself stands in no column.
        if columns().next().is_none() || (model.count, model.words.len()) == (1, 1) {
            return Likeness::Other;
        }
        let line = Fields::of(text);
        let boards = line.words.iter().filter(|word| is_board(word.text(text))).count();
        let may_be_text = |word: &Word| {
            let mut before = line.before(word).iter().zip(&model.words);
            let fewest = if is_above || before.len() == 0 { FEWEST_CELLS_ALONE } else { 2 };
            let is_like_a_row =
                before.all(|(a, b)| is_same_word(a.text(text), b.text(&self.model)));
            let word = word.text(text);
            let is_common_in_text = is_number(word) || digits_in(word) == 0;
            boards == 0 && is_common_in_text && (word.len() < fewest || !is_like_a_row)
        };

        let (mut boards_in_columns, mut names, mut cut) = (0, 0, None);
        for column in columns() {
            let is_in_its_place = |word: &&Word| {
                word.place == column.place && word.key(text) == column.key(&self.model)
            };
            let Some(word) = line.words.iter().find(is_in_its_place) else { continue };
            let (run, board) = (word.text(text), column.text(&self.model));
            if is_board(run) {
                boards_in_columns += 1;
            } else if !all_cells(run) {
                names += usize::from(symbol(run) == BAD);
            } else if has_only_its_blanks(run, board) && !may_be_text(word) {
                cut = cut.or(Some(run));
            }
        }
        match cut {
            _ if line.count != model.count || boards != boards_in_columns => Likeness::Other,
            Some(run) => Likeness::Cut(run),
            None if names == columns().count() => Likeness::Header,
            None => Likeness::Row,
        }
    }
}

impl CutField {
    fn new(number: u64, line: &str, run: &str) -> Self {
        let cause = format!(
            "found {}, expected 81, in a field where other lines have a board: {}",
            count(run.len(), "cell"),
            quote(run)
        );
        let was_skipped = !tokens(line).any(|token| is_board(token.text));
        Self { error: ReadError::at(number, cause), was_skipped }
    }
}

fn is_board(word: &str) -> bool {
    word.len() == 81 && all_cells(word)
}
