//! A solution that is built, and what its tools report, in words for the learner.

use std::io;
use std::time::Duration;

use subprocess::Exec;
use sudoku_board::Board;
use tempfile::TempDir;

use super::compile::{Recipe, Step};
use super::languages::Language;
use super::reports::{self, Place};
use super::toolchain::Lag;
use super::{Source, regex};
use crate::run::programs::marks::printed_on_boards;
use crate::run::programs::memory::LIMIT_IN_MIB;
use crate::run::programs::output::excerpt;
use crate::run::programs::process::{self, End, Limits, Role, Run};
use crate::run::programs::program::{Program, as_lines};
use crate::run::programs::toolchain_fault;

/// A watched driver ends by itself, but on a busy machine a stack takes seconds to print.
const WATCH_TIME: Duration = Duration::from_secs(20);
/// A watch that stops a loop between two lines tells nothing, and the next stops it elsewhere.
const MOST_WATCHES: usize = 8;

/// A program that is gone again afterwards.
pub struct Built {
    pub(super) source: Source,
    pub(super) recipe: Recipe,
    pub(super) folder: TempDir,
    pub program: Program,
    /// What the compiler says about the learner's own lines, ready to show.
    pub warnings: String,
}

impl Built {
    pub(super) fn run(
        &self,
        exec: Exec,
        boards: &[Board],
        role: Role,
        time: Duration,
    ) -> io::Result<Run> {
        let limits =
            Limits { role, time, output: None, only_replies: false, stop: &self.source.stop };
        process::run(exec, as_lines(boards), &limits).map_err(|error| match role {
            Role::Tool => toolchain_fault::cannot_run(&self.recipe.toolchain.tool, error),
            Role::Program | Role::Driver => self.program.cannot_run(error),
        })
    }

    pub(super) fn note_warnings(&mut self, run: &Run) {
        self.warnings +=
            &excerpt(&self.renamed(&reports::warnings(&run.stderr, self.source.language.file)));
    }

    pub(super) fn complaint(&self, step: Step, run: &Run) -> io::Error {
        let (Language { signature, file, .. }, said) = (self.source.language, &run.stderr);
        let advice = match run.end {
            End::OutOfTime => {
                "\nIt was stopped. Does code outside the function run for ever?".into()
            }
            End::OutOfMemory => {
                format!("\nIt was stopped at the limit of {LIMIT_IN_MIB} MiB of memory.")
            }
            _ if regex(r"(?m)^(\./)?[Dd]river\.\w+:.*(error|:\d+: [a-z])|judge_calls")
                .is_match(said)
                || !said.contains(file) =>
            {
                format!("\n\nThe function must be declared as LeetCode does:\n    {signature}")
            }
            _ => String::new(),
        };
        let report =
            if said.contains(file) { self.tidied(said) } else { excerpt(&self.renamed(said)) };
        let (what, lag) = match step {
            Step::Compiling => ("does not compile", self.recipe.toolchain.lag.as_ref()),
            Step::Loading => ("fails before it is given a board", None),
        };
        let message = format!("{} {what}:\n{report}{advice}", self.source.name);
        self.missing_library(said).unwrap_or(match lag {
            Some(Lag { note, is_large }) => {
                let kind = if *is_large { io::ErrorKind::NotFound } else { io::ErrorKind::Other };
                io::Error::new(kind, format!("{message}\n\n{note}"))
            }
            None => io::Error::other(message),
        })
    }

    /// A start that fails only at times looks like the toolchain's fault, unless its report names the solution.
    pub fn with_right_blame(&self, error: io::Error) -> io::Error {
        match toolchain_fault::run_behind(&error) {
            Some(run) if run.stderr.contains(self.source.language.file) => {
                self.complaint(Step::Loading, run)
            }
            _ => error,
        }
    }

    /// An error, if the report says that a library is missing.
    pub fn missing_library(&self, report: &str) -> Option<io::Error> {
        let library = reports::missing_library(report)?;
        let advice = reports::how_to_install(library)
            .unwrap_or("The judge runs this one file, with the libraries that are installed.");
        let message = format!(
            "{} needs `{}`, which is missing. {advice}",
            self.source.name,
            library.escape_debug()
        );
        Some(io::Error::new(io::ErrorKind::NotFound, message))
    }

    /// What it prints on these boards, ready to show. A crash's report is not part of that.
    pub fn printed_on(&self, boards: &[Board]) -> io::Result<String> {
        let run = self.run(
            self.program.exec(),
            boards,
            Role::Driver,
            self.program.timeout.min(Duration::from_secs(2)),
        )?;
        let errors = if matches!(run.end, End::Failure(_)) { "" } else { &run.stderr };
        Ok([&*run.stdout, errors].map(|text| excerpt(&printed_on_boards(text))).concat())
    }

    /// The line that it is on after a second, with its place, if the language can tell.
    pub fn stuck_at(&self, boards: &[Board]) -> io::Result<Option<String>> {
        let Source { name, language, text, .. } = &self.source;
        for _ in 0..MOST_WATCHES {
            let run =
                self.run(self.program.exec().arg("watch"), boards, Role::Driver, WATCH_TIME)?;
            match reports::innermost_place(&printed_on_boards(&run.stderr), language.file) {
                Place::Line(number) => {
                    let line = text.line(number);
                    return Ok(line.map(|line| excerpt(&format!("{name}:{number}: {line}"))));
                }
                Place::BetweenLines => {}
                Place::Unknown => break,
            }
        }
        Ok(None)
    }

    /// A tool's report as the learner should see it.
    pub fn tidied(&self, report: &str) -> String {
        excerpt(&self.renamed(&reports::without_noise(report, self.source.language.file)))
    }

    /// Puts the learner's file in place of its copy.
    fn renamed(&self, text: &str) -> String {
        let (folder, file) =
            (self.folder.path().join("").display().to_string(), self.source.language.file);
        let prefixes = [folder.replace('\\', "/"), folder, "learner.".into()];
        let text =
            prefixes.iter().fold(text.into(), |text: String, prefix| text.replace(prefix, ""));
        text.replace(&format!("./{file}"), file).replace(file, &self.source.name)
    }
}
