//! Builds a solution's file beside its driver, in a temporary folder, and finds out whose fault a failure is.

use std::ffi::OsString;
use std::time::{Duration, Instant};
use std::{fs, io};

use subprocess::Exec;
use tempfile::TempDir;

use super::Source;
use super::built::Built;
use super::languages::{Language, Words};
use super::toolchain::Toolchain;
use crate::run::programs::process::{End, LONGEST_START, Role, Run};
use crate::run::programs::program::Program;
use crate::run::programs::toolchain_fault;

/// Go compiles its standard library the first time.
const BUILD_TIME: Duration = Duration::from_secs(300);

/// One way to build: a toolchain and its flags.
#[derive(Clone)]
pub struct Recipe {
    pub toolchain: Toolchain,
    flags: Vec<&'static str>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Compiling,
    /// Starting it with no boards, so that none is blamed for a syntax error.
    Loading,
}

/// Where a build failed, and that run.
type Failure = (Step, Run);

/// How one recipe did, if the toolchain was not at fault.
enum Attempt {
    Works(Box<Built>),
    /// The stub works, so this is a complaint about the solution.
    Refused(io::Error),
}

impl Source {
    /// As [`with_build`](Self::with_build), with the flags to judge it by.
    pub(crate) fn with_build_to_judge<T>(
        &self,
        timeout: Duration,
        work: impl Fn(Built) -> io::Result<T>,
    ) -> io::Result<T> {
        self.with_build(self.language.to_judge, timeout, work)
    }

    /// Hands `work` a build with the first of these `sets_of_flags` that serves. If the toolchain
    /// is at fault, in the build or during the work, it goes on to the next set, and then to the next tool.
    pub(super) fn with_build<T>(
        &self,
        sets_of_flags: &[Words],
        timeout: Duration,
        work: impl Fn(Built) -> io::Result<T>,
    ) -> io::Result<T> {
        let (mut place, mut toolchain) = self.toolchain_from(0)?;
        let (mut fault, mut complaint) = (None, None);
        loop {
            for flags in sets_of_flags {
                let recipe = Recipe { toolchain: toolchain.clone(), flags: flags.to_vec() };
                let error = match self.attempt(recipe, timeout, complaint.is_some()) {
                    Ok(Attempt::Works(built)) => match work(*built) {
                        Ok(done) => return Ok(done),
                        Err(error) => error,
                    },
                    // The next set may still take it, as one for an older edition of Rust may.
                    Ok(Attempt::Refused(error)) => {
                        complaint = complaint.or(Some(error));
                        continue;
                    }
                    Err(error) => error,
                };
                if !toolchain_fault::is_one(&error) {
                    return Err(error);
                }
                fault = Some(error);
            }
            if let Some(complaint) = complaint {
                return Err(complaint);
            }
            match self.toolchain_from(place + 1) {
                Ok(next) => (place, toolchain) = next,
                Err(none_left) => return Err(fault.unwrap_or(none_left)),
            }
        }
    }

    /// If the solution `was_refused` already, another failure needs no stub to explain it.
    fn attempt(&self, recipe: Recipe, timeout: Duration, was_refused: bool) -> io::Result<Attempt> {
        let mut built = self.lay_out(recipe.clone(), timeout)?;
        let Some((step, run)) = built.compile_and_load(timeout)? else {
            return Ok(Attempt::Works(Box::new(built)));
        };
        if was_refused {
            return Ok(Attempt::Refused(built.complaint(step, &run)));
        }

        let (mut stub, start) = (self.stub().lay_out(recipe, timeout)?, Instant::now());
        if let Some((step, run)) = stub.compile_and_load(LONGEST_START)? {
            let tool = stub.recipe.toolchain.tool.display();
            let verb = if step == Step::Compiling { "compile" } else { "run" };
            let what = format!("{tool} can't {verb} even a function that only returns true");
            return Err(toolchain_fault::error(&what, &run));
        }
        if step == Step::Compiling {
            return Ok(Attempt::Refused(built.complaint(step, &run)));
        }
        // The runtime may start slowly, or only some of the time. The stub has shown how long it can take.
        let time_to_start = start.elapsed();
        let is_a_plain_hang = run.end == End::OutOfTime && time_to_start < timeout / 4;
        let again = if is_a_plain_hang {
            Some((step, run))
        } else {
            built.load(timeout + 2 * time_to_start)?
        };
        Ok(match again {
            None => Attempt::Works(Box::new(built)),
            Some((step, run)) => Attempt::Refused(built.complaint(step, &run)),
        })
    }

