//! Takes out of a line what says nothing about its cells. No replacement is longer
//! than what it replaces, so this works in place, and a long line is never held twice.

/// What programs and forums wrap round cells.
const NOISE: [&str; 7] = [".toCharArray()", "\\r", "\\n", "[code]", "[/code]", "<pre>", "</pre>"];
/// Stands for a byte that is not UTF-8.
const SUBSTITUTE: &str = "\x1a";

pub fn simplify(line: &mut Vec<u8>) -> &str {
    if !line.is_ascii() {
        rewrite(line, |byte| !byte.is_ascii(), character);
    }
    if memchr::memchr3(b'(', b'\\', b'>', line).is_some()
        || memchr::memmem::find(line, b"code]").is_some()
    {
        rewrite(line, |byte| matches!(byte, b'.' | b'\\' | b'[' | b'<' | b'n'), noise);
    }
    str::from_utf8(line).expect("stray bytes were replaced")
}

/// `rule` says how many bytes to replace at the start of some, and with what.
fn rewrite(
    line: &mut Vec<u8>,
    may_start: impl Fn(u8) -> bool,
    rule: impl for<'a> Fn(&[u8], &'a mut [u8; 4]) -> Option<(usize, &'a str)>,
) {
    let (mut read, mut written, mut buffer) = (0, 0, [0; 4]);
    while read < line.len() {
        let same = [line[read]];
        let found = may_start(line[read]).then(|| rule(&line[read..], &mut buffer)).flatten();
        let (length, plain) = found.map_or((1, &same[..]), |(length, s)| (length, s.as_bytes()));
        for &byte in plain {
            line[written] = byte;
            written += 1;
        }
        read += length;
    }
    line.truncate(written);
}

fn noise<'a>(rest: &[u8], buffer: &'a mut [u8; 4]) -> Option<(usize, &'a str)> {
    let noise = NOISE.iter().find(|noise| rest.starts_with(noise.as_bytes()));
    noise
        .map(|noise| (noise.len(), " "))
        .or_else(|| numpy_value(rest.strip_prefix(b"np.")?, buffer))
}

/// numpy prints the 5 of a list as `np.int64(5)`.
fn numpy_value<'a>(rest: &[u8], buffer: &'a mut [u8; 4]) -> Option<(usize, &'a str)> {
    let name = rest.iter().take(10).take_while(|byte| byte.is_ascii_alphanumeric()).count();
    let inside = rest[name..].strip_prefix(b"(")?;
    let length = inside.iter().take(4).position(|&byte| byte == b')')?;
    buffer[..length].copy_from_slice(&inside[..length]);
    Some(("np.()".len() + name + length, str::from_utf8(&buffer[..length]).ok()?))
}

/// ASCII for what looks like it, and `|`, `=` or `+` for drawn lines.
fn character<'a>(rest: &[u8], buffer: &'a mut [u8; 4]) -> Option<(usize, &'a str)> {
    let start = rest[..rest.len().min(4)].utf8_chunks().next()?;
    let Some(char) = start.valid().chars().next() else { return Some((1, SUBSTITUTE)) };
    let plain = match char {
        '\u{feff}' | '\u{200b}' => return Some((3, "")),
        '…' => return Some((3, "...")),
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
    };
    Some((char.len_utf8(), plain.encode_utf8(buffer)))
}
