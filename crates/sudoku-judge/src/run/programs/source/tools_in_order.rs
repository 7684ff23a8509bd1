//! The toolchains that a solution can be built with, in the order in which they are tried.

use std::io;
use std::path::PathBuf;

use super::languages::Id;
use super::toolchain::{Toolchain, installed, not_found, version_of};
use super::{Source, java};
use crate::run::programs::failure::{Failure, first_success};

impl Source {
    /// The toolchain that is tried first, and its version, such as `Python 3.11.7`.
    pub fn runtime(&self) -> io::Result<String> {
        let first =
            first_success(self.toolchains(), |failure| matches!(failure, Failure::System(_)));
        let none = || Err(not_found(self.language.name, self.language.tools));
        Ok(first.unwrap_or_else(none)?.name(self.language))
    }

    /// Each that is installed, or why it does not work.
    pub(super) fn toolchains(&self) -> impl Iterator<Item = Result<Toolchain, Failure>> {
        installed(self.language.tools).into_iter().map(|tool| self.toolchain(tool))
    }

    fn toolchain(&self, tool: PathBuf) -> Result<Toolchain, Failure> {
        let version = version_of(&tool, self.language.version, &self.stop)?;
        let runtime = vec![tool.clone().into()];
        // Otherwise clang gives the jump of a loop to no line, and a hang is mostly stopped just there.
        let for_clang = ["-mllvm", "-use-unknown-locations=Disable"].map(String::from);
        let build_flags = if version.contains("clang") { for_clang.into() } else { Vec::new() };
        let plain = Toolchain { tool, version, build_flags, runtime };
        if self.language.id == Id::Java {
            return java::complete(plain, &self.text, &self.stop);
        }
        Ok(plain)
    }
}
