use serde_json::json;

use crate::{INVALID, PUZZLE, SOLVED, sudoku};

#[test]
fn an_invalid_board_is_reported_like_a_compiler_error() {
    let run = sudoku(&["check"], &format!("A title\n{PUZZLE}\n{INVALID}\n"));
    assert_eq!(run.status, 1);
    assert!(
        run.stdout.starts_with("<stdin>:3: invalid: 5 appears twice in row 1: r1c1 and r1c2\n")
    );
    assert!(run.stdout.contains("   1 |[5][5] . | .  7  . | .  .  . |\n"));
    assert_eq!(run.last_line(), "1 valid, 1 invalid, 0 unreadable, 1 line skipped as text");
}

#[test]
fn the_status_is_the_worst_that_was_met() {
    let status = |args: &[&str], input: &str| sudoku(&[&["check"], args].concat(), input).status;
    assert_eq!(status(&["-"], PUZZLE), 0);
    assert_eq!(status(&[PUZZLE, INVALID], ""), 1);
    assert_eq!(status(&[&format!("-{}", &PUZZLE[1..].replace('.', "-"))], ""), 0);
    assert_eq!(status(&[INVALID, &PUZZLE[1..]], ""), 2);
    assert_eq!(status(&[], "no board here"), 2);
    assert_eq!(status(&["--variant", "guess"], PUZZLE), 2);
    for variant in sudoku_lineup::VARIANTS {
        assert_eq!(status(&["--variant", variant.name()], INVALID), 1);
    }
}

#[test]
fn after_twenty_it_only_counts() {
    let input = format!("{INVALID}\n{}\n", &INVALID[1..]).repeat(3000);
    let run = sudoku(&["check"], &input);
    assert_eq!((run.stdout.matches("in row 1").count(), run.stderr.lines().count()), (20, 20));
    assert!(run.stdout.contains("2980 more invalid not shown: use --all"));
    assert_eq!(run.last_line(), "0 valid, 3000 invalid, 3000 unreadable, 0 lines skipped as text");
    assert_eq!(sudoku(&["check", "--all"], &input).stdout.matches("in row 1").count(), 3000);
}

#[test]
fn jsonl_has_an_object_for_everything_in_order() {
    let input = format!("{}\n{}\n{INVALID}", PUZZLE.replace('.', "0"), &PUZZLE[1..]);
    let run = sudoku(&["check", "--format", "jsonl", "-", "no/such.txt", "."], &input);
    let objects = run.objects();
    assert_eq!((run.status, objects.len()), (2, 5));
    assert_eq!(
        objects[0],
        json!({"file": "<stdin>", "line": 1, "board": PUZZLE, "valid": true, "conflicts": []})
    );
    assert!(objects[1]["error"].as_str().unwrap().starts_with("found 80 cells"));
    assert_eq!(
        objects[2]["conflicts"][1],
        json!({"digit": 5, "unit": "box", "number": 1, "cells": ["r1c1", "r1c2"]})
    );
    assert_eq!(objects[3], json!({"file": "no/such.txt", "line": null, "error": "no such file"}));
    assert!(objects[4]["error"].as_str().unwrap().contains("directory"));
}

#[test]
fn pairs_say_which_rule_failed() {
    let relabelled = SOLVED.replace('1', "x").replace('2', "1").replace('x', "2");
    let answers = [SOLVED, PUZZLE, &SOLVED.replacen('4', "5", 1), &relabelled];
    let input: String = answers.iter().map(|answer| format!("{PUZZLE},{answer}\n")).collect();

    let run = sudoku(&["check", "--pairs", "--format", "jsonl"], &input);
    let failed: Vec<_> = run.objects().iter().map(|object| object["failed"].clone()).collect();
    assert_eq!(
        failed,
        [json!([]), json!(["incomplete"]), json!(["invalid"]), json!(["clue-not-kept"])]
    );
    assert_eq!(run.status, 1);

    let run = sudoku(&["check", "--pairs"], &format!("{input}{PUZZLE}\n"));
    assert!(run.stdout.contains("<stdin>:2: incomplete: r1c3 and 50 more are blank"));
    assert!(
        run.stdout
            .contains("<stdin>:4: clue not kept: r2c4 is 1 in the puzzle and 2 in the solution")
    );
    assert!(run.stderr.contains("<stdin>:5: error: --pairs needs two boards on a line"));
    assert_eq!(run.last_line(), "pairs: 1 valid, 3 invalid, 1 unreadable, 0 lines skipped as text");
}

