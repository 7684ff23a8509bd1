//! What `sudoku judge` says with no compiler or interpreter. `crates/sudoku-judge/tests/end-to-end/check-languages.py` has the rest.

use serde_json::{Value, json};

use crate::{command, sudoku};

#[test]
fn what_keeps_a_file_from_being_judged_says_what_to_do() {
    let file = |name: &str, text: &str| {
        let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
        std::fs::write(&path, text).unwrap();
        path
    };
    for (path, advice) in [
        ("missing.py".into(), "there is no file missing.py"),
        (file("mine.cob", "def isValidSudoku"), "run `sudoku judge -- PROGRAM`"),
        (file("other.go", "func other() {}"), "func isValidSudoku(board [][]byte) bool"),
        (file("two.go", "func validSudoku() {}\nfunc checkSudoku() {}"), "`--function NAME`"),
        (file("mine.py", "def isValidSudoku(board): 0"), "Python needs `python3` or"),
        (file("mine.go", "func isValidSudoku() {}"), "Go needs `go`, which was not found"),
    ] {
        let run = |args: &[&str]| command(args).env("PATH", "").output().unwrap();
        let judged = run(&["judge", &path, "--format", "json"]);
        assert_eq!((judged.status.code(), &judged.stdout[..]), (Some(2), &b""[..]));
        assert!(String::from_utf8_lossy(&judged.stderr).contains(advice), "{judged:?}");

        let raced = run(&["race", &path, "--format", "jsonl"]);
        let object: Value = serde_json::from_slice(&raced.stdout).unwrap();
        assert_eq!((&object["file"], &object["ns_per_board"]), (&json!(path), &Value::Null));
        assert_eq!(raced.status.code(), Some(2));
    }
}

#[test]
fn a_program_that_cannot_start_is_no_finding() {
    let run = sudoku(&["judge", "--", "./no-such-program"], "");
    assert_eq!((run.status, run.stdout.as_str()), (2, ""));
    assert!(run.stderr.contains("cannot start ./no-such-program"));
    assert_eq!(sudoku(&["judge"], "").status, 2);
}
