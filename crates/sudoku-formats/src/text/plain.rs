//! Takes out of a line what says nothing about its cells.

use std::sync::LazyLock;

use regex_lite::Regex;

/// What programs and forums wrap round cells.
const NOISE: [&str; 7] = [".toCharArray()", "\\r", "\\n", "[code]", "[/code]", "<pre>", "</pre>"];
static COLOUR: LazyLock<Regex> = LazyLock::new(|| regex(r"\x1b(?:\[[\d;:?]*[A-Za-z]|\(B)"));
/// The `np.int64(5)` that numpy prints for the 5 of a list.
static NUMPY: LazyLock<Regex> = LazyLock::new(|| regex(r"np\.\w{0,10}\(([^)]{0,5})\)"));
/// A byte that is not UTF-8 becomes a character of private use, from which a message can name it.
const STRAY_BYTES: u32 = 0xf700;
/// Those take three bytes each, so only so many on a line get one. The others become `SUBSTITUTE`.
const MOST_STRAY_BYTES: usize = 10_000;
const SUBSTITUTE: char = '\x1a';

/// The byte that this character stands for, if any.
pub fn stray_byte(char: char) -> Option<u8> {
    u8::try_from(u32::from(char).checked_sub(STRAY_BYTES)?).ok().filter(|byte| !byte.is_ascii())
}

fn with_stray_bytes(bytes: &[u8]) -> String {
    let (mut line, mut strays) = (String::with_capacity(bytes.len()), 0);
    for chunk in bytes.utf8_chunks() {
        line += chunk.valid();
        for &byte in chunk.invalid() {
            strays += 1;
            let named = char::from_u32(STRAY_BYTES + u32::from(byte));
            line.push(named.filter(|_| strays <= MOST_STRAY_BYTES).unwrap_or(SUBSTITUTE));
        }
    }
    line
}

pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the reader's own patterns are well formed")
}

/// No step makes the line much longer, and each frees what the one before it made.
pub fn simplify(bytes: Vec<u8>) -> String {
    let mut line =
        String::from_utf8(bytes).unwrap_or_else(|error| with_stray_bytes(error.as_bytes()));
    // All that is taken out has one of these. With no early exit, this is vectorised.
    let is_suspect = |byte| matches!(byte, 128..|b'\x1b'| b'(' | b'\\' | b'>' | b'c');
    if !line.bytes().fold(false, |any, byte| any | is_suspect(byte)) {
        return line;
    }
    if !line.is_ascii() {
        line.retain(|char| !matches!(char, '\u{feff}' | '\u{200b}'));
        // A bullet that comes only once may start an item of a list.
        if line.trim_start().starts_with("• ") && line.matches('•').count() == 1 {
            line = line.replace('•', "-");
        }
        line = line.replace('…', "...").chars().map(look_alike).collect();
    }
    if line.contains('\x1b') {
        line = COLOUR.replace_all(&line, "").into();
    }
    if line.contains("np.") {
        line = NUMPY.replace_all(&line, "$1").into();
    }
    if memchr::memchr3(b'(', b'\\', b'>', line.as_bytes()).is_some() || line.contains("code]") {
        line = NOISE.iter().fold(line, |line, noise| line.replace(noise, " "));
    }
    line
}

/// ASCII for what looks like it, and `|`, `=` or `+` for drawn lines.
fn look_alike(char: char) -> char {
    match char {
        _ if char.is_ascii() => char,
        '！'..='～' => char::from((char as u32 - '！' as u32) as u8 + b'!'),
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' => '=',
        '\u{2500}'..='\u{257f}' => '+',
        '‘' | '’' | '“' | '”' => '"',
        '–' | '—' | '−' => '-',
        '·' | '•' | '⋅' | '・' | '□' => '.',
        '、' => ',',
        _ if char.is_whitespace() => ' ',
        _ => char,
    }
}