#[test]
fn consecutive_pairs_stay_in_step_after_what_is_unreadable() {
    let grid = |board: &str, rows: usize| {
        (0..rows).map(|r| format!("{}\n", &board[9 * r..][..9])).collect::<String>()
    };
    let run_on = |input: String| sudoku(&["check", "--pairs=consecutive"], &input);
    let good = format!("Puzzle\n{}Solution: {SOLVED}\n", grid(PUZZLE, 9));
    let bad_pairs = [
        format!("{}\n{SOLVED}\n", &PUZZLE[1..]),
        format!("{PUZZLE}\n{}\n", grid(SOLVED, 8)),
        grid(PUZZLE, 9) + &grid(SOLVED, 8),
        format!("{PUZZLE}{SOLVED}\n"),
    ];
    for bad in bad_pairs {
        let run = run_on(format!("{good}{bad}{}", good.repeat(1000)));
        assert!(run.last_line().starts_with("pairs: 1001 valid, 0 invalid, 1 unreadable"), "{bad}");
    }
    // A line end that is lost or added anywhere never makes a pair of the wrong boards.
    let pairs = format!("{PUZZLE}\n{SOLVED}\n").repeat(4);
    let lost = pairs
        .match_indices('\n')
        .take(6)
        .map(|(at, _)| format!("{}{}", &pairs[..at], &pairs[at + 1..]));
    let added = [40, 110, 200].map(|at| format!("{}\n{}", &pairs[..at], &pairs[at..]));
    for damaged in lost.chain(added) {
        let run = run_on(damaged.clone());
        assert!(run.status == 2 && run.last_line().contains(" valid, 0 invalid"), "{damaged}");
        assert!(
            ["pairs: 2", "pairs: 3"].iter().any(|start| run.last_line().starts_with(start)),
            "{damaged}"
        );
    }
    let run = run_on(format!("{SOLVED}\n{PUZZLE}\n{PUZZLE}\n"));
    assert!(run.stdout.starts_with("<stdin>:2: incomplete"));
    assert!(run.stderr.starts_with("<stdin>:3: error: this board is left over"));
    assert_eq!(run.status, 2);
    // A bare --pairs takes no value, so what follows it is still an input.
    assert_eq!(sudoku(&["check", "--pairs", &format!("{PUZZLE},{SOLVED}")], "").status, 0);
}

#[test]
fn generated_boards_are_the_librarys_and_read_back() {
    let run = sudoku(&["gen", "--kind", "late", "--count", "9000", "--seed", "7"], "");
    assert_eq!(
        run.last_line(),
        sudoku_gen::board(sudoku_gen::Kind::LateConflict, 7, 8999).to_string()
    );
    assert!(sudoku(&["check"], &run.stdout).last_line().starts_with("0 valid, 9000 invalid"));
}

#[test]
fn the_manual_shows_the_real_output() {
    let manual =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/command.md"))
            .unwrap();
    let output = sudoku(&["check", INVALID], "").stdout;
    assert!(manual.contains(&format!("$ sudoku check {INVALID}\n{output}```")));
}

#[test]
fn a_report_says_which_board_of_its_line_it_means() {
    let input = format!("{INVALID}\n{PUZZLE},{INVALID}\n");
    for command in ["check", "solve"] {
        let said = sudoku(&[command], &input).stdout;
        let report = |line: &str| said.lines().find(|it| it.starts_with(line)).unwrap();
        assert!(report("<stdin>:1").ends_with("r1c1 and r1c2"), "{said}");
        assert!(report("<stdin>:2").ends_with("r1c2 (board 2 of 2 on this line)"), "{said}");
    }
}
