//! A short cut for the lines of data sets: packed boards, with so little around them that
//! the layers would find nothing else. A property test checks that both give the same.

use std::cmp::Ordering;

use sudoku_board::Board;

use crate::batch::Batch;
use crate::parser::Parser;
use crate::tokens::cells::{NEARLY_A_BOARD, SHORT_HASH, is_cell};
use crate::tokens::lexer::{Kind, kind};

/// A byte of a field.
const FIELD: u8 = 1;
/// A byte that could be a cell, or stand between two.
const COUNTS: u8 = 2;
/// A byte that is left to the layers, or that ends the line.
const STOP: u8 = 4;

static CLASSES: [u8; 256] = {
    let (mut classes, mut byte) = ([STOP; 256], 0u8);
    while byte < 127 {
        classes[byte as usize] = match kind(byte) {
            _ if byte < b' ' && byte != b'\t' || matches!(byte, b'#' | b'+' | b'\\' | b'<') => STOP,
            Kind::Open | Kind::Close => STOP,
            Kind::Field if is_cell(byte) => FIELD | COUNTS,
            Kind::Field => FIELD,
            Kind::Quote => 0,
            _ => COUNTS,
        };
        byte += 1;
    }
    classes
};

/// Takes lines until one is of another kind or the batch is full, and returns the rest.
pub fn take<'a>(all: &'a [u8], parser: &mut Parser) -> &'a [u8] {
    let Parser { batch, lines, board_line, table, .. } = parser;
    let (first, boards, before) = (lines.count + 1, board_line.boards, batch.boards().len());
    // Whole rows get a loop of their own, with no call in it.
    let (last, rest) = match boards.cmp(&table.boards) {
        _ if boards == 0 => return all,
        Ordering::Greater => return all,
        Ordering::Equal => take_while(all, first, boards, batch, |_| true),
        Ordering::Less => take_while(all, first, boards, batch, |line| table.is_a_sound_row(line)),
    };
    if !last.is_empty() {
        let last = String::from_utf8_lossy(last);
        lines.count += ((batch.boards().len() - before) / boards) as u64;
        board_line.set(lines.count, &last, boards);
        table.take_all(first, &all[..all.len() - rest.len()], &last, boards);
    }
    rest
}

/// Takes sound lines with so many `boards`, from number `line` on. Returns the last one, and the rest.
#[inline(never)]
fn take_while<'a>(
    mut bytes: &'a [u8],
    mut line: u64,
    boards: usize,
    batch: &mut Batch,
    is_sound: impl Fn(&[u8]) -> bool,
) -> (&'a [u8], &'a [u8]) {
    let mut last = bytes;
    while !batch.is_full() {
        let before = batch.boards().len();
        let rest = take_line(bytes, line, batch);
        // A line with other boards than the one above may show that one of the two was cut short.
        let is_alike = batch.boards().len() - before == boards;
        let Some(rest) =
            rest.filter(|rest| is_alike && is_sound(&bytes[..bytes.len() - rest.len()]))
        else {
            batch.truncate(before);
            break;
        };
        (last, bytes, line) = (bytes, rest, line + 1);
    }
    (&last[..last.len() - bytes.len()], bytes)
}

#[inline(always)]
fn take_line<'a>(bytes: &'a [u8], line: u64, batch: &mut Batch) -> Option<&'a [u8]> {
    let class = |byte: u8| CLASSES[usize::from(byte)];
    let is_object = bytes.first() == Some(&b'{');
    // `counted` adds up the `COUNTS` since the last board.
    let (mut at, mut counted) = (usize::from(is_object), 0);
    loop {
        if let Some([cells @ .., after]) = bytes.get(at..)?.first_chunk::<82>()
            && class(cells[0]) & class(cells[80]) & COUNTS != 0
            && class(*after) & FIELD == 0
            && let Some(board) = Board::from_ascii(cells)
        {
            batch.push(line, board);
            (at, counted) = (at + 81, 0);
        } else {
            // A window of a fixed length lets the compiler unroll this loop.
            let window = bytes[at..].first_chunk::<NEARLY_A_BOARD>()?;
            let mut classes = window.iter().map(|&byte| class(byte));
            at += classes.position(|class| {
                let is_in_field = class & FIELD != 0;
                if is_in_field {
                    counted += usize::from(class & COUNTS);
                }
                !is_in_field
            })?;
        }
        while class(*bytes.get(at)?) & (FIELD | STOP) == 0 {
            (at, counted) = (at + 1, counted + usize::from(class(bytes[at])));
        }
        if counted > SHORT_HASH * usize::from(COUNTS) {
            return None;
        }
        if class(bytes[at]) == STOP {
            let rest = if is_object { bytes[at..].strip_prefix(b"}")? } else { &bytes[at..] };
            return rest.strip_prefix(b"\n").or_else(|| rest.strip_prefix(b"\r\n"));
        }
    }
}
