//! Strings with line breaks in them, as JSON and Python write a text on one line.

use std::ops::Range;

/// Where the text of each such string lies in the line, between its quotes.
///
/// A string with a break only at its start or its end is one line, and is left as it is.
pub fn with_line_breaks(line: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let mut next = if memchr::memchr(b'\\', line).is_some() { 0 } else { line.len() };
    let all = std::iter::from_fn(move || {
        let string = next_string(line, next)?;
        next = line.len().min(string.end + 1);
        Some(string)
    });
    all.filter(|string| {
        let text = &line[string.clone()];
        text.contains(&b'\\') && unescaped(text).trim_ascii().contains(&b'\n')
    })
}

/// One that is never closed runs to the end of the line, which may have been cut short.
fn next_string(line: &[u8], from: usize) -> Option<Range<usize>> {
    // A quote after a letter is an apostrophe, and strings in a comment are not read.
    let before = |at: usize| line[..at].last().copied().unwrap_or(b' ');
    let open = (from..line.len()).find(|&at| match line[at] {
        b'"' | b'\'' => !before(at).is_ascii_alphanumeric(),
        b'#' => before(at).is_ascii_whitespace(),
        _ => false,
    });
    let open = open.filter(|&at| line[at] != b'#')?;
    let mut end = open + 1;
    while end < line.len() && line[end] != line[open] {
        end += if line[end] == b'\\' { 2 } else { 1 };
    }
    (end < line.len() || line[open] == b'"').then(|| open + 1..end.min(line.len()))
}

/// What a string's text stands for. An escape that is not known stays as it is.
pub fn unescaped(mut rest: &[u8]) -> Vec<u8> {
    let mut text = Vec::with_capacity(rest.len());
    while let Some(at) = memchr::memchr(b'\\', rest) {
        text.extend(&rest[..at]);
        let (char, length) = escape(&rest[at + 1..]).unwrap_or(('\\', 0));
        text.extend(char.encode_utf8(&mut [0; 4]).bytes());
        rest = &rest[at + 1 + length..];
    }
    text.extend(rest);
    text
}

/// The character that the bytes after a backslash stand for, and how many of them do.
fn escape(bytes: &[u8]) -> Option<(char, usize)> {
    match *bytes.first()? {
        b'n' => Some(('\n', 1)),
        b'r' => Some(('\r', 1)),
        b't' => Some(('\t', 1)),
        same @ (b'\\' | b'/' | b'"' | b'\'') => Some((same.into(), 1)),
        b'u' => {
            let code = u32::from_str_radix(str::from_utf8(bytes.get(1..5)?).ok()?, 16).ok()?;
            Some((char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER), 5))
        }
        _ => None,
    }
}
