//! Finds a line that was cut short, as the last one of a broken download is.
//!
//! It has the same words as the board's line above it, up to where that board starts,
//! and then ends after a few cells. By itself, it has too few of them to be told from text.

use crate::error::{ReadError, count, quote};
use crate::pieces::Piece;
use crate::pieces::recognise::Recogniser;
use crate::tokens::cells::{
    BAD, MOST_OF_NINE, NEARLY_A_BOARD, all_cells, digits_in, is_blank_mark, is_number, symbol,
};
use crate::tokens::decoration::without_bold;
use crate::tokens::lexer::{Kind, kind, tokens};

/// How many bytes of a line are kept, which is enough to show how its first boards are written.
pub const LINE_START: usize = 1000;
/// A date, a time or a size has no more numbers than this.
const MOST_NUMBERS: usize = 3;

/// The latest line with whole boards on it.
#[derive(Default)]
pub struct BoardLine {
    number: u64,
    start: String,
    pub boards: usize,
}

/// A line that ends in the middle of a board.
pub struct CutLine {
    pub error: ReadError,
    /// Whether whole boards stand before it.
    pub follows_boards: bool,
}

/// A line that starts an array as the board's line above it does, and leaves that open.
pub struct OpenArray {
    pub line: u64,
    text: String,
}

impl OpenArray {
    /// Whether the `next` line starts an array of its own, in place of going on with this one.
    pub fn is_given_up_for(&self, next: &str) -> bool {
        let is_only_brackets = self.text.trim_end().ends_with(['[', '{', '(']);
        !is_only_brackets && open_alike(&self.text, next)
    }

    pub fn error(&self) -> ReadError {
        let cause = format!("the line ends before its array is closed: {}", quote(&self.text));
        ReadError::at(self.line, cause)
    }
}

/// Whether both lines have the same words, and then the same opening bracket.
fn open_alike(a: &str, b: &str) -> bool {
    let start = |line| {
        let bracket = tokens(line).find(|token| token.kind == Kind::Open)?;
        Some((words(&line[..bracket.at]), bracket.text))
    };
    start(a).zip(start(b)).is_some_and(|((a, a_bracket), (b, b_bracket))| {
        a_bracket == b_bracket
            && a.len() == b.len()
            && a.iter().zip(b).all(|(a, b)| is_same_word(a, b))
    })
}

impl BoardLine {
    pub fn set(&mut self, number: u64, text: &str, boards: usize) {
        text[..text.floor_char_boundary(LINE_START)].clone_into(&mut self.start);
        (self.number, self.boards) = (number, boards);
    }

    fn has_a_shorter_one_below(&self, number: u64, text: &str) -> bool {
        // An empty line may stand between the two.
        number - self.number <= 2 && text.len() + (81 - NEARLY_A_BOARD) <= self.start.len()
    }

    pub fn find_open_array(&self, number: u64, text: &str) -> Option<OpenArray> {
        let brackets = |wanted| text.bytes().filter(|&byte| kind(byte) == wanted).count();
        let is_open = self.has_a_shorter_one_below(number, text)
            && brackets(Kind::Open) > brackets(Kind::Close)
            && open_alike(&self.start, text);
        is_open.then(|| OpenArray { line: number, text: text.into() })
    }

    pub fn find_cut(&self, number: u64, text: &str) -> Option<CutLine> {
        if !self.has_a_shorter_one_below(number, text) {
            return None;
        }
        let above = without_bold(&self.start);
        // Stars that are left are blanks. If none are, this line's are bold that was never closed.
        let line = if above.contains('*') { text.into() } else { text.replace("**", "") };
        let (above, line) = (words(&above), words(&line));
        let (start, board) = last_board_within(&above, line.len())?;
        let (head, remains) = line.split_at(start);
        let cells = remains.iter().map(|word| cells_in(word)).sum();

        let has_the_same_words = head.iter().zip(&above).all(|(a, b)| is_same_word(a, b));
        let may_be_other_data = head.is_empty()
            && remains.len() <= MOST_NUMBERS
            && remains.iter().all(|word| is_number(word));
        let is_cut = has_the_same_words && cells < 81 && could_begin(remains, board);
        (is_cut && !may_be_other_data && !is_handled_elsewhere(text, cells)).then(|| CutLine {
            error: ReadError::at(
                number,
                format!("the line ends after {}, expected 81", count(cells, "cell")),
            ),
            follows_boards: start > first_board(&above),
        })
    }
}

