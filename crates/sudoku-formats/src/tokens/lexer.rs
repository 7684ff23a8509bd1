//! Cuts text into fields, and the single characters between them.

use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Cells, a word or a number: everything that is none of the others.
    Field,
    Space,
    /// A comma, a semicolon or a tab. Two in a row enclose an empty field.
    Delimiter,
    /// What is drawn between boxes.
    Bar,
    Quote,
    Open,
    Close,
    /// The punctuation of markup, links and comments.
    Sign,
}

pub const fn kind(byte: u8) -> Kind {
    const KINDS: [Kind; 256] = {
        let (mut kinds, mut byte) = ([Kind::Field; 256], 0);
        while byte < 128 {
            kinds[byte as usize] = ascii_kind(byte);
            byte += 1;
        }
        kinds
    };
    KINDS[byte as usize]
}

const fn ascii_kind(byte: u8) -> Kind {
    match byte {
        b',' | b';' | b'\t' => Kind::Delimiter,
        ..=b' ' if byte != 0x1a && byte != 0x1b => Kind::Space,
        b'|' | b'!' | b':' => Kind::Bar,
        b'"' | b'\'' | b'`' | b'\\' => Kind::Quote,
        b'[' | b'{' | b'(' => Kind::Open,
        b']' | b'}' | b')' => Kind::Close,
        b'<' | b'>' | b'=' | b'/' | b'&' | b'#' => Kind::Sign,
        _ => Kind::Field,
    }
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Where it starts in the line.
    pub at: usize,
    pub in_quotes: bool,
}

impl Token<'_> {
    pub fn span(&self) -> Range<usize> {
        self.at..self.at + self.text.len()
    }
}

/// The tokens of `span` in the line, less the spaces.
pub fn tokens_in(line: &str, span: Range<usize>) -> impl Iterator<Item = Token<'_>> {
    let (bytes, mut next, mut open_quote) = (&line.as_bytes()[..span.end], span.start, None);
    std::iter::from_fn(move || {
        let at = next + bytes[next..].iter().position(|&byte| kind(byte) != Kind::Space)?;
        let field = bytes[at..].iter().take_while(|&&byte| kind(byte) == Kind::Field).count();
        next = at + field.max(1);
        // A quote after a letter is an apostrophe, or it closes.
        let before = bytes[..at].last().copied().unwrap_or(b' ');
        match (bytes[at], open_quote) {
            (quote @ (b'"' | b'\''), None) if kind(before) != Kind::Field => {
                open_quote = Some(quote)
            }
            (quote, Some(open)) if quote == open && before != b'\\' => open_quote = None,
            _ => {}
        }
        Some(Token {
            kind: kind(bytes[at]),
            text: &line[at..next],
            at,
            in_quotes: open_quote.is_some(),
        })
    })
}

pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    tokens_in(text, 0..text.len())
}

pub fn fields(text: &str) -> impl Iterator<Item = &str> {
    tokens(text).filter(|token| token.kind == Kind::Field).map(|token| token.text)
}

pub fn unquote(text: &str) -> &str {
    text.trim_matches(|char: char| {
        char.is_whitespace() || char.is_ascii() && kind(char as u8) == Kind::Quote
    })
}

/// The fields of a sheet's line, empty ones too, and the delimiter between them.
pub fn sheet_fields(text: &str) -> (char, Vec<&str>) {
    let commonest = ['\t', ';', ','].into_iter().max_by_key(|&d| text.matches(d).count());
    let delimiter = commonest.unwrap_or(',');
    (delimiter, text.split(delimiter).map(unquote).collect())
}
