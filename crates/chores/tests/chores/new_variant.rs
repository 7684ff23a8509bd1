//! `benches/tests/check-new-variant.sh` also compiles and races what the command makes.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::root;

/// A copy of the files that the command reads.
fn workspace() -> TempDir {
    let copy = tempfile::tempdir().unwrap();
    for path in [
        "Cargo.lock",
        "Cargo.toml",
        "LICENSE-APACHE",
        "LICENSE-MIT",
        "crates/core-bitmask/src/lib.rs",
        "crates/sudoku-lineup/Cargo.toml",
        "crates/sudoku-lineup/src/lib.rs",
        "docs/examples/row-per-vector/starter.rs",
    ] {
        fs::create_dir_all(copy.path().join(path).parent().unwrap()).unwrap();
        fs::copy(root().join(path), copy.path().join(path)).unwrap();
    }
    copy
}

fn new_variant(workspace: &TempDir, arguments: &[&str]) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_new-variant"));
    command.args(arguments).env("CARGO_MANIFEST_DIR", workspace.path().join("crates/chores"));
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn files(folder: &Path) -> BTreeMap<PathBuf, String> {
    let within = |path: PathBuf| match fs::read_to_string(&path) {
        Ok(text) => BTreeMap::from([(path, text)]),
        Err(_) => files(&path),
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| within(entry.unwrap().path())).collect()
}

#[test]
fn a_variant_is_listed_wherever_it_must_be() {
    let workspace = workspace();
    for (arguments, package, entry, lists) in [
        (&["a-trial", "--batch"][..], "core-a-trial", "&core_a_trial::ATrial,", 2),
        (&["--kernel", "core-z9_trial"], "core-z9_trial", "&core_z9_trial::Z9Trial,", 1),
        (&["board"], "core-board", "&core_board::BoardVariant,", 1),
        (&["self"], "core-self", "&core_self::SelfVariant,", 1),
    ] {
        let said = new_variant(&workspace, arguments).unwrap();
        assert!(said.starts_with(&format!("Edit crates/{package}/src/lib.rs.")), "{said}");
        let read = |path: &str| fs::read_to_string(workspace.path().join(path)).unwrap();
        assert!(read("Cargo.toml").contains(&format!("path = \"crates/{package}\"")));
        assert!(read("crates/sudoku-lineup/Cargo.toml").contains(&format!("\n{package}.work")));
        assert_eq!(read("crates/sudoku-lineup/src/lib.rs").matches(entry).count(), lists);
        let is_kernel = read(&format!("crates/{package}/Cargo.toml")).contains("fearless_simd");
        assert_eq!(is_kernel, arguments.contains(&"--kernel"));
    }
}

#[test]
fn a_refusal_names_its_cause_and_changes_no_file() {
    let workspace = workspace();
    new_variant(&workspace, &["a-trial"]).unwrap();
    fs::write(workspace.path().join("crates/sudoku-lineup/src/lib.rs"), "").unwrap();
    let before = files(workspace.path());
    let no_names = ["", "Mine", "9x9", "my variant", "../up", "a--b", "a-", "é", "a.b", "a'b"];
    let no_names = no_names.map(|name| (vec![name], "can't name a crate"));
    let others = [
        (vec!["bitmask"], "there is a crate called core-bitmask"),
        (vec!["a-trial"], "crates/core-a-trial exists"),
        (vec!["simd-batch"], "the batch of `simd`"),
        (vec!["sudoku_solver"], "a contender of that name"),
        (vec![], "needs a name"),
        (vec!["one", "two"], "unexpected argument \"two\""),
        (vec!["one", "--simd"], "'--simd'"),
        (vec!["another-trial"], "has no list VARIANTS"),
    ];
    for (arguments, cause) in no_names.into_iter().chain(others) {
        let said = new_variant(&workspace, &arguments).unwrap_err();
        assert!(said.contains(cause), "{arguments:?}: {said}");
        assert_eq!(files(workspace.path()), before, "{arguments:?}");
    }
}
