//! Finds the compilers and interpreters that are installed, and asks them their versions.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use subprocess::Exec;

use super::languages::{Id, Language, Words};
use super::{Source, java, regex};
use crate::run::programs::process::{self, End, LONGEST_START, Limits, Role};
use crate::run::programs::toolchain_fault;

/// A compiler or interpreter that answers, and what it needs beside the language's own flags.
#[derive(Clone)]
pub struct Toolchain {
    pub tool: PathBuf,
    /// What it said when it was asked its version. For Java, what the virtual machine said.
    pub version: String,
    pub build_flags: Vec<String>,
    /// The interpreter or virtual machine, and its flags.
    pub runtime: Vec<OsString>,
    pub lag: Option<Lag>,
}

/// A toolchain is older than LeetCode's, so it may refuse a right solution.
#[derive(Clone)]
pub struct Lag {
    /// What to tell a learner whose file it does not compile.
    pub note: String,
    /// Whether it is so old that this is a likely cause.
    pub is_large: bool,
}

impl Source {
    /// The toolchain that is tried first, and its version, such as `Python 3.11.7`.
    pub fn runtime(&self) -> io::Result<String> {
        Ok(self.name_of(&self.toolchain_from(0)?.1))
    }

    pub(super) fn name_of(&self, Toolchain { version: said, .. }: &Toolchain) -> String {
        let tool = match said.split_whitespace().next().unwrap_or_default() {
            _ if said.contains("Free Software Foundation") => "GCC",
            _ if said.contains("clang") => "Clang",
            _ if matches!(self.language.id, Id::Java | Id::Go) => self.language.name,
            first => first,
        };
        let version = regex(r#"[ o"](\d+(\.\d+)+)([\s_"]|$)"#).captures(said);
        version.map_or(tool.into(), |version| format!("{tool} {}", &version[1]))
    }

    /// The first toolchain that works, leaving out the first `skipped` that are installed, and its place among those.
    pub(super) fn toolchain_from(&self, skipped: usize) -> io::Result<(usize, Toolchain)> {
        let Language { id, name, tools, .. } = *self.language;
        let mut first_fault = None;
        for (place, tool) in installed(tools).into_iter().enumerate().skip(skipped) {
            let toolchain = self.version_of(&tool, self.language.version).and_then(|version| {
                let runtime = vec![tool.clone().into()];
                let plain =
                    Toolchain { tool, version, build_flags: Vec::new(), runtime, lag: None };
                if id == Id::Java { java::complete(self, plain) } else { Ok(plain) }
            });
            match toolchain {
                Err(fault) if toolchain_fault::is_one(&fault) => {
                    first_fault = first_fault.or(Some(fault))
                }
                other => return other.map(|toolchain| (place, toolchain)),
            }
        }
        Err(first_fault.unwrap_or_else(|| not_found(name, tools)))
    }

    /// What `tool` says to these `arguments`. One that fails, as a stub that offers an install does, is a fault.
    pub(super) fn version_of(&self, tool: &Path, arguments: Words) -> io::Result<String> {
        let limits = Limits {
            role: Role::Tool,
            time: LONGEST_START,
            output: None,
            only_replies: false,
            stop: &self.stop,
        };
        let run = process::run(Exec::cmd(tool).args(arguments), String::new(), &limits)
            .map_err(|error| toolchain_fault::cannot_run(tool, error))?;
        if run.end == End::Success {
            return Ok(run.stdout + &run.stderr);
        }
        let what = format!("{} is there, but does not work", tool.display());
        Err(toolchain_fault::error(&what, &run))
    }
}

/// Every program of these names, in the order of the names and then of `PATH`. Java may be in `JAVA_HOME` alone.
pub fn installed(names: Words) -> Vec<PathBuf> {
    let java_home = std::env::var_os("JAVA_HOME").map(|home| Path::new(&home).join("bin"));
    let found = names.iter().flat_map(|name| {
        let in_java_home =
            java_home.as_ref().and_then(|folder| which::which(folder.join(name)).ok());
        which::which_all(name).into_iter().flatten().chain(in_java_home)
    });
    found.unique_by(|tool| tool.canonicalize().unwrap_or(tool.clone())).collect()
}

pub fn not_found(language: &str, tools: Words) -> io::Error {
    let tools = tools.join("` or `");
    let message =
        format!("{language} needs `{tools}`, which was not found: install it, or add it to PATH");
    io::Error::new(io::ErrorKind::NotFound, message)
}
