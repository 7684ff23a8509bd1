//! Arrays, in JSON or in any programming language.
//!
//! Only the innermost brackets hold cells: nine are a row, and 81 a board. Outer
//! brackets just say where a board ends. So no grammar is needed, and what stands
//! around the arrays (keys, `board =`, `new int[][]`) is text like any other.

use crate::assembler::Piece;
use crate::classify::classify;
use crate::inline::{self, NEARLY_A_BOARD};
use crate::other_sizes::wrong_cell_count;
use crate::row::{Row, Style};
use crate::symbols::{self, EMPTY, is_cell_or_empty, is_quote, unquote};

const NESTING_LIMIT: usize = 256;
const LARGEST_BOARD: usize = 25 * 25;
const OPENING: [char; 3] = ['[', '{', '('];
const BRACKETS: [char; 6] = ['[', '{', '(', ']', '}', ')'];

#[derive(Default)]
pub struct Arrays {
    depth: usize,
    /// The innermost brackets, while they are open and may hold cells.
    list: Option<List>,
}

#[derive(Default)]
struct List {
    line: u64,
    row: Row,
    good_cells: usize,
    /// A comma now would close a field with nothing in it.
    expects_a_field: bool,
    /// How many rows it has held as strings, and passed on.
    held_rows: usize,
    /// Whether these are parentheses, which may be a call around one row.
    round: bool,
}

impl Arrays {
    pub fn is_idle(&self) -> bool {
        self.list.is_none()
    }

    pub fn wants(&mut self, text: &str) -> bool {
        let bytes = text.as_bytes();
        let has_bracket =
            memchr::memchr3(b'[', b'{', b'(', bytes).or(memchr::memchr3(b']', b'}', b')', bytes));
        let wanted = self.list.is_some() || has_bracket.is_some();
        if !wanted {
            self.depth = 0;
        }
        wanted
    }

    /// Emits what the line holds, and returns whether it was more than text.
    pub fn scan(&mut self, line: u64, text: &str, emit: &mut impl FnMut(u64, Piece)) -> bool {
        let has_words = text.contains(char::is_alphabetic);
        let (mut found, mut has_cells) = (false, false);
        let mut emit = |line, piece| {
            found |= !matches!(piece, Piece::Break);
            emit(line, piece);
        };
        for part in text.split_inclusive(BRACKETS) {
            let bracket = part.chars().next_back().filter(|char| BRACKETS.contains(char));
            let content = &part[..part.len() - bracket.map_or(0, char::len_utf8)];
            let opens = bracket.is_some_and(|bracket| OPENING.contains(&bracket));

            let before = self.list.as_ref().map(|list| list.row.symbols.len());
            let list_content = if bracket.is_none() { without_comment(content) } else { content };
            if let Some(list) = &mut self.list
                && list.take(line, list_content, &mut emit)
            {
                has_cells |= bracket.is_none() && before != Some(list.row.symbols.len());
            } else {
                self.abandon(&mut emit);
                inline::scan(content, &mut |piece| emit(line, piece));
            }

            if opens {
                self.depth += 1;
                if self.depth > NESTING_LIMIT {
                    *self = Self::default();
                    let cause = format!(
                        "brackets nest deeper than the limit of {NESTING_LIMIT}, so the rest of this line was not read"
                    );
                    emit(line, Piece::Unreadable(cause));
                    return true;
                }
                if let Some(in_a_call) = self.list.as_ref().map(|list| list.round && has_words) {
                    self.abandon(&mut emit);
                    if !in_a_call {
                        emit(line, Piece::Break);
                    }
                }
                self.list = Some(List {
                    line,
                    expects_a_field: true,
                    round: bracket == Some('('),
                    ..List::default()
                });
            } else if let Some(bracket) = bracket {
                self.depth = self.depth.saturating_sub(1);
                match self.list.take() {
                    Some(list) => list.close(&mut emit),
                    // Prose between two bands may well have words in parentheses.
                    None if bracket == ')' && has_words => {}
                    None => emit(line, Piece::Break),
                }
            }
        }
        // A stray bracket must not swallow a whole file of rows.
        if self.list.as_ref().is_some_and(|list| list.row.symbols.len() > LARGEST_BOARD) {
            self.abandon(&mut emit);
        }
        let only_punctuation =
            text.chars().all(|c| c.is_whitespace() || BRACKETS.contains(&c) || ",;".contains(c));
        if !(found || has_cells || only_punctuation) && self.list.is_none() {
            self.depth = 0;
        }
        found || has_cells || only_punctuation
    }

