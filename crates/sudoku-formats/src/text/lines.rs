//! Finds the ends of lines, wherever a buffer happens to end.

use std::mem;

use crate::error::{ReadError, ReadErrorKind};

/// Room for half a million of LeetCode's JSON boards on one line.
const LIMIT: usize = 256 << 20;
const REUSED: usize = 4096;

#[derive(Default)]
pub struct Lines {
    /// How many lines have ended.
    pub count: u64,
    /// The line that is being gathered. Whoever reads it takes it.
    pub line: Vec<u8>,
    /// The last line ended in CR, so an LF now belongs to it.
    after_cr: bool,
}

impl Lines {
    pub fn is_between_lines(&self) -> bool {
        self.line.is_empty() && !self.after_cr
    }

    /// Takes back the room of a line that has been read, unless it was a long one.
    pub fn reuse(&mut self, line: String) {
        if line.capacity() <= REUSED {
            self.line = line.into_bytes();
            self.line.clear();
        }
    }

    /// Moves bytes into `line`, up to its end. Returns whether that has come.
    pub fn gather(&mut self, bytes: &mut &[u8]) -> Result<bool, ReadError> {
        if mem::take(&mut self.after_cr) && bytes.starts_with(b"\n") {
            *bytes = &bytes[1..];
            return Ok(false);
        }
        let end = memchr::memchr2(b'\n', b'\r', bytes);
        let (text, rest) = bytes.split_at(end.unwrap_or(bytes.len()));
        if self.line.len() + text.len() > LIMIT {
            let cause = format!(
                "this line is longer than the limit of {} MiB, so the rest was not read",
                LIMIT >> 20
            );
            return Err(ReadError::new(ReadErrorKind::LineTooLong, Some(self.count + 1), cause));
        }
        self.line.extend_from_slice(text);
        self.after_cr = rest == b"\r";
        self.count += u64::from(end.is_some());
        *bytes = rest.strip_prefix(b"\r\n").or(rest.get(1..)).unwrap_or_default();
        Ok(end.is_some())
    }
}
