//! Builds a solution's file beside its driver, in a temporary folder.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use subprocess::Exec;
use sudoku_board::Board;
use tempfile::TempDir;

use super::languages::{Language, Words};
use super::reports::{self, Place};
use super::{Source, regex};
use crate::run::programs::marks::printed_on_boards;
use crate::run::programs::memory::LIMIT_IN_MIB;
use crate::run::programs::output::excerpt;
use crate::run::programs::process::{self, End, Limits, Run};
use crate::run::programs::program::{Program, as_lines};

/// Go compiles its standard library the first time.
const BUILD_TIME: Duration = Duration::from_secs(300);
/// A watched driver ends by itself, but on a busy machine a stack takes seconds to print.
const WATCH_TIME: Duration = Duration::from_secs(20);
/// A watch that stops a loop between two lines tells nothing, and the next stops it elsewhere.
const MOST_WATCHES: usize = 8;

/// A program that is gone again afterwards.
pub struct Built {
    source: Source,
    folder: TempDir,
    pub program: Program,
    /// What the compiler says about the learner's own lines, ready to show.
    pub warnings: String,
}

impl Source {
    /// The toolchain and its version, such as `Python 3.11.7`.
    pub fn runtime(&self) -> io::Result<String> {
        let run = self.version_of(&self.tool()?)?;
        let said = run.stdout + &run.stderr;
        let tool = match said.split_whitespace().next().unwrap_or_default() {
            _ if said.contains("Free Software Foundation") => "GCC",
            _ if said.contains("clang") => "Clang",
            "javac" | "go" => self.language.name,
            first => first,
        };
        let version = regex(r"[ o](\d+(\.\d+)+)(\s|$)").captures(&said);
        Ok(version.map_or(tool.into(), |version| format!("{tool} {}", &version[1])))
    }

    /// The compiler or interpreter. If it goes by several names, the first that works.
    fn tool(&self) -> io::Result<PathBuf> {
        let Language { name, tools, .. } = *self.language;
        let works = |tool: &PathBuf| {
            tools.len() == 1 || self.version_of(tool).is_ok_and(|run| run.end == End::Success)
        };
        tools.iter().filter_map(|tool| which::which(tool).ok()).find(works).ok_or_else(|| {
            let tools = tools.join("` or `");
            missing(format!(
                "{name} needs `{tools}`, which was not found: install it, or add it to PATH"
            ))
        })
    }

    fn version_of(&self, tool: &Path) -> io::Result<Run> {
        self.run(Exec::cmd(tool).args(self.language.version), &[], BUILD_TIME)
    }

    pub(crate) fn build_to_judge(&self, timeout: Duration) -> io::Result<Built> {
        self.build(self.language.to_judge, timeout)
    }

    pub(super) fn build(&self, attempts: &[Words], timeout: Duration) -> io::Result<Built> {
        let (tool, folder) = (self.tool()?, self.write_files()?);
        let word = |word: &&str| match word.strip_prefix('@') {
            Some(file) => folder.path().join(file.trim_start_matches('/')).into(),
            None if *word == "TOOL" => tool.clone().into(),
            None => OsString::from(word),
        };
        let mut program =
            Program::new(word(&self.language.run[0]), self.language.run[1..].iter().map(word));
        (program.stop, program.timeout, program.is_driver) = (self.stop.clone(), timeout, true);
        let mut built = Built { source: self.clone(), folder, program, warnings: String::new() };

        // An attempt may fail for a flag that the compiler lacks, which is not the learner's fault.
        let mut failures = Vec::new();
        for flags in attempts {
            match built.attempt(&tool, flags)? {
                Some(failure) => failures.push(failure),
                None => return Ok(built),
            }
        }
        let is_the_learners =
            |(_, run): &(_, Run)| run.stderr.contains(&format!("{}:", self.language.file));
        let (what, run) = failures
            .swap_remove(failures.iter().position(is_the_learners).unwrap_or(failures.len() - 1));
        Err(built.complaint(what, &run))
    }

    fn write_files(&self) -> io::Result<TempDir> {
        let Language { file, adapt, driver, call: (as_on_leetcode, call), .. } = *self.language;
        let folder = tempfile::Builder::new().prefix("sudoku-").tempdir()?;
        fs::create_dir(folder.path().join("bits"))?;
        for (name, text) in driver {
            let text = text.replace(as_on_leetcode, &call(&self.function));
            fs::write(folder.path().join(name), text)?;
        }
        fs::write(folder.path().join(file), adapt(&self.text))?;
        Ok(folder)
    }

    fn run(&self, exec: Exec, boards: &[Board], time: Duration) -> io::Result<Run> {
        let caps_memory = time != BUILD_TIME;
        let limits =
            Limits { time, caps_memory, output: None, only_replies: false, stop: &self.stop };
        process::run(exec, as_lines(boards), &limits)
    }
}

impl Built {
    /// Compiles it, and starts it with no boards, so that none is blamed for a syntax error.
    /// Returns what failed, and that run.
    fn attempt(&mut self, tool: &Path, flags: Words) -> io::Result<Option<(&'static str, Run)>> {
        let (language, folder) = (self.source.language, self.folder.path());
        let compiler =
            Exec::cmd(tool).args(language.build).args(flags).cwd(folder).env("TMPDIR", folder);
        let steps = [
            ("does not compile", compiler, BUILD_TIME),
            ("fails before it is given a board", self.program.exec(), self.program.timeout),
        ];
        let mut said = String::new();
        for (what, step, limit) in steps.into_iter().skip(language.build.is_empty().into()) {
            let run = self.source.run(step, &[], limit)?;
            if run.end != End::Success {
                return Ok(Some((what, run)));
            }
            said += &run.stderr;
        }
        self.warnings = excerpt(&self.renamed(&reports::warnings(&said, language.file)));
        Ok(None)
    }

    fn complaint(&self, what: &str, run: &Run) -> io::Error {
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
        let message = format!("{} {what}:\n{report}{advice}", self.source.name);
        self.missing_library(said).unwrap_or(io::Error::other(message))
    }

    /// An error, if the report says that a library is missing.
    pub fn missing_library(&self, report: &str) -> Option<io::Error> {
        let library = reports::missing_library(report)?.escape_debug();
        Some(missing(format!(
            "{} needs `{library}`, which is missing. The judge runs this one file, with the libraries that are installed.",
            self.source.name
        )))
    }

    /// What it prints on these boards, ready to show. A crash's report is not part of that.
    pub fn printed_on(&self, boards: &[Board]) -> io::Result<String> {
        let run = self.source.run(
            self.program.exec(),
            boards,
            self.program.timeout.min(Duration::from_secs(2)),
        )?;
        let errors = if matches!(run.end, End::Failure(_)) { "" } else { &run.stderr };
        Ok([&*run.stdout, errors].map(|text| excerpt(&printed_on_boards(text))).concat())
    }

    /// The line that it is on after a second, with its place, if the language can tell.
    pub fn stuck_at(&self, boards: &[Board]) -> io::Result<Option<String>> {
        let Source { name, language, text, .. } = &self.source;
        for _ in 0..MOST_WATCHES {
            let run = self.source.run(self.program.exec().arg("watch"), boards, WATCH_TIME)?;
            match reports::innermost_place(&printed_on_boards(&run.stderr), language.file) {
                Place::Line(number) => {
                    let line = text.lines().nth(number - 1).map(str::trim);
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

fn missing(message: String) -> io::Error {
    io::Error::new(io::ErrorKind::NotFound, message)
}
