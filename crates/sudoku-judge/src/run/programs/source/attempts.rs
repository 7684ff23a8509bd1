//! Tries one way after another to build a solution, and finds out whose fault a failure is.

use std::time::{Duration, Instant};

use super::Source;
use super::built::{Built, Recipe, Step};
use super::languages::Words;
use super::toolchain::{Toolchain, not_found};
use crate::run::programs::failure::{Failure, first_success};
use crate::run::programs::process::LONGEST_START;

impl Source {
    /// As [`with_build`](Self::with_build), with the flags to judge it by.
    pub(crate) fn with_build_to_judge<T>(
        &self,
        timeout: Duration,
        work: impl FnMut(Built) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        self.with_build(self.language.to_judge, timeout, work)
    }

    /// Hands `work` a build by the first toolchain that serves. After a failure, in the build or
    /// during the work, it goes on to the next: another version may take what this one refuses.
    pub(super) fn with_build<T>(
        &self,
        sets_of_flags: &[Words],
        timeout: Duration,
        mut work: impl FnMut(Built) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let mut refused_by = Vec::new();
        let attempts = self.toolchains().filter_map(|toolchain| {
            let toolchain = match toolchain {
                Ok(toolchain) => toolchain,
                Err(failure) => return Some(Err(failure)),
            };
            let version = toolchain.name(self.language);
            if refused_by.contains(&version) {
                return None;
            }
            let attempt = self.with_toolchain(&toolchain, sets_of_flags, timeout, &mut work);
            if matches!(attempt, Err(Failure::Solution(_) | Failure::Missing(_))) {
                refused_by.push(version);
            }
            Some(attempt)
        });
        first_success(attempts, |failure| matches!(failure, Failure::System(_)))
            .unwrap_or_else(|| Err(not_found(self.language.name, self.language.tools)))
    }

    /// The same with each set of flags. One that is refused is not the end: an older edition of
    /// Rust may still take the solution.
    fn with_toolchain<T>(
        &self,
        toolchain: &Toolchain,
        sets_of_flags: &[Words],
        timeout: Duration,
        mut work: impl FnMut(Built) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let attempts = sets_of_flags.iter().map(|flags| {
            let recipe = Recipe { toolchain: toolchain.clone(), flags: flags.to_vec() };
            work(self.build(recipe, timeout)?)
        });
        first_success(attempts, |failure| {
            matches!(failure, Failure::Missing(_) | Failure::System(_))
        })
        .expect("every language has a set of flags")
    }

    /// If it does not build or load, the stub shows whether anything does.
    fn build(&self, recipe: Recipe, timeout: Duration) -> Result<Built, Failure> {
        let mut built = self.write_files(recipe.clone(), timeout)?;
        let Some((step, run)) = built.compile_and_load(timeout)? else { return Ok(built) };

        let (mut stub, start) = (self.stub().write_files(recipe, timeout)?, Instant::now());
        if let Some((step, run)) = stub.compile_and_load(LONGEST_START)? {
            let tool = stub.recipe.toolchain.tool.display();
            let verb = if step == Step::Compiling { "compile" } else { "run" };
            let what = format!("{tool} can't {verb} even a function that only returns true");
            return Err(Failure::of_the_toolchain(&what, &run));
        }
        if step == Step::Compiling {
            return Err(built.complaint(step, &run));
        }
        // The runtime may be slow, as it often is the first time, or may start only some of the time.
        match built.load(timeout + 2 * start.elapsed())? {
            None => Ok(built),
            Some((step, run)) => Err(built.complaint(step, &run)),
        }
    }
}
