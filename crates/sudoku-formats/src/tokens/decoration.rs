//! What people put round cells and before rows.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::cells::{LONGEST_BOARD_LINE, digits_in};
use super::lexer::{Kind, kind};
use crate::text::plain::regex;

/// `**5**` as `5`. Stars are blanks too, so a field that is whole with them stays as it is.
pub fn without_bold(line: &str) -> Cow<'_, str> {
    let is_between = |char: char| char.is_ascii() && kind(char as u8) != Kind::Field;
    let plain = |part: &str| {
        let field = part.trim_end_matches(is_between);
        let is_bold = ![3, 9, 81].contains(&field.len())
            && field.matches('*').count() == field.matches("**").count() / 2 * 4
            && !field.contains("*****");
        if is_bold { part.replace("**", "") } else { part.into() }
    };
    if line.contains("**") {
        line.split_inclusive(is_between).map(plain).collect()
    } else {
        line.into()
    }
}

/// If the line has a cell such as `[5]`, the line with spaces for those brackets, and with nothing.
pub fn without_brackets(line: &str) -> Option<[Cow<'_, str>; 2]> {
    static BRACKETED: LazyLock<Regex> = LazyLock::new(|| regex(r"[\[(]([^\s()\[\]])[\])]"));
    let may_be = |three: &[u8]| matches!(*three, [b'[' | b'(', _, b']' | b')']);
    (line.len() < LONGEST_BOARD_LINE && line.as_bytes().windows(3).any(may_be))
        .then(|| [" $1 ", "$1"].map(|cell| BRACKETED.replace_all(line, cell)))
}

/// Splits off what is no part of a row: `> `, `// `, `Row 1:`, or the start of a string.
/// The first half is the row's label, which all rows of its board must agree with.
pub fn split_label(line: &str) -> (&str, &str) {
    static MARGIN: LazyLock<Regex> = LazyLock::new(|| {
        let (quote, comment, bullet) = ("(?:> )*", "(?:// ?)?", r"(?:[-*+] +)?\**");
        let label = format!(r"{comment}{bullet}(?:r|row) ?(?:\d+|[a-j])");
        regex(&format!(r"(?i)^ *(?:{quote}(?:({label})[ *]*[:=]\**|(//) ?|rows?:)|(?:> )+)"))
    });
    let may_have_one =
        line.trim_start_matches(' ').starts_with(['>', '/', '-', '*', '+', 'r', 'R'])
            && line.contains([':', '=', '>', '/']);
    let margin = may_have_one.then(|| MARGIN.captures(line)).flatten();
    let label = margin.as_ref().and_then(|found| found.get(1).or(found.get(2)));
    let rest = &line[margin.map_or(0, |found| found[0].len())..];
    let string = rest.contains('=').then(|| rest.split_once("= \"")).flatten();
    (label.map_or("", |label| label.as_str()), string.map_or(rest, |(_, row)| row))
}

/// The bullet or number that a line may begin with, and the rest. It may also be a cell.
pub fn split_marker(line: &str) -> Option<(&str, &str)> {
    let (marker, rest) = line.trim_start_matches(' ').split_once(' ')?;
    let next_field = rest.split_whitespace().next();
    let is_bullet =
        matches!(marker, "-" | "*" | "+") && !matches!(next_field, None | Some("," | ";" | "|"));
    // One bare digit is a cell, so a number needs a mark, a letter or a second digit.
    let digits = (marker.strip_suffix(['.', ')', ':']))
        .or(marker.strip_prefix(|char| matches!(char, 'R' | 'r' | '0'..='9')));
    let is_number = digits.is_some_and(|d| (1..=5).contains(&d.len()) && digits_in(d) == d.len());
    (is_bullet || is_number).then_some((marker, rest))
}

/// Whether these are the labels of one board's rows: `0` to `8`, `R10` to `R18`, or `A` to `I`.
pub fn count_up(labels: [&str; 9]) -> bool {
    let numbered = labels.map(|label| {
        let label = label.trim_end_matches(".0").trim_end_matches(['.', ':', ')']);
        let stem = label.trim_end_matches(|char: char| char.is_ascii_digit());
        let letter = || label.chars().last()?.to_digit(19)?.checked_sub(9);
        label[stem.len()..].parse().ok().map(|number| (stem, number)).or(Some("").zip(letter()))
    });
    numbered[0].is_some_and(|(stem, first): (&str, u32)| {
        first % 9 <= 1
            && numbered.into_iter().eq((0..9).map(|n| Some((stem, first.checked_add(n)?))))
    })
}
