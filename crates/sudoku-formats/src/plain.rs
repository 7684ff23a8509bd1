//! The fast path, for lines that are just one packed board or two, as data sets
//! have them. It needs no search for a line's end.

use sudoku_board::Board;

use crate::Batch;
use crate::reader::BATCH_SIZE;

/// Takes lines until one is of another kind or the batch is full, and returns the rest.
pub fn take_lines<'a>(mut bytes: &'a [u8], count: &mut u64, batch: &mut Batch) -> &'a [u8] {
    while batch.len() < BATCH_SIZE
        && let Some((first, after)) = bytes.split_first_chunk()
    {
        let line = *count + 1;
        if let Some(rest) = after_line_end(after) {
            let Some(board) = Board::from_ascii(first) else { break };
            batch.push(line, board);
            bytes = rest;
        } else if let [b',' | b';' | b':' | b' ' | b'\t', after @ ..] = after
            && let Some((second, after)) = after.split_first_chunk()
            && let Some(rest) = after_line_end(after)
            && let (Some(first), Some(second)) =
                (Board::from_ascii(first), Board::from_ascii(second))
        {
            batch.push(line, first);
            batch.push(line, second);
            bytes = rest;
        } else {
            break;
        }
        *count = line;
    }
    bytes
}

fn after_line_end(bytes: &[u8]) -> Option<&[u8]> {
    bytes.strip_prefix(b"\n").or_else(|| bytes.strip_prefix(b"\r\n"))
}
