//! A line that holds no whole board: a row, a rule, or text.

use crate::assembler::Piece;
use crate::markup;
use crate::row::{Row, Style};
use crate::symbols::{self, EMPTY, all_cells, is_blank_mark, is_cell, is_quote};

pub fn classify(line: &str) -> Piece {
    match read(without_comment(markup::without_prefix(line))) {
        Piece::Text if has_no_words(line) => Piece::Scrap,
        piece => piece,
    }
}

/// Two letters leave room for a row label and for an unknown blank, such as `o`.
fn has_no_words(line: &str) -> bool {
    let mut letters = Vec::new();
    let few_letters = line.chars().filter(|char| char.is_alphabetic()).all(|letter| {
        if !letters.contains(&letter) {
            letters.push(letter);
        }
        letters.len() <= 2
    });
    few_letters && line.contains(|char: char| char.is_ascii_digit() || char == '|')
}

fn read(line: &str) -> Piece {
    // A row is short. The limit also keeps the work on a long line of prose linear and small.
    if line.len() > 1000 {
        return if line.trim().is_empty() { Piece::Empty } else { Piece::Text };
    }
    if let Some(piece) = sheet_row(line) {
        return piece;
    }
    if line.trim().is_empty() {
        return Piece::Empty;
    }
    if is_date(line.trim()) {
        return Piece::Text;
    }
    let piece = drawn_row(line).map_or_else(|| spaced_row(line), Piece::Row);

    let draws =
        line.contains(['-', '=', '+', '_', '*', '~']) && !line.contains(char::is_alphanumeric);
    let nine_blanks =
        matches!(&piece, Piece::Row(row) if row.is_sound() && row.symbols == [row.symbols[0]; 9]);
    let crossed = line.trim_end().trim_end_matches('+').contains('+');
    if draws && (!nine_blanks || crossed) { Piece::Rule } else { piece }
}

fn without_comment(line: &str) -> &str {
    let end = [line.find('#'), line.find("//")].into_iter().flatten().min();
    // In a sheet, `#N/A` is a bad cell and no comment.
    match end {
        Some(end) if line[..end].ends_with(' ') && !line[..end].trim().is_empty() => &line[..end],
        _ => line,
    }
}

fn is_date(text: &str) -> bool {
    let shape: String =
        text.chars().map(|char| if char.is_ascii_digit() { 'd' } else { char }).collect();
    ["dddd-dd-dd", "dd-dd-dddd", "dd.dd.dddd"].contains(&shape.as_str())
}

/// Fields between commas, semicolons or tabs, where an empty field is a blank.
fn sheet_row(line: &str) -> Option<Piece> {
    let delimiter = ['\t', ';', ','].into_iter().max_by_key(|&d| line.matches(d).count())?;
    let fields: Vec<&str> = line.split(delimiter).map(symbols::unquote).collect();
    // Tabs also indent, and space out boxes.
    let enough = if delimiter == '\t' {
        line.trim().split('\t').count() == fields.len() || fields.len() >= 8
    } else {
        true
    };
    if fields.len() < 4 || !enough || delimiter == '\t' && line.contains('|') {
        return None;
    }
    let mut written = fields.iter().filter(|field| !field.is_empty());
    let is_word = |field: &&str| field.chars().filter(|char| char.is_alphabetic()).count() >= 2;
    let row = Row::from_fields(fields.iter().copied());
    // A title is padded to the sheet's width: `Puzzle 1,,,,,,,,`.
    if written.next().is_some_and(is_word) && written.count() <= 1 && !row.bad_fields.is_empty() {
        return Some(Piece::Text);
    }
    Some(numbers_or_piece(row, &fields))
}