/// Whether the layers report this line themselves, or find the start of a board that goes on below.
fn is_handled_elsewhere(line: &str, cells: usize) -> bool {
    let (mut recogniser, mut is_reported, mut is_a_row) = (Recogniser::default(), false, false);
    recogniser.line(1, line, &mut |_, piece| match piece {
        Piece::Unreadable(_) => is_reported = true,
        Piece::Row(row) => is_a_row |= row.is_sound(),
        _ => {}
    });
    let is_an_open_array = !recogniser.is_idle() && cells >= MOST_OF_NINE;
    let ends_within_quotes = tokens(line).last().is_some_and(|token| token.in_quotes);
    is_reported || (is_a_row || is_an_open_array) && !ends_within_quotes
}

/// The fields of a line, without their punctuation. An empty field of a sheet is one too.
fn words(line: &str) -> Vec<&str> {
    let (mut words, mut is_field_empty) = (Vec::new(), !line.starts_with('\t'));
    for token in tokens(line) {
        match token.kind {
            Kind::Field => words.push(token.text),
            Kind::Delimiter if is_field_empty => words.push(""),
            _ => {}
        }
        is_field_empty = token.kind == Kind::Delimiter;
    }
    words
}

/// How many cells a word is, if any.
fn cells_in(word: &str) -> usize {
    if all_cells(word) { word.len().max(1) } else { usize::from(symbol(word) != BAD) }
}

/// Where each board starts among these words, and its own: one of 81 cells, or 9, 27 or 81 shorter ones.
fn boards<'a>(words: &'a [&'a str]) -> impl Iterator<Item = (usize, &'a [&'a str])> {
    let board_at = |start: usize| {
        let width = Some(cells_in(words[start])).filter(|width| [1, 3, 9, 81].contains(width))?;
        let board = words.get(start..start + 81 / width)?;
        board.iter().all(|word| cells_in(word) == width).then_some((start, board))
    };
    let mut next = 0;
    std::iter::from_fn(move || {
        let (start, board) = (next..words.len()).find_map(board_at)?;
        next = start + board.len();
        Some((start, board))
    })
}

fn first_board(words: &[&str]) -> usize {
    boards(words).next().map_or(0, |(start, _)| start)
}

/// The board in which a line of so many words would end.
fn last_board_within<'a>(words: &'a [&'a str], length: usize) -> Option<(usize, &'a [&'a str])> {
    boards(words).take_while(|&(start, _)| start < length).last()
}

/// Ids, hashes and boards differ from line to line, and are still the same word.
pub fn is_same_word(a: &str, b: &str) -> bool {
    let is_hash = |word: &str| word.len() >= 8 && word.bytes().all(|byte| byte.is_ascii_hexdigit());
    let without_numbers = |word: &'_ str| word.replace(|char: char| char.is_ascii_digit(), "");
    let are_alike = is_hash(a) && is_hash(b) || all_cells(a) && all_cells(b);
    a.len() == b.len() && are_alike || without_numbers(a) == without_numbers(b)
}

/// Whether these words are the start of a board that is written as `board` is.
fn could_begin(remains: &[&str], board: &[&str]) -> bool {
    let Some((last, whole)) = remains.split_last() else { return false };
    let width = cells_in(board[0]);
    let has_its_groups = remains.len() <= board.len()
        && whole.iter().all(|word| cells_in(word) == width)
        && (1..=width).contains(&cells_in(last));
    let remains = remains.concat();
    has_its_groups && digits_in(&remains) > 0 && has_only_its_blanks(&remains, &board.concat())
}

/// Whether these `cells` write their blanks as `board` does, as `-1` and a date mostly don't.
pub fn has_only_its_blanks(cells: &str, board: &str) -> bool {
    // A solved board does not show how blanks are written.
    let is_its_blank = |mark: char| board.contains(mark) || matches!(mark, '.' | '0');
    cells.bytes().filter(|&byte| is_blank_mark(byte)).map(char::from).all(is_its_blank)
}
