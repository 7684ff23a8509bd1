//! A program as a solution: a board a line in, an answer a line out.

use std::env;
use std::ffi::{OsStr, OsString};
use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use subprocess::Exec;
use sudoku_board::Board;

use super::failure::Failure;
use super::output;
use super::process::{self, End, Limits, Role};
use crate::run::{Reply, Solution};

/// A program that reads one board a line until its input ends (81 characters, with
/// dots for blanks), and prints `true` or `false` for each, in any case, or `1` or `0`.
///
/// It is started many times, and may buffer its output. It may use 768 MiB of memory.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Program {
    /// The program's name or path.
    pub name: OsString,
    /// Its arguments.
    pub arguments: Vec<OsString>,
    /// How long it may take to start, answer two boards and end. The default is five seconds.
    pub timeout: Duration,
    /// Set this, say on Ctrl-C, to stop the program and the judging. The program is
    /// in a process group of its own, so the terminal's signal does not reach it.
    pub stop: Arc<AtomicBool>,
    /// It is one of our drivers, and whatever it prints besides its replies is ignored.
    pub(crate) is_driver: bool,
}

impl Program {
    /// A program with these arguments.
    pub fn new(
        name: impl Into<OsString>,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Self {
        let arguments = arguments.into_iter().map(Into::into).collect();
        Self {
            name: name.into(),
            arguments,
            timeout: Duration::from_secs(5),
            stop: Arc::default(),
            is_driver: false,
        }
    }

    pub(super) fn exec(&self) -> Exec {
        let exec = Exec::cmd(&self.name).args(&self.arguments);
        if !self.is_driver {
            return exec;
        }
        let variables = env::vars_os().map(|(name, _)| name).filter(|name| changes_a_runtime(name));
        // Without a seed, Python's sets have another order in each run.
        variables.fold(exec, Exec::env_remove).env("PYTHONHASHSEED", "36")
    }

    /// The learner has no say in how a driver is started.
    pub(super) fn cannot_run(&self, error: io::Error) -> Failure {
        if self.is_driver { Failure::cannot_run(&self.name, error) } else { error.into() }
    }
}

/// Such a variable can hide a module, skip assertions or load other code first.
fn changes_a_runtime(variable: &OsStr) -> bool {
    let name = variable.to_string_lossy().to_uppercase();
    // Some installations of Python can't start without their home.
    name.starts_with("PYTHON") && name != "PYTHONHOME" || name == "NODE_OPTIONS"
}

const BOARDS_WITHIN_THE_TIMEOUT: usize = 2;

/// A program, and what its runs so far have shown.
pub struct Running<'a> {
    program: &'a Program,
    /// Why it can't be run. The judge's findings are void once this is set.
    pub error: Option<Failure>,
    start_up: Duration,
    per_board: Duration,
    has_hung: bool,
}

impl<'a> Running<'a> {
    pub fn new(program: &'a Program) -> Self {
        Self {
            program,
            error: None,
            start_up: Duration::ZERO,
            per_board: Duration::ZERO,
            has_hung: false,
        }
    }

    /// Tracing a hang takes several runs, so those get just enough time for a program
    /// of this speed. It takes the whole timeout to first prove a hang.
    fn time_limit(&self, boards: usize) -> Duration {
        if boards <= BOARDS_WITHIN_THE_TIMEOUT && !self.has_hung {
            return self.program.timeout;
        }
        let fixed = (self.program.timeout / 10 + self.start_up * 4).min(self.program.timeout);
        fixed + self.per_board * 4 * boards as u32
    }

    /// As [`output::replies`]. A program that buffers may have had more verdicts before it failed.
    fn run(&mut self, boards: &[Board]) -> Result<(Vec<Reply>, Option<Reply>), Failure> {
        let limits = Limits {
            role: if self.program.is_driver { Role::Driver } else { Role::Program },
            time: self.time_limit(boards.len()),
            output: Some(4096 + 32 * boards.len()),
            only_replies: self.program.is_driver,
            stop: &self.program.stop,
        };
        let (input, start) = (as_lines(boards), Instant::now());
        let run = process::run(self.program.exec(), input, &limits)
            .map_err(|error| self.program.cannot_run(error))?;
        if !run.has_started && run.end != End::Success {
            return Err(Failure::of_the_toolchain(
                "the program starts only some of the time",
                &run,
            ));
        }
        let elapsed = start.elapsed();
        let replies = output::replies(&run, boards.len(), limits.time, self.program.is_driver);
        match (&replies.1, boards.len()) {
            (Some(_), _) => {}
            (None, 1) => self.start_up = elapsed,
            (None, length) => {
                self.per_board = elapsed.saturating_sub(self.start_up) / length as u32
            }
        }
        Ok(replies)
    }
}

pub fn as_lines(boards: &[Board]) -> String {
    boards.iter().map(|board| format!("{board}\n")).collect()
}

impl Solution for Running<'_> {
    fn answers(&mut self, boards: &[Board]) -> Vec<Reply> {
        if boards.is_empty() {
            return Vec::new();
        }
        let (mut verdicts, failure) = match self.error.take().map_or_else(|| self.run(boards), Err)
        {
            Ok((verdicts, None)) => return verdicts,
            Ok((verdicts, Some(failure))) => (verdicts, failure),
            Err(error) => {
                self.error = Some(error);
                return vec![Reply::BrokeTheRules(String::new())];
            }
        };
        let timed_out = matches!(failure, Reply::Hang(_));
        if boards.len() == 1 {
            self.has_hung |= timed_out;
            return vec![failure];
        }
        // Buffered answers are lost in a crash, so the count does not say which
        // board it was. Running ever smaller pieces does.
        let mut answers = Vec::new();
        for piece in boards.chunks(boards.len().div_ceil(10)) {
            answers.extend(self.answers(piece));
            if !matches!(answers.last(), Some(Reply::Verdict(_))) {
                return answers;
            }
        }
        // Every piece works. Either the program is just slow, or it fails on several boards in a row.
        if timed_out && boards.len() > BOARDS_WITHIN_THE_TIMEOUT {
            return answers;
        }
        self.has_hung |= timed_out;
        verdicts.truncate(boards.len() - 1);
        if verdicts.is_empty() {
            // The first board works by itself, whatever became of its buffered answer.
            verdicts.push(answers.swap_remove(0));
        }
        verdicts.push(failure);
        verdicts
    }
}