/// Rows between bars in which a blank is a space. Other rows are left to `spaced_row`.
fn drawn_row(line: &str) -> Option<Row> {
    let bars: &[char] = if line.contains('|') { &['|', '!', ':'] } else { &['!'] };
    let mut all: Vec<&str> = line.split(bars).collect();
    // Outside a frame of three boxes there may be a label on the left, and a note on the right.
    let mut label = "";
    if let [before, _, _, _, after] = &mut all[..]
        && before.trim().len() <= 1
    {
        (label, *before, *after) = (before.trim(), "", "");
    }
    let framed = |count: usize| {
        all.len() == count + 2 && all[0].trim().is_empty() && all[count + 1].trim().is_empty()
    };

    // A bar around every cell, perhaps doubled between boxes, or after a label.
    let inner = if framed(all.len().saturating_sub(2)) && all.len() != 9 {
        all.get(1..all.len() - 1)?
    } else {
        &all
    };
    let undoubled: Vec<&str> = inner.iter().copied().filter(|part| !part.is_empty()).collect();
    let parts = if inner.len() == 9 { inner } else { &undoubled };
    if parts.len() >= 7 && parts.iter().all(|part| part.trim().len() <= 2) {
        let row = Row::from_fields(parts.iter().map(|part| part.trim()));
        return matches!(row.clone().into_piece(), Piece::Row(_)).then_some(row);
    }

    let (boxes, framed) = if framed(3) { (&all[1..4], true) } else { (&all[..], false) };
    let &[left, middle, right] = boxes else { return None };
    if boxes.iter().any(|part| part.bytes().any(is_blank_mark) || !part.is_ascii()) {
        return None;
    }
    let width = middle.len();
    let places = match width {
        3 => [0, 1, 2],
        5 | 6 => [0, 2, 4],
        7 => [1, 3, 5],
        9 => [1, 4, 7],
        11 => [1, 5, 9],
        _ => return None,
    };
    if framed && (left.len(), right.len()) != (width, width) || left.len() + places[0] < width {
        return None;
    }
    let left = format!("{left:>width$}");
    let (indent, left) = left.split_at(left.len() - width);
    let symbol = |part: &str, place: usize| part.as_bytes().get(place).copied().unwrap_or(EMPTY);
    let symbols: Vec<u8> =
        [left, middle, right].iter().flat_map(|part| places.map(|p| symbol(part, p))).collect();

    let digits = symbols.iter().filter(|symbol| symbol.is_ascii_digit()).count();
    let written = boxes.concat().replace(' ', "").len();
    let style =
        Style::Drawn { first_bar: line.find(['|', '!'])?, ends_early: right.len() <= places[2] };
    let mut row =
        Row::from_fields(Some(label).filter(|label| label.contains(char::is_alphanumeric)));
    row.symbols.extend(symbols);
    (digits == written && indent.trim().is_empty()).then_some(Row { style, ..row })
}

/// Cells that are packed, spaced, or in triples.
fn spaced_row(line: &str) -> Piece {
    let separates = |char: char| char.is_whitespace() || is_quote(char) || "|!:,;>".contains(char);
    let fields: Vec<&str> =
        line.split(separates).filter(|field| !["", "+"].contains(field)).collect();
    let is_word = |field: &&str| {
        field.chars().filter(|&char| char.is_alphabetic() && !"xX".contains(char)).count() >= 2
    };
    // One field may be a packed row, four a 4×4 row, and nine a row with a bad cell.
    if !matches!(fields.len(), 1 | 4 | 9) && fields.iter().any(is_word) {
        let cells: usize = fields
            .iter()
            .filter(|field| [1, 3, 9].contains(&field.len()) && all_cells(field))
            .map(|field| field.len())
            .sum();
        return if cells >= 9 { Piece::Scrap } else { Piece::Text };
    }
    if fields.len() >= 7 {
        return numbers_or_piece(Row::from_fields(fields.iter().copied()), &fields);
    }
    let packed = fields.concat();
    let row =
        Row::from_fields(packed.char_indices().map(|(at, char)| &packed[at..at + char.len_utf8()]));
    // Uneven groups, as in `2 3.5 10.25`, only happen to have nine characters.
    let even = fields.iter().all(|field| field.len() % 3 == 0)
        || fields.iter().all(|field| field.len() == 1);
    // A row hardly writes its blanks in two ways, but a timing such as `0.0012345` does.
    if fields.len() == 1
        && packed.len() <= 12
        && packed.contains('0')
        && packed.matches('.').count() == 1
    {
        return Piece::Text;
    }
    if row.is_sound() && !even {
        return Piece::ShortRow(fields.len());
    }
    let hex_row = row.symbols.iter().all(|&symbol| is_cell(symbol) || symbol.is_ascii_uppercase());
    match row.into_piece() {
        Piece::Row(row)
            if row.symbols.len() > 12 && fields.len() > 1
                || row.symbols.len() > row.good_cells() + 2 =>
        {
            Piece::Text
        }
        Piece::OtherWidth { width: 16 | 25, .. }
            if !hex_row || fields.len() > 1 && fields[0].len() < 4 =>
        {
            Piece::Text
        }
        piece => piece,
    }
}

/// Nine fields of nothing but digits are a row, however long the numbers are.
fn numbers_or_piece(row: Row, fields: &[&str]) -> Piece {
    let numbers = fields.iter().all(|field| all_cells(field));
    match fields.len() {
        9 if numbers => Piece::Row(row),
        width @ (16 | 25) if numbers => Piece::OtherWidth { width, only_cells: !row.is_empty() },
        16 | 25 if fields.iter().any(|field| field.len() > 2) => Piece::Text,
        _ => row.into_piece(),
    }
}
