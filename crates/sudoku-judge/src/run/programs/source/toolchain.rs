//! Finds the compilers and interpreters that are installed, and asks them their versions.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use itertools::Itertools;
use subprocess::Exec;

use super::languages::{Id, Language, Words};
use super::regex;
use crate::run::programs::failure::Failure;
use crate::run::programs::process::{self, End, LONGEST_START, Limits, Role};

/// A compiler or interpreter that answers, and what it needs beside the language's own flags.
#[derive(Clone)]
pub struct Toolchain {
    pub tool: PathBuf,
    /// What it said when it was asked its version. For Java, what the virtual machine said.
    pub version: String,
    pub build_flags: Vec<String>,
    /// The interpreter or virtual machine, and its flags.
    pub runtime: Vec<OsString>,
}

impl Toolchain {
    /// Such as `Python 3.11.7`.
    pub fn name(&self, language: &Language) -> String {
        let said = &self.version;
        let tool = match said.split_whitespace().next().unwrap_or_default() {
            _ if said.contains("Free Software Foundation") => "GCC",
            _ if said.contains("clang") => "Clang",
            _ if matches!(language.id, Id::Java | Id::Go) => language.name,
            first => first,
        };
        let version = regex(r#"[ o"](\d+(\.\d+)+)([\s_"]|$)"#).captures(said);
        version.map_or(tool.into(), |version| format!("{tool} {}", &version[1]))
    }
}

/// What `tool` says to these `arguments`. One that fails, as a stub that offers an install does, is a fault.
pub fn version_of(tool: &Path, arguments: Words, stop: &AtomicBool) -> Result<String, Failure> {
    let limits =
        Limits { role: Role::Tool, time: LONGEST_START, output: None, only_replies: false, stop };
    let run = process::run(Exec::cmd(tool).args(arguments), String::new(), &limits)
        .map_err(|error| Failure::cannot_run(tool, error))?;
    if run.end == End::Success {
        return Ok(run.stdout + &run.stderr);
    }
    let what = format!("{} is there, but does not work", tool.display());
    Err(Failure::of_the_toolchain(&what, &run))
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

pub fn not_found(language: &str, tools: Words) -> Failure {
    let tools = tools.join("` or `");
    Failure::Missing(format!(
        "{language} needs `{tools}`, which was not found: install it, or add it to PATH"
    ))
}
