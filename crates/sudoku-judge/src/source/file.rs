//! Builds a solution's file in a temporary folder, and judges it.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{fs, io};

use tempfile::TempDir;

use super::languages::{LANGUAGES, Language, Words};
use super::printed::excerpt;
use crate::process::{self, Run};
use crate::replies::without_replies;
use crate::{Answer, Finding, Outcome, Program, Suite};

/// Go compiles its standard library the first time.
const BUILD_TIME: Duration = Duration::from_secs(300);
const OUTPUT_KEPT: usize = 1 << 20;

/// A solution as it stands in LeetCode's editor, with no input, output or imports.
///
/// Its errors are messages for the learner. They are `Interrupted` once `stop` is set.
pub struct Source {
    /// As it was typed, for messages.
    name: String,
    language: &'static Language,
    text: String,
    stop: Arc<AtomicBool>,
}

/// A program that is gone again afterwards.
pub(super) struct Built {
    folder: TempDir,
    pub program: Program,
}

impl Source {
    /// Whether the file's extension is that of a language with a driver.
    pub fn is_known(path: &Path) -> bool {
        language_of(path).is_some()
    }

    /// Reads the file. Set `stop`, say on Ctrl-C, to end whatever is then run from it.
    pub fn read(path: &Path, stop: Arc<AtomicBool>) -> io::Result<Self> {
        let name = path.to_string_lossy().replace(char::is_control, "?");
        let bytes = fs::read(path).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => io::Error::other(format!(
                "there is no file {name}: save your solution under that name"
            )),
            _ => io::Error::other(format!("cannot read {name}: {error}")),
        })?;
        let language = language_of(path).ok_or_else(|| {
            let known: Vec<String> = LANGUAGES.iter().map(|l| format!("{} (.{})", l.name, l.extensions[0])).collect();
            io::Error::other(format!(
                "{name} is in none of these languages: {}.\n\
                 For another, write a program that answers for a board on each line, and run `sudoku judge -- PROGRAM`.",
                known.join(", ")
            ))
        })?;
        if bytes.contains(&0) {
            return Err(io::Error::other(format!("{name} is not UTF-8 text: save it as that")));
        }
        let text =
            String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').replace("\r\n", "\n");
        if !text.contains(language.function) {
            let Language { function, signature, .. } = language;
            return Err(io::Error::other(format!(
                "{name} has no {function}. Declare it as LeetCode does:\n    {signature}"
            )));
        }
        Ok(Self { name, language, text, stop })
    }

    /// The language's name, such as `Python`.
    pub fn language(&self) -> &'static str {
        self.language.name
    }

    /// The toolchain and its version, such as `Python 3.11.7`.
    pub fn runtime(&self) -> io::Result<String> {
        let run = self.run(command(self.language.version, Path::new("")), "", BUILD_TIME)?;
        let said = String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).into_owned();
        let words = || said.split_whitespace().map(|word| word.trim_start_matches("go"));
        let is_version = |word: &&str| {
            word.contains('.') && word.split('.').all(|part| part.parse::<u32>().is_ok())
        };
        let tool = match said.split_whitespace().next().unwrap_or_default() {
            _ if said.contains("Free Software Foundation") => "GCC",
            _ if said.contains("clang") => "Clang",
            "javac" | "go" => self.language.name,
            first => first,
        };
        Ok(format!("{tool} {}", words().find(is_version).unwrap_or_default()).trim_end().into())
    }

    /// Builds it and judges it. `timeout` is as in [`Program`].
    pub fn judge(&self, suite: Suite, timeout: Duration) -> io::Result<Outcome> {
        let built = self.build(self.language.to_judge, timeout)?;
        let mut outcome = suite.judge_program(&built.program)?;
        if let Err(finding) = &mut outcome {
            self.add_what_it_prints(&built, finding)?;
        }
        Ok(outcome)
    }

    pub(super) fn build_to_race(&self, timeout: Duration) -> io::Result<Built> {
        self.build(self.language.to_race, timeout)
    }

    fn build(&self, attempts: &[Words], timeout: Duration) -> io::Result<Built> {
        let Language { file, adapt, driver, build, run, .. } = *self.language;
        let folder = tempfile::Builder::new().prefix("sudoku-").tempdir()?;
        fs::write(folder.path().join(file), adapt(&self.text))?;
        fs::write(folder.path().join(driver.0), driver.1)?;
        let words = expand(run, folder.path());
        let mut program = Program::new(&words[0], &words[1..]);
        (program.stop, program.timeout, program.marks_replies) = (self.stop.clone(), timeout, true);
        let built = Built { folder, program };

        let mut complaint = String::new();
        for flags in attempts {
            let mut steps = Vec::new();
            if !build.is_empty() {
                let mut compiler = command(build, built.folder.path());
                compiler
                    .args(*flags)
                    .current_dir(built.folder.path())
                    .env("TMPDIR", built.folder.path());
                steps.push(("does not compile", compiler, BUILD_TIME));
            }
            // With no boards, so that none is blamed for a syntax error.
            steps.push(("fails before it is given a board", built.program.command(), timeout));
            complaint.clear();
            for (what, step, limit) in steps {
                let run = self.run(step, "", limit)?;
                if run.status.is_none_or(|status| !status.success()) {
                    complaint = self.complaint(what, &built, &run);
                    break;
                }
            }
            if complaint.is_empty() {
                return Ok(built);
            }
        }
        Err(io::Error::other(complaint))
    }

    fn complaint(&self, what: &str, built: &Built, run: &Run) -> String {
        let Language { driver, signature, file, .. } = *self.language;
        let said = String::from_utf8_lossy(&run.stderr);
        let blames_the_driver = said
            .lines()
            .any(|line| line.trim_start_matches("./").starts_with(&format!("{}:", driver.0)));
        let mut message =
            format!("{} {what}:\n{}", self.name, self.in_learners_words(built, &said));
        if run.status.is_none() {
            message += "\nIt was still running, and was stopped. Does code outside the function run for ever?";
        } else if blames_the_driver || said.contains("judge_calls") || !said.contains(file) {
            message +=
                &format!("\n\nThe function must be declared as LeetCode does:\n    {signature}");
        }
        message
    }

    /// Runs the failing board by itself, so that only its prints are shown.
    fn add_what_it_prints(&self, built: &Built, finding: &mut Finding) -> io::Result<()> {
        let boards: String = finding
            .previous
            .iter()
            .chain([&finding.board])
            .map(|board| format!("{board}\n"))
            .collect();
        let limit = built.program.timeout.min(Duration::from_secs(2));
        let run = self.run(built.program.command(), &boards, limit)?;
        let [mut printed, errors] = [without_replies(&run.stdout), run.stderr]
            .map(|bytes| self.in_learners_words(built, &String::from_utf8_lossy(&bytes)));

        if let Answer::Crashed(how) | Answer::Misbehaved(how) = &mut finding.got {
            *how = self.renamed(built, how);
        }
        match (&mut finding.got, run.status) {
            (Answer::Crashed(how), Some(status)) if !status.success() => {
                *how = format!("a crash ({status}):\n{errors}")
            }
            _ => printed += &errors,
        }
        if !printed.is_empty() {
            let boards = if finding.previous.is_some() { "these two boards" } else { "this board" };
            let earlier = finding.note.take().map(|note| note + "\n\n").unwrap_or_default();
            finding.note = Some(format!("{earlier}On {boards} it printed:\n{printed}"));
        }
        Ok(())
    }

    fn in_learners_words(&self, built: &Built, text: &str) -> String {
        excerpt(&self.renamed(built, text))
    }

    /// Puts the learner's file in place of its copy.
    fn renamed(&self, built: &Built, text: &str) -> String {
        let folder = built.folder.path().join("");
        let file = self.language.file;
        let text = text.replace(&*folder.to_string_lossy(), "").replace(&format!("./{file}"), file);
        text.replace("learner.Solution", "Solution").replace(file, &self.name)
    }

    fn run(&self, command: Command, input: &str, limit: Duration) -> io::Result<Run> {
        let tool = command.get_program().to_string_lossy().into_owned();
        process::run(command, input.into(), limit, OUTPUT_KEPT, false, &self.stop).map_err(
            |error| match error.kind() {
                io::ErrorKind::NotFound => io::Error::other(format!(
                    "{} needs `{tool}`, which was not found: install it, or add it to PATH",
                    self.language.name
                )),
                _ => error,
            },
        )
    }
}

fn language_of(path: &Path) -> Option<&'static Language> {
    let extension = path.extension()?.to_str()?.to_lowercase();
    LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension))
}

fn expand(words: Words, folder: &Path) -> Vec<OsString> {
    let expand = |word: &&str| match word.strip_prefix('@') {
        Some(file) => folder.join(file.trim_start_matches('/')).into(),
        None => word.into(),
    };
    words.iter().map(expand).collect()
}

fn command(words: Words, folder: &Path) -> Command {
    let words = expand(words, folder);
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    command
}
