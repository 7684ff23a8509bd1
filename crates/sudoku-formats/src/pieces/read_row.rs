//! A line that is one row of a grid, or a rule between rows.

use super::Piece;
use super::row::{Row, Style, WIDEST_NEAR_MISS};
use crate::tokens::cells::{
    EMPTY, LARGER_SIDES, MOST_OF_NINE, all_cells, is_blank_mark, is_measurement, is_number,
    is_pencil_mark,
};
use crate::tokens::decoration::split_marker;
use crate::tokens::lexer::{Kind, sheet_fields, tokens, unquote};

/// The ways to write a row. The first that fits the line decides.
const WAYS: [fn(&str) -> Option<Row>; 4] =
    [sheet, bar_after_every_cell, three_boxes, spaced_or_packed];

/// A row is short. The limit also keeps the work on a long line of prose small.
const LONGEST_ROW: usize = 1000;
/// A row of a 4×4 board, which is the smallest that is named.
const FEWEST_COLUMNS: usize = 4;

/// `None` is text.
pub fn read(line: &str) -> Option<Piece> {
    if let Some((marker, rest)) = split_marker(line)
        && let Some(Piece::Row(row)) = without_marker(rest)
        && row.rule_mark().is_none()
    {
        // Before a whole row, it becomes a field, since only the rows around it can tell it from
        // a cell too many. Before a row that is a cell short, how it is written has to tell.
        if row.width() >= 9 {
            return Some(Piece::Row(row.behind(marker)));
        } else if row.width() == 8 && is_unlike_the_cells(marker, rest) {
            return Some(Piece::Row(Row { starts_with_label: true, ..row.behind(marker) }));
        }
    }
    without_marker(line)
}

/// `3.` is a cell among numpy's `5. 0.`, and `-` among other dashes. `10` is left to be named as a bad cell.
fn is_unlike_the_cells(marker: &str, rest: &str) -> bool {
    match marker.as_bytes() {
        &[bullet] => {
            rest.bytes().any(|byte| byte != bullet && matches!(byte, b'.' | b'0'))
                && !rest.contains(marker)
        }
        [.., b'.'] => {
            !rest.split_whitespace().all(|field| field.len() == 2 && field.ends_with('.'))
        }
        _ => !all_cells(marker),
    }
}

fn without_marker(line: &str) -> Option<Piece> {
    let may_be_a_row = line.len() <= LONGEST_ROW && !is_a_key_with_one_value(line);
    let row = WAYS.iter().filter(|_| may_be_a_row).find_map(|way| way(line));
    let row = row.filter(|row| row.is_plausible() && !is_title(row));

    let draws =
        line.contains(['-', '=', '+', '_', '*', '~']) && !line.contains(char::is_alphanumeric);
    let crossed = line.trim_end().trim_end_matches('+').contains('+');
    match row {
        Some(row) if matches!(row.style, Style::Sheet { .. }) || !draws => Some(Piece::Row(row)),
        Some(row) if row.is_sound() && row.symbols == [row.symbols[0]; 9] && !crossed => {
            Some(Piece::Row(row))
        }
        _ if draws => Some(Piece::Rule),
        _ => line.trim().is_empty().then_some(Piece::Empty),
    }
}

/// `"level": "easy",`, as in indented JSON. That is one word, and at most one more field.
fn is_a_key_with_one_value(line: &str) -> bool {
    let key = line.trim_ascii_start().strip_prefix('"').and_then(|rest| rest.split_once("\": "));
    key.is_some_and(|(key, value)| {
        is_word(key)
            && !key.contains(' ')
            && !value.trim_end_matches(',').contains([',', ';', '\t', ' ', '|', '!'])
    })
}

/// Nine fields of which several list candidates, as in SudoCue's `2 679 u4 …`.
pub fn pencil_marks(line: &str) -> Option<Row> {
    // This spares nearly every other line the making of a row.
    let first_nine = line.split_ascii_whitespace().take(9);
    if line.len() > LONGEST_ROW || first_nine.filter(|field| is_pencil_mark(field)).count() < 2 {
        return None;
    }
    let row = Row::new(Style::Plain, line.split_ascii_whitespace());
    let marks = &row.bad_fields;
    // Nine fields of nine digits are a board's rows.
    let are_marks = marks.iter().all(|field| is_pencil_mark(field)) && row.characters() < 81;
    (row.width() == 9 && are_marks).then_some(row)
}

/// One letter, however often it comes, may be a blank.
fn is_word(field: &str) -> bool {
    let mut letters = field.chars().filter(|&char| char.is_alphabetic() && !"xX".contains(char));
    letters.next().is_some_and(|first| letters.any(|letter| letter != first))
}

/// A sheet pads a title to its width: `Puzzle,1,,,,,,,`.
fn is_title(row: &Row) -> bool {
    let starts_with_a_word =
        row.symbols.trim_ascii().starts_with(b"!") && is_word(&row.bad_fields[0]);
    matches!(row.style, Style::Sheet { .. }) && starts_with_a_word && row.written() <= 2
}

/// Fields between commas, semicolons or tabs, where an empty field is a blank.
fn sheet(line: &str) -> Option<Row> {
    let (delimiter, fields) = sheet_fields(line);
    // Tabs also indent, and space out boxes.
    let only_spaces = delimiter == '\t'
        && (line.contains('|')
            || fields.len() < 8 && line.trim().split('\t').count() < fields.len());
    (fields.len() >= FEWEST_COLUMNS && !only_spaces)
        .then(|| Row::new(Style::Sheet { delimiter }, fields))
}

