//! Puts a solution's file beside its driver in a temporary folder, compiles it and loads it.

use std::ffi::OsString;
use std::time::Duration;
use std::{fs, io};

use subprocess::Exec;
use tempfile::TempDir;

use super::built::{Built, Recipe, Step};
use super::languages::{Language, Words};
use super::{Dialect, Source};
use crate::run::programs::failure::Failure;
use crate::run::programs::marks;
use crate::run::programs::process::{End, Role, Run};
use crate::run::programs::program::Program;

/// Go compiles its standard library the first time.
const BUILD_TIME: Duration = Duration::from_secs(300);

/// The step at which a build failed, and the run of the tool that failed.
type FailedStep = (Step, Run);

impl Source {
    /// The solution and its driver in a new folder, not yet compiled.
    pub(super) fn write_files(&self, recipe: Recipe, timeout: Duration) -> io::Result<Built> {
        let Language { file, adapt, driver, .. } = *self.language;
        let call = self.call().expect("its function was found when it was read");
        let folder = private_folder()?;
        for (name, text) in driver {
            let text = call.as_ref().map_or(text.to_string(), |(old, new)| text.replace(old, new));
            let path = folder.path().join(name);
            fs::create_dir_all(path.with_file_name(""))?;
            fs::write(path, text)?;
        }
        fs::write(folder.path().join(file), self.text.edited(adapt).to_bytes())?;

        let command = self.expand_placeholders(self.language.run, &folder, &recipe);
        let mut program = Program::new(&command[0], &command[1..]);
        (program.stop, program.timeout, program.is_driver) = (self.stop.clone(), timeout, true);
        Ok(Built {
            source: self.clone(),
            recipe,
            folder,
            program,
            warnings: String::new(),
            as_python_2: false,
        })
    }

    fn expand_placeholders(
        &self,
        words: Words,
        folder: &TempDir,
        recipe: &Recipe,
    ) -> Vec<OsString> {
        let dialect = match self.dialect {
            Dialect::Guess => "guess",
            Dialect::Python3 => "python3",
            Dialect::Floor => "floor",
        };
        let expand = |word: &&str| match (*word, word.strip_prefix('@')) {
            (_, Some(file)) => vec![folder.path().join(file.trim_start_matches('/')).into()],
            ("SOURCE_FOLDER", _) => vec![self.path.with_file_name("").into()],
            ("SOURCE", _) => vec![self.path.clone().into()],
            ("DIALECT", _) => vec![dialect.into()],
            ("FUNCTION", _) => vec![self.wanted.clone().unwrap_or_default().into()],
            ("RUNTIME", _) => recipe.toolchain.runtime.clone(),
            _ => vec![word.into()],
        };
        words.iter().flat_map(expand).collect()
    }
}

/// It holds the user's code, which is not for the machine's other users.
fn private_folder() -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix("sudoku-").tempdir()
}

impl Built {
    /// The same build, in which a variable that is never initialised holds zeros, if the compiler can do that.
    pub fn zeroed(&self) -> Result<Option<Self>, Failure> {
        self.rebuilt(self.source.language.to_zero)
    }

    /// The same build, in which such a variable holds the same rubbish on every run.
    pub fn poisoned(&self) -> Result<Option<Self>, Failure> {
        self.rebuilt(self.source.language.to_poison)
    }

    fn rebuilt(&self, more_flags: &[Words]) -> Result<Option<Self>, Failure> {
        for flags in more_flags {
            let mut recipe = self.recipe.clone();
            recipe.flags.extend(*flags);
            let mut built = self.source.write_files(recipe, self.program.timeout)?;
            if built.compile_and_load(self.program.timeout)?.is_none() {
                return Ok(Some(built));
            }
        }
        Ok(None)
    }

    pub(super) fn compile_and_load(
        &mut self,
        time_to_load: Duration,
    ) -> Result<Option<FailedStep>, Failure> {
        let (Recipe { toolchain, flags }, folder) = (&self.recipe, self.folder.path());
        let words =
            self.source.expand_placeholders(self.source.language.build, &self.folder, &self.recipe);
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

    pub(super) fn load(&mut self, time: Duration) -> Result<Option<FailedStep>, Failure> {
        let run = self.run(self.program.exec(), &[], Role::Program, time)?;
        self.as_python_2 = marks::says_python_2(&run.stderr);
        if run.end != End::Success {
            return Ok(Some((Step::Loading, run)));
        }
        self.note_warnings(&run);
        Ok(None)
    }
}