    /// Gives up on brackets that turn out not to close on cells alone.
    pub fn abandon(&mut self, emit: &mut impl FnMut(u64, Piece)) {
        if let Some(list) = self.list.take()
            && list.good_cells >= 7
        {
            let cells = list.row.symbols.len();
            emit(
                list.line,
                Piece::Unreadable(format!("this array is not closed after its {cells} cells")),
            );
        }
    }
}

fn without_comment(text: &str) -> &str {
    text.split('#').next().and_then(|text| text.split("//").next()).unwrap_or(text)
}

impl List {
    /// Adds the fields of `text`, unless it shows that this is no list of cells.
    fn take(&mut self, line: u64, text: &str, emit: &mut impl FnMut(u64, Piece)) -> bool {
        let words = || {
            text.split(|c: char| c == ',' || c.is_whitespace())
                .map(unquote)
                .filter(|w| !w.is_empty())
        };
        let (mut cells, mut others) = (self.good_cells, 0);
        for word in words() {
            if word.len() >= NEARLY_A_BOARD || word.contains([':', '=']) || word.contains("E+") {
                return false;
            }
            let wordy = word.contains(char::is_alphabetic)
                && !is_cell_or_empty(symbols::of_field(word))
                && !symbols::all_cells(word);
            (cells, others) =
                (cells + usize::from(!wordy), others + usize::from(wordy && word.len() > 1));
        }
        if others > 0 && cells <= others {
            return false;
        }

        for (index, field) in text.split(',').enumerate() {
            if index > 0 && std::mem::replace(&mut self.expects_a_field, true) {
                self.push(line, ",,");
            }
            let field = field.trim();
            if field.is_empty() {
                continue;
            }
            self.expects_a_field = false;
            if field.len() >= 9
                && field.matches(is_quote).count() == 2
                && let Piece::Row(mut row) = classify(unquote(field))
            {
                row.style = Style::Array;
                self.held_rows += 1;
                emit(line, Piece::Row(row));
            } else {
                self.push_words(line, field);
            }
        }
        true
    }

    /// numpy leaves out the commas.
    fn push_words(&mut self, line: u64, field: &str) {
        if unquote(field).is_empty() && field.matches(is_quote).count() <= 4 {
            // Half of a pair of quotes is what is left of a cell, and no blank.
            return self.push(line, if field.len() == 1 { field } else { "" });
        }
        let mut words = field.split_whitespace();
        while let Some(word) = words.next() {
            // A quote by itself opens `' '`, which is one blank.
            if word.len() == 1 && word.starts_with(is_quote) {
                words.next();
            }
            self.push(line, unquote(word));
        }
    }

    fn push(&mut self, line: u64, field: &str) {
        if self.row.symbols.is_empty() {
            self.line = line;
        }
        self.row.push(field);
        self.good_cells +=
            usize::from(self.row.symbols.last().is_some_and(|&s| is_cell_or_empty(s)));
    }

    fn close(mut self, emit: &mut impl FnMut(u64, Piece)) {
        let length = self.row.symbols.len();
        if self.held_rows > 1 {
            return emit(self.line, Piece::Break);
        }
        let piece = if length < NEARLY_A_BOARD {
            self.row
                .symbols
                .iter_mut()
                .filter(|symbol| **symbol == EMPTY)
                .for_each(|symbol| *symbol = b'.');
            self.row.style = Style::Array;
            match self.row.into_piece() {
                piece @ (Piece::Row(_) | Piece::OtherWidth { width: 4.., .. }) => piece,
                _ => return,
            }
        } else if length == 81 && self.good_cells == 81 {
            Piece::Board(symbols::board(&self.row.symbols))
        } else if self.good_cells * 3 < length * 2
            && !(matches!(length, 81 | 256) && self.good_cells >= 17)
        {
            return;
        } else if let (81, Some(at)) =
            (length, self.row.symbols.iter().position(|&s| !is_cell_or_empty(s)))
        {
            Piece::Unreadable(inline::bad_cell(at, &self.row.bad_fields[0]))
        } else {
            Piece::Unreadable(wrong_cell_count(length))
        };
        emit(self.line, piece);
    }
}
