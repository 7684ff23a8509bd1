use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::{fmt, io};

use crate::text::plain::stray_byte;
use crate::tokens::cells::{is_blank_mark, is_pencil_mark};

/// Something that could not be read: what, and where.
#[derive(Clone, Debug)]
pub struct ReadError {
    kind: ReadErrorKind,
    line: Option<u64>,
    cause: String,
    lost_boards: usize,
    source: Option<Arc<AssertUnwindSafe<io::Error>>>,
}

/// What sort of thing went wrong, for programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// Something nearly is a board. Reading carries on after it.
    BadBoard,
    /// The input held nothing like a board.
    NoBoard,
    /// The input is no text: an archive, a workbook, a picture, or UTF-16 with no byte order mark.
    NotText,
    /// A line is too long, and the rest of the input was not read.
    LineTooLong,
    /// The input itself failed. The error's `source` is the [`io::Error`], and its `cause` that one's message.
    Io,
}

impl ReadError {
    pub(crate) fn new(kind: ReadErrorKind, line: Option<u64>, cause: impl Into<String>) -> Self {
        Self { kind, line, cause: cause.into(), lost_boards: 1, source: None }
    }

    pub(crate) fn at(line: u64, cause: impl Into<String>) -> Self {
        Self::new(ReadErrorKind::BadBoard, Some(line), cause)
    }

    pub(crate) fn io(line: Option<u64>, error: io::Error) -> Self {
        let plain = Self::new(ReadErrorKind::Io, line, error.to_string());
        Self { source: Some(Arc::new(AssertUnwindSafe(error))), ..plain }
    }

    pub(crate) fn losing(self, lost_boards: usize) -> Self {
        Self { lost_boards, ..self }
    }

    /// What sort of error it is.
    #[must_use]
    pub fn kind(&self) -> ReadErrorKind {
        self.kind
    }

    /// The line, counted from 1, or `None` if the error is about the whole input.
    #[must_use]
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// What is wrong, for people. Quoted input is cut short and has no control characters.
    #[must_use]
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// About how many boards stand in its place: mostly one, two for 17 rows, and none for
    /// a stray row. It keeps a count of the boards in step.
    #[must_use]
    pub fn lost_boards(&self) -> usize {
        self.lost_boards
    }
}

impl PartialEq for ReadError {
    fn eq(&self, other: &Self) -> bool {
        (self.kind, self.line, &self.cause) == (other.kind, other.line, &other.cause)
    }
}

impl Eq for ReadError {}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        // A report that prints the source too would give the cause twice.
        f.write_str(if self.source.is_some() { "cannot read the input" } else { &self.cause })
    }
}

impl std::error::Error for ReadError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.source.as_deref().map(|source| &source.0 as _)
    }
}

const SHOWN: usize = 24;

/// As much of some input as [`quote`] needs, for a message that may never be written.
pub(crate) fn quotable(text: &str) -> String {
    text[..text.char_indices().nth(SHOWN + 1).map_or(text.len(), |(at, _)| at)].into()
}

/// Input as it may appear in a message.
pub(crate) fn quote(text: &str) -> String {
    let escaped = |char: char| match stray_byte(char) {
        Some(byte) => format!("\\x{byte:02X}"),
        None => char.escape_debug().to_string(),
    };
    let start: String = text.chars().take(SHOWN).map(escaped).collect();
    let start = start.replace("\\\"", "\"").replace("\\'", "'");
    let cut = if text.chars().nth(SHOWN).is_some() { "…" } else { "" };
    format!("`{start}{cut}`")
}

/// `1 row`, `8 rows`.
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

const PENCIL_MARKS: &str = "pencil marks, which are not supported";
/// A place for each digit in each cell.
const CANDIDATES: usize = 9 * 81;

pub(crate) fn no_cell(place: impl fmt::Display, field: &str) -> String {
    if let Some(byte) = field.chars().take(SHOWN).find_map(stray_byte) {
        return format!("{place} has the byte 0x{byte:02X}, which is not UTF-8");
    }
    let hint =
        if is_pencil_mark(field) { format!(": this may be {PENCIL_MARKS}") } else { String::new() };
    format!("{place} is {}, not a digit from 1 to 9 or a blank{hint}", quote(field))
}

/// The blank at this `place` is written as `symbol`, and most others are not.
pub(crate) fn odd_blank(place: impl fmt::Display, symbol: u8) -> String {
    if is_blank_mark(symbol) {
        format!(
            "{place} is `{}`, in a board that leaves its other blanks empty",
            char::from(symbol)
        )
    } else {
        format!("{place} is empty, in a board that writes its other blanks out")
    }
}

pub(crate) fn other_size(side: usize) -> String {
    format!("a {side}×{side} board, and only 9×9 is supported")
}

pub(crate) fn not_81(cells: usize) -> String {
    let side = [4, 6, 16, 25].into_iter().find(|side| side * side == cells);
    let what = side.map(other_size).or((cells == CANDIDATES).then(|| PENCIL_MARKS.into()));
    let guess = what.map(|what| format!(": this may be {what}"));
    format!("found {}, expected 81{}", count(cells, "cell"), guess.unwrap_or_default())
}
