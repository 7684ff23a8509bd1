//! Reads what compilers and runtimes report. `file` is the name of the solution's copy.

use itertools::Itertools;
use regex_lite::escape;

use super::regex;

/// Without the frames of the driver and of libraries, and without a sanitizer's map of memory.
pub fn without_noise(report: &str, file: &str) -> String {
    let report = regex(r"(?s)(#0 .*?)\n\n.*").replace(report, "$1");
    let report = regex(r"(#\d+ [^(\n]*)\(.*\) ").replace_all(&report, "$1 ");
    // The C++ library spells out a template's whole type before it says what failed.
    let report = regex(r"(?m)^\S+:\d+: .*: (Assertion '.*' failed\.)$")
        .replace_all(&report, "In the standard library: $1");
    // Go gives each frame two lines.
    let report = regex(r".*\n\t.*driver\.go:.*\n").replace_all(&report, "");
    let elsewhere = regex(
        r"^\s+(#\d+ |at )|[Dd]river\.\w+[:(]|^In file included|^=+$|^==\d+==(Hint|The)|RUST_BACKTRACE|^AddressSanitizer:DEADLY",
    );
    let lines = report.lines().filter(|line| line.contains(file) || !elsewhere.is_match(line));
    regex(r"==\d+==|(on address|at pc|bp|sp|pc) 0x\w+ ?|0x\w+ in ")
        .replace_all(&lines.format("\n").to_string(), "")
        .into()
}

/// The warnings about the learner's own lines, each with the lines that illustrate it.
pub fn warnings(report: &str, file: &str) -> String {
    let file = escape(file);
    let head = format!(r"(.*{file}:[\d:]+ \w*[Ww]arning: .*|warning: .*\n *--> {file}:.*)");
    let warning = regex(&format!(r"(?m)^{head}(\n[ \d].*)*"));
    warning.find_iter(report).map(|found| found.as_str()).join("\n")
}

/// Where a stack trace finds the learner's code.
#[derive(Debug, PartialEq)]
pub enum Place {
    Line(usize),
    /// On an instruction that the compiler gave to no line, as clang does with some jumps.
    BetweenLines,
    Unknown,
}

/// The first of the learner's frames in a stack trace, which is the innermost.
pub fn innermost_place(report: &str, file: &str) -> Place {
    let frame = regex(&format!(r#"{}(?:(?::|", line )([1-9]\d*))?"#, escape(file)));
    let Some(found) = frame.captures(report) else { return Place::Unknown };
    let number = found.get(1).and_then(|number| number.as_str().parse().ok());
    number.map_or(Place::BetweenLines, Place::Line)
}

/// The library or file that the solution needs, if the report says that one is missing.
pub fn missing_library(report: &str) -> Option<&str> {
    // LeetCode supplies these two without an import.
    let supplied = [
        ("ReferenceError: _ is not defined", "lodash"),
        ("unknown type name .UT_hash_handle|UT_hash_handle. does not name a type", "uthash"),
    ];
    let named = [
        r"No module named '(.+?)'",
        r"(from \.\S*) import .*\n.*ImportError",
        r"Cannot find module '(.+?)'",
        r"fatal error: '?([^':]+)(: No such file|' file not found)",
        r"package (\S+) (does not exist|is not in)",
        r#"(?:provides|cannot find) package "?([^\s":;]+)"#,
        r"(?:unresolved import|unlinked crate|not found for module) `(.+?)`",
    ];
    let supplied = supplied.into_iter().find(|(sign, _)| regex(sign).is_match(report));
    let mut named = named.into_iter().filter_map(|pattern| regex(pattern).captures(report)?.get(1));
    named.next().map(|name| name.as_str()).or(supplied.map(|(_, library)| library))
}

/// Whether a program has failed over a name or a form that its runtime does not know.
pub fn lacks_a_name(report: &str) -> bool {
    let python = r"\b(Syntax|Name|Attribute|Import)Error|keyword argument|unsupported operand type\(s\) for \|";
    let others = r"ReferenceError|is not a function|NoSuchMethodError";
    regex(&format!("{python}|{others}")).is_match(report)
}

/// How to install a library that LeetCode supplies, so that the judge finds it.
pub fn how_to_install(library: &str) -> Option<&'static str> {
    match library {
        "lodash" => Some("Run `npm install lodash` in the folder of your file."),
        "uthash" | "uthash.h" => Some(
            "Install your system's package, such as `uthash-dev` on Debian, or put `uthash.h` beside your file.",
        ),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_librarys_assertion_stays_in_the_report() {
        let report = format!(
            "/usr/include/c++/15/bits/stl_vector.h:1263: {}: Assertion '__n < this->size()' failed.\n",
            "std::vector<_Tp, _Alloc>::operator[](size_type) [with _Tp = char] ".repeat(4)
        );
        assert_eq!(
            without_noise(&report, "a.cpp"),
            "In the standard library: Assertion '__n < this->size()' failed."
        );
    }

    #[test]
    fn what_leetcode_supplies_comes_with_a_way_to_install_it() {
        for report in
            ["error: unknown type name 'UT_hash_handle'", "fatal error: uthash.h: No such file"]
        {
            assert!(
                missing_library(report).and_then(how_to_install).unwrap().contains("uthash-dev")
            );
        }
    }

    #[test]
    fn a_line_that_only_uses_uthash_does_not_show_it_missing() {
        let report = "error: expected ';' before 'UT_hash_handle'\n 1 | int key UT_hash_handle hh;";
        assert_eq!(missing_library(report), None);
    }

    #[test]
    fn a_frame_without_a_line_is_not_taken_for_its_caller() {
        let place = |frame| innermost_place(&format!("#0 in {frame}\n#1 in g ./a.c:9:3"), "a.c");
        assert_eq!(place("f ./a.c:7:5"), Place::Line(7));
        assert_eq!(place("memset libc.c:7"), Place::Line(9));
        assert_eq!(place("f ./a.c"), Place::BetweenLines);
        assert_eq!(place("f ./a.c:0"), Place::BetweenLines);
        assert_eq!(innermost_place(r#"File "a.py", line 12 in f"#, "a.py"), Place::Line(12));
        assert_eq!(innermost_place("Alarm clock", "a.c"), Place::Unknown);
    }
}
