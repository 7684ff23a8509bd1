use std::fmt;

/// Something that could not be read: what, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub(crate) line: Option<u64>,
    pub(crate) cause: String,
}

impl ReadError {
    pub(crate) fn at(line: u64, cause: impl Into<String>) -> Self {
        Self { line: Some(line), cause: cause.into() }
    }

    /// The line, counted from 1, or `None` if the error is about the whole input.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// What is wrong, for people. Quoted input is cut short and has no control characters.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl std::error::Error for ReadError {}

/// Input as it may appear in a message.
pub(crate) fn quote(text: &str) -> String {
    const SHOWN: usize = 24;
    let start: String = text.chars().take(SHOWN).flat_map(char::escape_debug).collect();
    let cut = if text.chars().nth(SHOWN).is_some() { "…" } else { "" };
    format!("`{start}{cut}`")
}

/// `1 row`, `8 rows`.
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
