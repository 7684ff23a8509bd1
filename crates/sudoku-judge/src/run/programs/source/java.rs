//! Java has two tools, `javac` and `java`, and they need not come from the same JDK.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use super::regex;
use super::text::Text;
use super::toolchain::{Toolchain, installed, not_found, version_of};
use crate::run::programs::failure::Failure;

/// LeetCode runs this version, with its preview features.
const LEETCODES: u32 = 21;

/// Finds the `java` for a `javac`, and the flags that make the two agree.
pub fn complete(javac: Toolchain, text: &Text, stop: &AtomicBool) -> Result<Toolchain, Failure> {
    let compiler = major_version(&javac.version);
    let (java, version) = java_for(&javac, compiler, stop)?;
    let runtime = major_version(&version);

    let is_utf8 = str::from_utf8(&text.to_bytes()).is_ok();
    // Java has no way to declare an encoding. In Latin-1, any byte is a character.
    let mut build_flags =
        vec!["-encoding".into(), if is_utf8 { "UTF-8" } else { "ISO-8859-1" }.into()];
    let mut command = vec![java.into()];
    if runtime < compiler {
        build_flags.extend(["--release".into(), runtime.to_string()]);
    } else if runtime == compiler && compiler >= LEETCODES {
        // Only the very version that compiled preview features will run them.
        build_flags.extend(["--enable-preview".into(), "--release".into(), compiler.to_string()]);
        command.push("--enable-preview".into());
    }
    Ok(Toolchain { version, build_flags, runtime: command, ..javac })
}

/// One of the compiler's own version, or else the newest, with what it says of its version.
fn java_for(
    javac: &Toolchain,
    compiler: u32,
    stop: &AtomicBool,
) -> Result<(PathBuf, String), Failure> {
    let beside = javac
        .tool
        .canonicalize()
        .ok()
        .and_then(|javac| which::which(javac.with_file_name("java")).ok());
    let (mut others, mut first_fault) = (Vec::new(), None);
    for java in installed(&["java"]).into_iter().chain(beside) {
        match version_of(&java, &["-version"], stop) {
            Ok(version) if major_version(&version) == compiler => return Ok((java, version)),
            Ok(version) => others.push((java, version)),
            Err(fault @ Failure::Toolchain(..)) => first_fault = first_fault.or(Some(fault)),
            Err(error) => return Err(error),
        }
    }
    let newest = others.into_iter().max_by_key(|(_, version)| major_version(version));
    newest.ok_or_else(|| first_fault.unwrap_or_else(|| not_found("Java", &["java"])))
}

/// Up to Java 8, a version starts with `1.`. One that can't be read counts as the oldest.
fn major_version(said: &str) -> u32 {
    let found = regex(r#"(?:javac |version ")(?:1\.)?(\d+)"#).captures(said);
    found.and_then(|found| found[1].parse().ok()).unwrap_or(8)
}

#[test]
fn versions_are_read_in_both_styles() {
    let said =
        ["javac 1.8.0_412", "javac 21", "Picked up -Xss9m\nopenjdk version \"17.0.15\" 2025-04-15"];
    assert_eq!(said.map(major_version), [8, 21, 17]);
}
