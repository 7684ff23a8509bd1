//! Tries one way after another to build a solution, and finds out whose fault a failure is.

use std::io;
use std::time::{Duration, Instant};

use super::Source;
use super::built::Built;
use super::compile::{Recipe, Step};
use super::languages::Words;
use crate::run::programs::process::LONGEST_START;
use crate::run::programs::toolchain_fault;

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
        let (mut fault, mut doubtful_complaint) = (None, None);
        loop {
            let mut complaint = None;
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
            match complaint {
                Some(complaint) if toolchain.lag.is_none() => return Err(complaint),
                // A newer tool may take it.
                complaint => doubtful_complaint = doubtful_complaint.or(complaint),
            }
            match self.toolchain_from(place + 1) {
                Ok(next) => (place, toolchain) = next,
                Err(none_left) => return Err(doubtful_complaint.or(fault).unwrap_or(none_left)),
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
        // The runtime may be slow, as it often is the first time, or may start only some of the time.
        Ok(match built.load(timeout + 2 * start.elapsed())? {
            None => Attempt::Works(Box::new(built)),
            Some((step, run)) => Attempt::Refused(built.complaint(step, &run)),
        })
    }
}