    /// The solution and its driver in a new folder, not yet compiled.
    fn lay_out(&self, recipe: Recipe, timeout: Duration) -> io::Result<Built> {
        let Language { file, adapt, driver, call: (as_on_leetcode, call), .. } = *self.language;
        let folder = tempfile::Builder::new().prefix("sudoku-").tempdir()?;
        fs::create_dir(folder.path().join("bits"))?;
        for (name, text) in driver {
            let text = text.replace(as_on_leetcode, &call(&self.function));
            fs::write(folder.path().join(name), text)?;
        }
        fs::write(folder.path().join(file), self.text.edited(adapt).to_bytes())?;

        let command = self.spelt_out(self.language.run, &folder, &recipe);
        let mut program = Program::new(&command[0], &command[1..]);
        (program.stop, program.timeout, program.is_driver) = (self.stop.clone(), timeout, true);
        Ok(Built { source: self.clone(), recipe, folder, program, warnings: String::new() })
    }

    fn spelt_out(&self, words: Words, folder: &TempDir, recipe: &Recipe) -> Vec<OsString> {
        let spell = |word: &&str| match (*word, word.strip_prefix('@')) {
            (_, Some(file)) => vec![folder.path().join(file.trim_start_matches('/')).into()],
            ("HOME", _) => vec![self.home.clone().into()],
            ("RUNTIME", _) => recipe.toolchain.runtime.clone(),
            _ => vec![word.into()],
        };
        words.iter().flat_map(spell).collect()
    }
}

impl Built {
    /// The same build, in which a variable that is never initialised holds zeros, if the compiler can do that.
    pub fn zeroed(&self) -> io::Result<Option<Self>> {
        self.rebuilt(self.source.language.to_zero)
    }

    /// The same build, in which such a variable holds the same rubbish on every run.
    pub fn poisoned(&self) -> io::Result<Option<Self>> {
        self.rebuilt(self.source.language.to_poison)
    }

    fn rebuilt(&self, more_flags: &[Words]) -> io::Result<Option<Self>> {
        for flags in more_flags {
            let mut recipe = self.recipe.clone();
            recipe.flags.extend(*flags);
            let mut built = self.source.lay_out(recipe, self.program.timeout)?;
            if built.compile_and_load(self.program.timeout)?.is_none() {
                return Ok(Some(built));
            }
        }
        Ok(None)
    }

    fn compile_and_load(&mut self, time_to_load: Duration) -> io::Result<Option<Failure>> {
        let (Recipe { toolchain, flags }, folder) = (&self.recipe, self.folder.path());
        let words = self.source.spelt_out(self.source.language.build, &self.folder, &self.recipe);
        if !words.is_empty() {
            let compiler =
                Exec::cmd(&toolchain.tool).args(words).args(&toolchain.build_flags).args(flags);
            let run =
                self.run(compiler.cwd(folder).env("TMPDIR", folder), &[], Role::Tool, BUILD_TIME)?;
            if run.end != End::Success {
                return Ok(Some((Step::Compiling, run)));
            }
            self.note_warnings(&run);
        }
        self.load(time_to_load)
    }

    fn load(&mut self, time: Duration) -> io::Result<Option<Failure>> {
        let run = self.run(self.program.exec(), &[], Role::Program, time)?;
        if run.end != End::Success {
            return Ok(Some((Step::Loading, run)));
        }
        self.note_warnings(&run);
        Ok(None)
    }
}
