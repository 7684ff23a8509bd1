//! A solution that is built, and what its tools report, in words for the learner.

use std::time::Duration;

use subprocess::Exec;
use sudoku_board::Board;
use tempfile::TempDir;

use super::languages::{Id, Language};
use super::reports::{self, Place};
use super::toolchain::Toolchain;
use super::{Source, regex};
use crate::run::Reply;
use crate::run::programs::failure::Failure;
use crate::run::programs::marks::{self, printed_on_boards};
use crate::run::programs::memory::LIMIT_IN_MIB;
use crate::run::programs::output::excerpt;
use crate::run::programs::process::{self, End, Limits, Role, Run};
use crate::run::programs::program::{Program, as_lines};

/// To *watch* is to have the driver print its stack after a second, and end. But on a busy machine a stack takes seconds to print.
const WATCH_TIME: Duration = Duration::from_secs(20);
/// A trace ends by itself after a second, unless it is stuck outside the learner's lines.
const TRACE_TIME: Duration = Duration::from_secs(3);
/// A watch may stop at an instruction that belongs to no line. Then it is tried again.
const MOST_WATCHES: usize = 8;

/// One way to build: a toolchain and its flags.
#[derive(Clone)]
pub struct Recipe {
    pub toolchain: Toolchain,
    pub flags: Vec<&'static str>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Compiling,
    /// Starting it with no boards, so that none is blamed for a syntax error.
    Loading,
}

/// A program in a temporary folder, which is deleted when this is dropped.
pub struct Built {
    pub(super) source: Source,
    pub(super) recipe: Recipe,
    pub(super) folder: TempDir,
    pub program: Program,
    /// What the compiler says about the learner's own lines, ready to show.
    pub warnings: String,
    /// Whether its driver has taken it for Python 2.
    pub as_python_2: bool,
}

impl Built {
    pub(super) fn run(
        &self,
        exec: Exec,
        boards: &[Board],
        role: Role,
        time: Duration,
    ) -> Result<Run, Failure> {
        let limits =
            Limits { role, time, output: None, only_replies: false, stop: &self.source.stop };
        process::run(exec, as_lines(boards), &limits).map_err(|error| match role {
            Role::Tool => Failure::cannot_run(&self.recipe.toolchain.tool, error),
            Role::Program | Role::Driver => self.program.cannot_run(error),
        })
    }

    pub(super) fn note_warnings(&mut self, run: &Run) {
        self.warnings +=
            &excerpt(&self.renamed(&reports::warnings(&run.stderr, self.source.language.file)));
    }

    pub(super) fn complaint(&self, step: Step, run: &Run) -> Failure {
        if let Some(refusal) = self.refusal(&run.stderr) {
            return refusal;
        }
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
        let what = match step {
            Step::Compiling => "does not compile",
            Step::Loading => "fails before it is given a board",
        };
        let (name, version) = (&self.source.name, self.version_note());
        let complaint =
            || Failure::Solution(format!("{name} {what}:\n{report}{advice}\n\n{version}"));
        self.missing_library(said).unwrap_or_else(complaint)
    }

    /// Only the learner can tell whether the file needs a newer toolchain, so it is always named.
    pub fn version_note(&self) -> String {
        format!("This was tried with {}.", self.recipe.toolchain.name(self.source.language))
    }

    /// A start that fails only at times looks like the toolchain's fault, unless its report names the solution.
    pub fn blame_solution_if_named(&self, failure: Failure) -> Failure {
        match &failure {
            Failure::Toolchain(_, Some(run)) if run.stderr.contains(self.source.language.file) => {
                self.complaint(Step::Loading, run)
            }
            _ => failure,
        }
    }

    /// The driver's own word that it can't judge the file, if the report has one.
    pub fn refusal(&self, report: &str) -> Option<Failure> {
        let why = self.renamed(marks::refusal(report)?);
        let why = why.trim_end().replace(|letter: char| letter.is_control() && letter != '\n', "");
        Some(Failure::Missing(format!("{} {why}", self.source.name)))
    }

    /// A failure, if the report says that a library is missing.
    pub fn missing_library(&self, report: &str) -> Option<Failure> {
        let library = reports::missing_library(report)?;
        let advice = reports::how_to_install(library)
            .unwrap_or("The judge runs this one file, with the libraries that are installed.");
        let (name, library) = (&self.source.name, library.escape_debug());
        let version = self.version_note();
        Some(Failure::Missing(format!(
            "{name} needs `{library}`, which is missing. {advice}\n\n{version}"
        )))
    }

    /// What it prints on these boards, ready to show. A crash's report is not part of that.
    pub fn printed_on(&self, boards: &[Board]) -> Result<String, Failure> {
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
    pub fn stuck_at(&self, boards: &[Board]) -> Result<Option<String>, Failure> {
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

    /// Where the function ended on the last of these boards and what it held, if the language can tell.
    /// A run that does not end as the one that `got` this reply tells nothing.
    pub fn held_on(&self, boards: &[Board], got: &Reply) -> Result<Option<String>, Failure> {
        if self.source.language.id != Id::Python {
            return Ok(None);
        }
        let stop = &self.source.stop;
        let limits =
            Limits { role: Role::Driver, time: TRACE_TIME, output: None, only_replies: true, stop };
        let outcome = match got {
            Reply::Verdict(true) => "true",
            Reply::Verdict(false) => "false",
            Reply::Crash(_) => "crash",
            _ => "other",
        };
        let trace = self.program.exec().args(["trace", outcome]);
        let run = process::run(trace, as_lines(boards), &limits)?;
        Ok(Some(run.stdout.trim_end().replace('\r', "")).filter(|held| !held.is_empty()))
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
