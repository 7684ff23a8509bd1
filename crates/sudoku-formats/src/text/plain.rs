//! Takes out of a line what says nothing about its cells.

use std::sync::LazyLock;

use regex_lite::Regex;

/// What programs and forums wrap round cells.
const NOISE: [&str; 7] = [".toCharArray()", "\\r", "\\n", "[code]", "[/code]", "<pre>", "</pre>"];
static COLOUR: LazyLock<Regex> = LazyLock::new(|| regex(r"\x1b(?:\[[\d;:?]*[A-Za-z]|\(B)"));
/// The `np.int64(5)` that numpy prints for the 5 of a list.
static NUMPY: LazyLock<Regex> = LazyLock::new(|| regex(r"np\.\w{0,10}\(([^)]{0,5})\)"));
/// Stands for a byte that is not UTF-8.
const SUBSTITUTE: char = '\x1a';

pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the reader's own patterns are well formed")
}

/// No step makes the line longer, and each frees what the one before it made.
pub fn simplify(bytes: Vec<u8>) -> String {
    let mut line = String::from_utf8(bytes).unwrap_or_else(|error| {
        let chunks = error.as_bytes().utf8_chunks();
        chunks
            .flat_map(|c| c.valid().chars().chain(c.invalid().iter().map(|_| SUBSTITUTE)))
            .collect()
    });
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