fn between_bars(line: &str) -> Vec<&str> {
    line.split(if line.contains('|') { &['|', '!', ':'][..] } else { &['!'] }).collect()
}

/// `| 5 | 3 |   |`, perhaps with the bars doubled between boxes.
fn bar_after_every_cell(line: &str) -> Option<Row> {
    let all = between_bars(line);
    let inner = match &all[..] {
        [left, inner @ .., right]
            if all.len() != 9 && left.trim().is_empty() && right.trim().is_empty() =>
        {
            inner
        }
        all => all,
    };
    let has_single_bars = inner.len() == 9 || inner.len() == 10 && all.len() == 12;
    let parts = inner.iter().filter(|part| has_single_bars || !part.is_empty());
    let row = Row::new(Style::Table, parts.clone().map(|part| unquote(part)));
    let row = Row { has_borders: inner.len() < all.len(), ..row };
    // The first of ten may be a label, such as `Row 1`.
    let is_label = |part: &str| row.width() == 10 && part.ends_with(|c: char| c.is_ascii_digit());
    let fits = |(at, part): (usize, &str)| part.len() <= 2 || at == 0 && is_label(part);
    (parts.map(|part| unquote(part)).enumerate().all(fits) && row.is_plausible()).then_some(row)
}

/// `| 5 3   |   7   |       |`, where a blank is a space, so only its place tells which cell a digit is in.
fn three_boxes(line: &str) -> Option<Row> {
    // Outside a frame there may be a label on the left, and a note on the right.
    let (label, boxes) = match between_bars(line)[..] {
        [label, a, b, c, _]
            if label.trim().len() <= 3 && a.len() == b.len() && b.len() == c.len() =>
        {
            (label.trim(), [a, b, c])
        }
        [a, b, c] => ("", [a, b, c]),
        _ => return None,
    };
    let ([left, middle, right], written) = (boxes, boxes.concat().replace(' ', ""));
    let width = middle.len();
    let places = match width {
        3 => [0, 1, 2],
        5 | 6 => [0, 2, 4],
        7 => [1, 3, 5],
        9 => [1, 4, 7],
        11 => [1, 5, 9],
        _ => return None,
    };
    if !written.bytes().all(|byte| byte.is_ascii_digit() && !is_blank_mark(byte))
        || left.len() + places[0] < width
    {
        return None;
    }
    let left = format!("{left:>width$}");
    let symbol = |part: &str, place: usize| part.as_bytes().get(place).copied().unwrap_or(EMPTY);
    let cells = [&left[left.len() - width..], middle, right]
        .map(|part| places.map(|place| symbol(part, place)));

    let style =
        Style::Drawn { first_bar: line.find(['|', '!'])?, ends_early: right.len() <= places[2] };
    let mut row =
        Row::new(style, Some(label).filter(|label| label.contains(char::is_alphanumeric)));
    row.symbols.extend(cells.as_flattened());
    (cells.as_flattened().iter().filter(|cell| cell.is_ascii_digit()).count() == written.len())
        .then_some(row)
}

/// `5 3 . . 7 . . . .`, `53. .7. ...` or `53..7....`.
fn spaced_or_packed(line: &str) -> Option<Row> {
    let all = tokens(line).filter(|token| matches!(token.kind, Kind::Field | Kind::Sign));
    let mut fields: Vec<&str> = all.map(|token| token.text).collect();
    // These are drawn between boxes or before a row, unless the row has no nine cells without them.
    if fields.len() != 9 {
        fields.retain(|field| !["+", "<", ">"].contains(field));
    }
    let has_brackets = tokens(line).any(|token| matches!(token.kind, Kind::Open | Kind::Close));
    // Nine fields may be a row with a bad cell.
    if has_brackets || !matches!(fields.len(), 1 | 9) && fields.iter().any(|field| is_word(field)) {
        return None;
    }
    let packed = fields.concat();
    let is_nine_in_one_piece = packed.len() == 9 && line.trim() == packed;
    if fields.len() >= MOST_OF_NINE && !is_nine_in_one_piece {
        return Some(Row::new(Style::Plain, fields));
    }
    let row = Row::new(
        Style::Plain,
        packed.char_indices().map(|(at, char)| &packed[at..at + char.len_utf8()]),
    );
    let may_be_other_data = fields.len() == 1 && may_be_other_data(&packed);
    let row = Row { may_be_other_data, ..row };
    // Uneven groups, as in `2 35 102555`, only happen to have nine characters.
    let is_uneven = row.is_sound() && fields.iter().any(|field| field.len() % 3 != 0);
    let bad = &row.bad_fields;
    let is_large = LARGER_SIDES.contains(&row.width())
        && !packed.contains(char::is_lowercase)
        && fields[0].len() >= 4;
    let is_noise = row.width() > WIDEST_NEAR_MISS && fields.len() > 1
        || bad.len() > 2 && bad.iter().any(|field| *field != bad[0]);
    (is_large || !(fields.iter().any(|field| is_measurement(field)) || is_uneven || is_noise))
        .then_some(row)
}

fn may_be_other_data(field: &str) -> bool {
    let is_a_small_board = field.len() == 4 * 4 && field.bytes().all(|byte| byte <= b'4');
    let is_a_hash = field.bytes().all(|byte| byte.is_ascii_hexdigit()) && !all_cells(field);
    field.len() != 9 && !is_a_small_board && (is_number(field) || is_a_hash)
}
