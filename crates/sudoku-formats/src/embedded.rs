//! A string with line breaks in it is read as that text would be in a file of its own.
//!
//! Its boards then take its place in the line, each as a run of 81 cells. So the layers find them
//! in their order, among the line's other boards.

use crate::batch::Batch;
use crate::error::ReadError;
use crate::parser::Parser;
use crate::text::strings::{unescaped, with_line_breaks};

/// JSON may stand in a string of JSON. Each level holds a copy of the text, so there is a limit.
const DEEPEST: u8 = 2;

pub struct Rewritten {
    pub line: Vec<u8>,
    /// What was wrong in its strings.
    pub errors: Batch,
}

/// Gives `None` if the line has no such string. `depth` counts the strings that it lies in itself.
pub fn read_strings(number: u64, line: &[u8], depth: u8) -> Option<Rewritten> {
    let mut strings = with_line_breaks(line).peekable();
    strings.peek().filter(|_| depth < DEEPEST)?;

    let (mut rewritten, mut errors, mut done) = (Vec::new(), Batch::default(), 0);
    for string in strings {
        rewritten.extend(&line[done..string.start]);
        let (before, errors_before) = (rewritten.len(), errors.end());
        read_as_a_file(&unescaped(&line[string.clone()]), depth + 1, &mut |found| {
            for entry in found.entries() {
                match entry {
                    Ok(at) => {
                        rewritten.extend(found.boards()[at].to_ascii());
                        rewritten.push(b' ');
                    }
                    Err(error) => errors.push_error(within_a_string(number, error)),
                }
            }
        });
        done = string.end;
        if rewritten.len() > before {
            rewritten.pop();
        } else if string.end == line.len() && errors.end() == errors_before {
            // The line stops within the string. Whether that has cost a board is for `cut_short` to say.
            done = string.start;
        } else {
            rewritten.extend(b"text");
        }
    }
    rewritten.extend(&line[done..]);
    Some(Rewritten { line: rewritten, errors })
}

fn read_as_a_file(mut text: &[u8], depth: u8, take: &mut dyn FnMut(&Batch)) {
    let (mut parser, mut outcome) = (Parser::within_strings(depth), Ok(()));
    while outcome.is_ok() && !text.is_empty() {
        outcome = parser.read_line(&mut text);
        take(&parser.batch);
        parser.batch.drop_until(parser.batch.end());
    }
    let outcome = outcome.and_then(|()| parser.read_rest());
    parser.finish();
    if let Err(error) = outcome {
        parser.batch.push_error(error);
    }
    take(&parser.batch);
}

fn within_a_string(number: u64, error: &ReadError) -> ReadError {
    let cause = format!("in a string, at its {error}");
    ReadError::at(number, cause).losing(error.lost_boards())
}
