//! Puts a solution's file beside its driver in a temporary folder, compiles it and loads it.

use std::ffi::OsString;
use std::time::Duration;
use std::{fs, io};

use subprocess::Exec;
use tempfile::TempDir;

use super::Source;
use super::built::Built;
use super::languages::{Language, Words};
use super::toolchain::Toolchain;
use crate::run::programs::process::{End, Role, Run};
use crate::run::programs::program::Program;

/// Go compiles its standard library the first time.
const BUILD_TIME: Duration = Duration::from_secs(300);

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

/// Where a build failed, and that run.
type Failure = (Step, Run);

impl Source {
    /// The solution and its driver in a new folder, not yet compiled.
    pub(super) fn lay_out(&self, recipe: Recipe, timeout: Duration) -> io::Result<Built> {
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
            ("SOURCE_FOLDER", _) => vec![self.source_folder.clone().into()],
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

    pub(super) fn compile_and_load(
        &mut self,
        time_to_load: Duration,
    ) -> io::Result<Option<Failure>> {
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

    pub(super) fn load(&mut self, time: Duration) -> io::Result<Option<Failure>> {
        let run = self.run(self.program.exec(), &[], Role::Program, time)?;
        if run.end != End::Success {
            return Ok(Some((Step::Loading, run)));
        }
        self.note_warnings(&run);
        Ok(None)
    }
}
