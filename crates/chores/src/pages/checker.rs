//! Makes `docs/practice/check.py`, which must be one file, from the modules that it is written in.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use super::root;

pub const PATH: &str = "docs/practice/check.py";

/// The one module that is itself generated.
pub const FROM_THE_JUDGE: &str = "crates/sudoku-judge/python/from_the_judge.py";

const FOLDER: &str = "crates/sudoku-judge/python";
/// Each comes after those that it imports.
const MODULES: [&str; 14] = [
    "from_the_judge",
    "python2_syntax",
    "python2_meaning",
    "picking",
    "loading",
    "values",
    "variables",
    "tracing",
    "oracle",
    "suite",
    "answering",
    "asking",
    "report",
    "command",
];

const HEAD: &str = r#"#!/usr/bin/env python3
"""Checks a Python solution to LeetCode 36, as it stands in the editor: check.py FILE

It needs Python 3.9 or later, and nothing else.

`cargo pages` makes this file from the modules that its headings name. Edit those.
"""

# ruff: noqa: S102, BLE001, I001 (it runs the learner's code, and its imports are merged)

from __future__ import annotations

import os
import sys


def end_after_a_crash(kind: type[BaseException], error: BaseException, _: object) -> None:
    """Python would end with status 1, which is that of a wrong solution."""
    sys.__excepthook__(kind, error, error.__traceback__)
    os._exit(2)


sys.excepthook = end_after_a_crash

# Another exercise may be saved as `heapq.py`, and must not be imported in place of Python's module.
USERS_FOLDERS = [os.path.dirname(os.path.realpath(__file__))]
USERS_FOLDERS += map(os.path.realpath, os.environ.get("PYTHONPATH", "").split(os.pathsep))
PYTHONS_FOLDERS = (os.path.dirname(os.__file__), os.path.join(sys.base_exec_prefix, "DLLs"))
sys.path[:] = [
    folder
    for folder in sys.path
    if folder.startswith(PYTHONS_FOLDERS) or os.path.realpath(folder) not in USERS_FOLDERS
]
"#;

pub fn script() -> String {
    let (mut imports, mut bodies) = (Imports::default(), String::new());
    for name in MODULES {
        let path = format!("{FOLDER}/{name}.py");
        let source = match &*path {
            FROM_THE_JUDGE => sudoku_judge::module_for_check_py(),
            _ => fs::read_to_string(root().join(&path)).expect(&path),
        };
        let mut lines = source.lines();
        let summary = lines.next().expect("it starts with its summary").trim_matches('"');
        let body: Vec<&str> = lines.skip_while(|line| imports.takes(line)).collect();
        bodies += &format!("\n\n# ---- {path}\n# {summary}\n\n{}\n", body.join("\n"));
    }
    format!("{HEAD}\n{}{bodies}", imports.lines())
}

/// Those of the standard library.
#[derive(Default)]
struct Imports {
    modules: BTreeSet<String>,
    names: BTreeMap<String, BTreeSet<String>>,
}

impl Imports {
    /// Whether this line is part of a module's head. Each import has one line.
    fn takes(&mut self, line: &str) -> bool {
        if let Some(module) = line.strip_prefix("import ") {
            let is_in_the_head = HEAD.lines().any(|early| early == line);
            self.modules.extend((!is_in_the_head).then(|| module.into()));
        } else if let Some((module, names)) =
            line.strip_prefix("from ").and_then(|rest| rest.split_once(" import "))
        {
            if !MODULES.contains(&module) && module != "__future__" {
                self.names
                    .entry(module.into())
                    .or_default()
                    .extend(names.split(", ").map(String::from));
            }
        } else {
            return line.is_empty() || line.starts_with("# ruff:");
        }
        true
    }

    fn lines(&self) -> String {
        let modules = self.modules.iter().map(|module| format!("import {module}\n"));
        let names = self.names.iter().map(|(module, names)| {
            format!("from {module} import {}\n", Vec::from_iter(names.iter().cloned()).join(", "))
        });
        modules.chain(names).collect()
    }
}
