use serde_json::json;

use crate::{INVALID, PUZZLE, SOLVED, sudoku};

#[test]
fn each_board_gets_a_line() {
    let (empty, unsolvable) = (".".repeat(81), format!("{:.<44}{:.<37}", "12345678", "9"));
    let run = sudoku(&["solve"], &[PUZZLE, &empty, &unsolvable, INVALID].join("\n"));
    let expected = [
        SOLVED,
        "<stdin>:2: more than one solution",
        "<stdin>:3: no solution",
        "<stdin>:4: no solution: 5 appears twice in row 1: r1c1 and r1c2",
    ];
    assert_eq!((run.status, run.stdout.lines().collect::<Vec<_>>()), (1, expected.to_vec()));
    assert_eq!(sudoku(&["solve", PUZZLE], "").status, 0);
    assert_eq!(sudoku(&["solve", PUZZLE, &PUZZLE[1..]], "").status, 2);
}

#[test]
fn jsonl_keeps_the_order_of_a_long_input() {
    let run = sudoku(
        &["solve", "--format", "jsonl"],
        &format!("{PUZZLE}\n{INVALID}\n{}\n", &PUZZLE[1..]).repeat(2000),
    );
    let objects = run.objects();
    assert_eq!(objects.len(), 6000);
    for (line, three) in (1..).step_by(3).zip(objects.chunks(3)) {
        assert_eq!(
            three[0],
            json!({"file": "<stdin>", "line": line, "board": PUZZLE, "solutions": "one", "solution": SOLVED})
        );
        assert_eq!(
            [&three[1]["solutions"], &three[1]["solution"], &three[2]["line"]],
            [&json!("none"), &json!(null), &json!(line + 2)]
        );
    }
}
