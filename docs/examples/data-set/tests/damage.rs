//! Runs the program on files with each kind of damage.

use std::fs;
use std::path::Path;
use std::process::Command;

const PUZZLE: &str =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const HEADER: &str = "id,puzzle,solution,clues,difficulty";

/// Whether it passed, and what it printed and what it gave as an error.
fn run_on(make_file: impl FnOnce(&Path)) -> (bool, String, String) {
    let folder = tempfile::tempdir().unwrap();
    make_file(&folder.path().join("puzzles.csv"));
    let output =
        Command::new(env!("CARGO_BIN_EXE_data-set")).current_dir(&folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.success(), text(output.stdout), text(output.stderr))
}

fn run(text: impl AsRef<[u8]>) -> (bool, String, String) {
    run_on(|path| fs::write(path, text).unwrap())
}

fn row(puzzle: &str, solution: &str) -> String {
    format!("7,{puzzle},{solution},30,easy")
}

#[test]
fn each_damaged_row_gets_its_line_its_column_and_its_reason() {
    let of_another_puzzle = SOLVED.replace('1', "x").replace('2', "1").replace('x', "2");
    let damaged = [
        (row("", SOLVED), "puzzle: found 0 cells"),
        (row(PUZZLE, "NULL"), "solution: r1c1 is 'N'"),
        (row(&PUZZLE[..38], SOLVED), "puzzle: found 38 cells"),
        (row(PUZZLE, &SOLVED[..40]), "solution: found 40 cells"),
        (row(PUZZLE, &of_another_puzzle), "solution: it changes a clue"),
        (row(PUZZLE, PUZZLE), "solution: it has a blank"),
        (row(&PUZZLE.replacen('3', "5", 1), SOLVED), "puzzle: 5 appears twice in row 1"),
        (row(PUZZLE, &SOLVED.replacen('4', "5", 1)), "solution: 5 appears twice in row 1"),
        (format!("7,{PUZZLE}"), "solution: found 0 cells"),
        ("7".into(), "puzzle: found 0 cells"),
        (",,,,".into(), "puzzle: found 0 cells"),
    ];
    // Each stands below a sound row and an empty line.
    let rows = damaged.iter().map(|(bad, _)| format!("\n{}\n\n{bad}", row(PUZZLE, SOLVED)));
    let file = HEADER.to_owned() + &rows.collect::<String>();
    for file in [format!("{file}\n"), format!("\u{feff}{file}\n").replace('\n', "\r\n"), file] {
        let (passed, said, _) = run(file);
        assert!(!passed);
        assert_eq!(said.lines().count(), damaged.len(), "{said}");
        for ((line, (_, reason)), number) in said.lines().zip(&damaged).zip((4..).step_by(3)) {
            assert!(line.starts_with(&format!("line {number}: {reason}")), "{line}");
        }
    }
}

#[test]
fn sound_files_pass_in_silence() {
    for file in [
        format!("{HEADER}\n{}", row(PUZZLE, SOLVED)).into_bytes(),
        format!("\u{feff}puzzle,solution\r\n{PUZZLE},{SOLVED}\r\n\r\n").into(),
        format!("Solution, Puzzle\n{SOLVED}, {}\n", PUZZLE.replace('0', ".")).into(),
        format!("by,\"puzzle\",\"solution\"\r\n\"A, B\",\"{PUZZLE}\",\"{SOLVED}\"\r\n").into(),
        [format!("puzzle,solution,by\n{PUZZLE},{SOLVED},").as_bytes(), b"Jos\xE9"].concat(),
    ] {
        assert_eq!(run(file), (true, String::new(), String::new()));
    }
}

#[test]
fn a_file_that_cannot_be_checked_fails_with_its_cause() {
    for ((passed, said, error), cause) in [
        (run(format!("puzzle,answer\n{PUZZLE},{SOLVED}\n")), "no column solution"),
        (run(""), "no column puzzle"),
        (run(b"\x1f\x8b\x08\0\0\0\0\0"), "Utf8"),
        (run_on(|_| {}), "NotFound"),
        (run_on(|path| fs::create_dir(path).unwrap()), "Os {"),
    ] {
        assert!(!passed && said.is_empty() && error.contains(cause), "{error}");
    }
}
