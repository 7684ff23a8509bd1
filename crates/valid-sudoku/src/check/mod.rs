//! `sudoku check`.

mod consecutive;
mod finding;

use std::io;

use consecutive::{Consecutive, Pairing};
use finding::Finding;
use sudoku_board::Validator;
use sudoku_formats::Batch;

use crate::Status;
use crate::args::{Check, Format, Pairs};
use crate::input::{self, Consumer, Place, WhichBoard};
use crate::output::{BAD, GOOD, Output};

/// How many invalid boards, and how many unreadable ones, are shown without `--all`.
const SHOWN: u64 = 20;

pub fn run(args: &Check, output: &mut Output) -> io::Result<Status> {
    let validator = sudoku_lineup::by_name(&args.variant).expect("clap allows only known names");
    let mut checker = Checker {
        args,
        validator,
        verdicts: Vec::new(),
        consecutive: Consecutive::default(),
        valid: 0,
        invalid: 0,
        unreadable: 0,
    };
    let skipped = input::read(&args.inputs.files, &mut checker, output)?;

    let Checker { valid, invalid, unreadable, .. } = checker;
    let status = Status::of(invalid, unreadable);
    let what = if args.pairs.is_some() { "pairs: " } else { "" };
    let summary =
        format!("{what}{valid} valid, {invalid} invalid, {}", input::rest(unreadable, skipped));
    if args.inputs.format == Format::Jsonl {
        output.aside(summary)?;
        return Ok(status);
    }
    for (count, what) in [(invalid, "invalid"), (unreadable, "unreadable")] {
        if !checker.shows(count) {
            output.line(format_args!(
                "{} more {what} not shown: use --all to see them all",
                count - SHOWN
            ))?;
        }
    }
    let style = output.style(if status == Status::AllIsWell { GOOD } else { BAD });
    output.line(format_args!("{style}{summary}{style:#}"))?;
    Ok(status)
}

struct Checker<'a> {
    args: &'a Check,
    validator: &'static dyn Validator,
    verdicts: Vec<bool>,
    consecutive: Consecutive,
    valid: u64,
    invalid: u64,
    unreadable: u64,
}

impl Checker<'_> {
    /// Whether the finding with this number is reported, and not just counted.
    fn shows(&self, number: u64) -> bool {
        self.args.all || self.args.inputs.format == Format::Jsonl || number <= SHOWN
    }

    fn record(&mut self, finding: Finding, output: &mut Output) -> io::Result<()> {
        let passed = finding.passed();
        *(if passed { &mut self.valid } else { &mut self.invalid }) += 1;
        match self.args.inputs.format {
            Format::Jsonl => finding.as_json(output),
            Format::Text if !passed && self.shows(self.invalid) => finding.as_text(output),
            Format::Text => Ok(()),
        }
    }

    fn finding<'a>(&self, file: &'a str, batch: &'a Batch, index: usize) -> Finding<'a> {
        let place = Place { file, line: Some(batch.lines()[index]) };
        let which = WhichBoard { batch, index };
        Finding {
            place,
            which,
            board: &batch.boards()[index],
            valid: self.verdicts[index],
            puzzle: None,
        }
    }

    fn pairs_by_line(&mut self, file: &str, batch: &Batch, output: &mut Output) -> io::Result<()> {
        let entries: Vec<_> = batch.entries().collect();
        let line = |entry: &Result<usize, &sudoku_formats::ReadError>| match *entry {
            Ok(index) => Some(batch.lines()[index]),
            Err(error) => error.line(),
        };
        for on_one_line in entries.chunk_by(|a, b| line(a) == line(b)) {
            if let [Ok(puzzle), Ok(solution)] = *on_one_line {
                let puzzle = Some(&batch.boards()[puzzle]);
                self.record(Finding { puzzle, ..self.finding(file, batch, solution) }, output)?;
            } else if let Some(Err(error)) = on_one_line.iter().find(|entry| entry.is_err()) {
                self.read_error(file, error, output)?;
            } else {
                let cause = format!(
                    "--pairs needs two boards on a line, and this one has {}",
                    on_one_line.len()
                );
                self.unreadable(Place { file, line: line(&on_one_line[0]) }, &cause, output)?;
            }
        }
        Ok(())
    }

    fn consecutive_pairs(
        &mut self,
        file: &str,
        batch: &Batch,
        output: &mut Output,
    ) -> io::Result<()> {
        for entry in batch.entries() {
            match entry {
                Ok(index) => match self
                    .consecutive
                    .board(batch.lines()[index], batch.boards()[index])
                {
                    Pairing::Nothing => {}
                    Pairing::Solves(puzzle) => {
                        let finding =
                            Finding { puzzle: Some(&puzzle), ..self.finding(file, batch, index) };
                        self.record(finding, output)?;
                    }
                    Pairing::Unpaired(line) => {
                        let cause = "after the error above, it can't be told which board this one goes with";
                        self.unreadable(Place { file, line: Some(line) }, cause, output)?;
                    }
                },
                Err(error) => {
                    self.consecutive.lose(error.lost_boards());
                    self.read_error(file, error, output)?;
                }
            }
        }
        Ok(())
    }
}

impl Consumer for Checker<'_> {
    fn batch(&mut self, file: &str, batch: &Batch, output: &mut Output) -> io::Result<()> {
        self.verdicts.resize(batch.boards().len(), false);
        self.validator.validate_batch(batch.boards(), &mut self.verdicts);
        match self.args.pairs {
            Some(Pairs::Line) => return self.pairs_by_line(file, batch, output),
            Some(Pairs::Consecutive) => return self.consecutive_pairs(file, batch, output),
            None => {}
        }

        // Most batches of a large file have nothing to show, and only need counting.
        let valid = self.verdicts.iter().filter(|&&valid| valid).count() as u64;
        let invalid = self.verdicts.len() as u64 - valid;
        if self.args.inputs.format == Format::Text
            && !batch.has_errors()
            && (invalid == 0 || !self.shows(self.invalid + 1))
        {
            self.valid += valid;
            self.invalid += invalid;
            return Ok(());
        }
        batch.entries().try_for_each(|entry| match entry {
            Ok(index) => self.record(self.finding(file, batch, index), output),
            Err(error) => self.read_error(file, error, output),
        })
    }

    fn end_of_file(&mut self, file: &str, output: &mut Output) -> io::Result<()> {
        let Some(line) = self.consecutive.finish() else { return Ok(()) };
        let cause = "this board is left over: --pairs=consecutive needs a solution after it";
        self.unreadable(Place { file, line: Some(line) }, cause, output)
    }

    fn unreadable(&mut self, place: Place, cause: &str, output: &mut Output) -> io::Result<()> {
        self.unreadable += 1;
        if self.shows(self.unreadable) {
            input::report(place, cause, self.args.inputs.format, output)?;
        }
        Ok(())
    }
}
