//! `sudoku solve`.

use std::io::{self, IsTerminal};

use rayon::prelude::*;
use serde::Serialize;
use sudoku_board::Board;
use sudoku_formats::Batch;
use sudoku_solve::{Solutions, solve};

use crate::Status;
use crate::args::{Format, Inputs};
use crate::input::{self, Consumer, Place, WhichBoard};
use crate::output::Output;

pub fn run(args: &Inputs, output: &mut Output) -> io::Result<Status> {
    let may_draw = args.format == Format::Text && io::stdout().is_terminal();
    let mut solver = Solver { format: args.format, may_draw, held: None, tally: Tally::default() };
    let skipped = input::read(&args.files, &mut solver, output)?;
    if let Some(only) = solver.held {
        output.line(format_args!("{only:#}"))?;
    }
    let Tally { one, none, many, unreadable } = solver.tally;
    output.aside(format_args!(
        "{one} with one solution, {none} with none, {many} with many, {}",
        input::rest(unreadable, skipped)
    ))?;
    Ok(Status::of(none + many, unreadable))
}

#[derive(Default)]
struct Tally {
    one: u64,
    none: u64,
    many: u64,
    unreadable: u64,
}

struct Solver {
    format: Format,
    /// Nothing has been printed yet, and a person is looking.
    may_draw: bool,
    /// The first solution, which is drawn as a grid if nothing else comes.
    held: Option<Board>,
    tally: Tally,
}

#[derive(Serialize)]
struct Object<'a> {
    #[serde(flatten)]
    place: Place<'a>,
    board: String,
    solutions: &'static str,
    solution: Option<String>,
}

impl Solver {
    /// Returns whether this is the first thing to be reported on a terminal.
    fn next_entry(&mut self, output: &mut Output) -> io::Result<bool> {
        self.held.take().map_or(Ok(()), |first| output.line(first))?;
        Ok(std::mem::take(&mut self.may_draw))
    }

    fn report(
        &mut self,
        place: Place,
        which: WhichBoard,
        board: &Board,
        found: Solutions,
        output: &mut Output,
    ) -> io::Result<()> {
        let is_first = self.next_entry(output)?;
        let (count, solutions, solution) = match found {
            Solutions::None => (&mut self.tally.none, "none", None),
            Solutions::One(solution) => (&mut self.tally.one, "one", Some(solution)),
            Solutions::Many(..) => (&mut self.tally.many, "many", None),
        };
        *count += 1;
        if self.format == Format::Jsonl {
            let solution = solution.map(|solution| solution.to_string());
            return output.json(&Object { place, board: board.to_string(), solutions, solution });
        }
        match found {
            Solutions::One(solution) if is_first => {
                self.held = Some(solution);
                Ok(())
            }
            Solutions::One(solution) => output.line(solution),
            Solutions::Many(..) => {
                output.line(format_args!("{place}: more than one solution{which}"))
            }
            Solutions::None => match board.conflicts().next() {
                Some(conflict) => {
                    output.line(format_args!("{place}: no solution: {conflict}{which}"))
                }
                None => output.line(format_args!("{place}: no solution{which}")),
            },
        }
    }
}

impl Consumer for Solver {
    fn batch(&mut self, file: &str, batch: &Batch, output: &mut Output) -> io::Result<()> {
        // A piece at a time, since one line may hold a great many boards.
        let pieces = batch.boards().chunks(4096);
        let mut found = pieces.flat_map(|boards| boards.par_iter().map(solve).collect::<Vec<_>>());
        batch.entries().try_for_each(|entry| match entry {
            Ok(at) => self.report(
                Place { file, line: Some(batch.lines()[at]) },
                WhichBoard { batch, index: at },
                &batch.boards()[at],
                found.next().expect("there is one for each board"),
                output,
            ),
            Err(error) => self.read_error(file, error, output),
        })
    }

    fn unreadable(&mut self, place: Place, cause: &str, output: &mut Output) -> io::Result<()> {
        self.next_entry(output)?;
        self.tally.unreadable += 1;
        input::report(place, cause, self.format, output)
    }
}
