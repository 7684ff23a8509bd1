//! From arguments to batches of boards.

use std::cell::Cell;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufRead, IsTerminal};

use serde::Serialize;
use sudoku_formats::{Batch, ReadError, Reader};

use crate::args::Format;
use crate::buffer::Buffer;
use crate::output::{BAD, Output, STRONG, printable};

/// Where something stands in the input.
#[derive(Clone, Copy, Serialize)]
pub struct Place<'a> {
    pub file: &'a str,
    pub line: Option<u64>,
}

impl std::fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&printable(self.file))?;
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))
    }
}

/// Ends a report for people by saying which board it means, if the line holds several.
#[derive(Clone, Copy)]
pub struct WhichBoard<'a> {
    pub batch: &'a Batch,
    pub index: usize,
}

impl std::fmt::Display for WhichBoard<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let lines = self.batch.lines();
        let first = lines.partition_point(|&line| line < lines[self.index]);
        match lines[first..].partition_point(|&line| line == lines[self.index]) {
            1 => Ok(()),
            all => write!(f, " (board {} of {all} on this line)", self.index - first + 1),
        }
    }
}

/// A command that works through boards.
pub trait Consumer {
    fn batch(&mut self, file: &str, batch: &Batch, output: &mut Output) -> io::Result<()>;

    fn unreadable(&mut self, place: Place, cause: &str, output: &mut Output) -> io::Result<()>;

    fn end_of_file(&mut self, _file: &str, _output: &mut Output) -> io::Result<()> {
        Ok(())
    }

    fn read_error(&mut self, file: &str, error: &ReadError, output: &mut Output) -> io::Result<()> {
        self.unreadable(Place { file, line: error.line() }, error.cause(), output)
    }
}

/// Feeds every input to `consumer`, and returns how many lines were skipped as text.
pub fn read(
    arguments: &[OsString],
    consumer: &mut impl Consumer,
    output: &mut Output,
) -> io::Result<u64> {
    let standard_input = ["-".into()];
    let arguments = if arguments.is_empty() { &standard_input } else { arguments };
    let size = |path: &OsString| {
        fs::metadata(path).ok().filter(|data| data.is_file()).map(|data| data.len())
    };
    let total = arguments.iter().map(size).sum();
    let bytes_read = Cell::new(0);

    let mut skipped_lines = 0;
    for (number, argument) in (1..).zip(arguments) {
        if argument == "-" && io::stdin().is_terminal() {
            let key = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            output.aside(format_args!("Paste one or more boards, then press {key}."))?;
        }
        let (file, reader) = open(number, argument, &bytes_read);
        match reader {
            Ok(mut reader) => {
                while let Some(batch) = reader.next_batch() {
                    consumer.batch(&file, batch, output)?;
                    output.flush()?;
                    output.show_progress(bytes_read.get(), total);
                }
                consumer.end_of_file(&file, output)?;
                skipped_lines += reader.skipped_lines();
            }
            Err(cause) => consumer.unreadable(Place { file: &file, line: None }, &cause, output)?,
        }
    }
    output.end_progress();
    Ok(skipped_lines)
}

fn open<'a>(
    number: usize,
    argument: &'a OsString,
    bytes_read: &'a Cell<u64>,
) -> (String, Result<Reader<Box<dyn BufRead + 'a>>, String>) {
    if argument == "-" {
        return ("<stdin>".into(), Ok(reader_of(Buffer::new(io::stdin(), bytes_read))));
    }
    let name = argument.to_string_lossy();
    let reader = match File::open(argument) {
        _ if fs::metadata(argument).is_ok_and(|data| data.is_dir()) => {
            Err("this is a directory: name the files in it".into())
        }
        Ok(file) => Ok(reader_of(Buffer::new(file, bytes_read))),
        Err(_) if looks_like_a_board(&name) => {
            return (format!("<argument {number}>"), Ok(reader_of(argument.as_encoded_bytes())));
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => Err("no such file".into()),
        Err(error) => Err(format!("cannot open this file: {error}")),
    };
    (name.chars().take(4096).collect(), reader)
}

fn reader_of<'a>(input: impl BufRead + 'a) -> Reader<Box<dyn BufRead + 'a>> {
    Reader::new(Box::new(input))
}

/// Whether the reader finds a board in it, or something that nearly is one.
fn looks_like_a_board(argument: &str) -> bool {
    let mut entries = Reader::new(argument.as_bytes());
    argument.len() >= 27
        && entries.any(|entry| entry.map_or_else(|error| error.line().is_some(), |_| true))
}

/// Reports something unreadable: as an object among the others, or on standard error.
pub fn report(place: Place, error: &str, format: Format, output: &mut Output) -> io::Result<()> {
    #[derive(Serialize)]
    struct Unreadable<'a> {
        #[serde(flatten)]
        place: Place<'a>,
        error: &'a str,
    }
    match format {
        Format::Jsonl => output.json(&Unreadable { place, error }),
        Format::Text => {
            output.aside(format_args!("{STRONG}{place}:{STRONG:#} {BAD}error:{BAD:#} {error}"))
        }
    }
}

/// The end of a summary: what was not a board.
pub fn rest(unreadable: u64, skipped_lines: u64) -> String {
    let plural = if skipped_lines == 1 { "" } else { "s" };
    format!("{unreadable} unreadable, {skipped_lines} line{plural} skipped as text")
}
