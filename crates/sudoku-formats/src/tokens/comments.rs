//! `#` starts a comment, but it also numbers boards, and stands in titles and strings.
//! Where it could be either, it is no comment, since a comment can hide a board.

use super::cells::{self, BAD, BAND, NEARLY_A_BOARD, all_cells, is_cell};
use super::lexer::{Kind, kind, tokens};

/// Whether the whole line is a comment. `#12 530…` and `#a7,530…` are named boards,
/// and `#DIV/0!,3,0…` is one whose first cell a spreadsheet has spoiled.
pub fn is_comment(line: &str) -> bool {
    let Some(rest) = line.trim_start().strip_prefix('#') else { return false };
    let name = rest
        .bytes()
        .take_while(|&byte| !matches!(kind(byte), Kind::Delimiter | Kind::Space))
        .count();
    let delimited = rest.as_bytes().get(name).is_some_and(|&byte| kind(byte) == Kind::Delimiter);
    let names_a_board = starts_with_a_number(rest) || delimited && (1..BAND).contains(&name);
    // Three boxes in a frame of `#` must reach the skipped.
    let framed = rest.matches(" #").count() >= 3 && !rest.contains(char::is_alphabetic);
    !(names_a_board && rest.len() > NEARLY_A_BOARD || framed)
}

/// The same in a program, which has two more kinds. One that holds a row is left to be reported.
pub fn is_comment_in_code(line: &str) -> bool {
    let line = line.trim();
    let is_closed = line.starts_with("/*") && line.find("*/") == Some(line.len() - 2);
    is_comment(line) || (line.starts_with("//") || is_closed) && line.matches(',').count() < 8
}

/// The line up to a `#` or `//` that follows its cells.
pub fn without_comment(line: &str) -> &str {
    if memchr::memchr2(b'#', b'/', line.as_bytes()).is_none() {
        return line;
    }
    // After this place, too little is left for a board.
    let counts = |&(_, byte): &(usize, u8)| is_cell(byte) || kind(byte) == Kind::Delimiter;
    let tail =
        line.bytes().enumerate().rev().filter(counts).nth(NEARLY_A_BOARD).map_or(0, |(at, _)| at);
    let last_delimiters = [',', ';', '\t'].map(|delimiter| (delimiter, line.rfind(delimiter)));

    let (mut cells, mut after_word, mut fields_end) = (0, true, None);
    for token in tokens(line) {
        let (before, rest) = line.split_at(token.at);
        if rest.starts_with(['#', '/']) && before.ends_with([' ', '\t']) && !token.in_quotes {
            let is_comment = match rest.strip_prefix('#') {
                Some(rest) if token.at < tail => {
                    cells >= 81 && !starts_with_a_number(rest) && fields_end < Some(token.at)
                }
                Some(_) => cells >= 81 || !after_word,
                None => rest.starts_with("//") && token.at >= tail && !before.trim().is_empty(),
            };
            if is_comment {
                return before;
            }
        }
        if token.kind == Kind::Field && all_cells(token.text) {
            cells += token.text.len();
        }
        if let Some(&(_, last)) =
            last_delimiters.iter().find(|(delimiter, _)| token.text.starts_with(*delimiter))
        {
            fields_end = last;
        }
        after_word =
            token.kind == Kind::Field && !all_cells(token.text) && cells::symbol(token.text) == BAD;
    }
    line
}

fn starts_with_a_number(text: &str) -> bool {
    let digits = text.bytes().take(9).take_while(u8::is_ascii_digit).count();
    (1..9).contains(&digits)
        && text.as_bytes().get(digits).is_none_or(|&byte| kind(byte) != Kind::Field)
}
