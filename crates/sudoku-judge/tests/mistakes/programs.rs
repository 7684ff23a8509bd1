//! Mistakes that only a program can make: no answer, or a hang.

use std::time::Duration;

use crate::{Finding, Mistake, Program, Suite};

/// Judges a shell loop with these `case` branches for a board.
fn judge_branches(branches: &str) -> Box<Finding> {
    let script = format!("while read board; do case $board in {branches} esac; done");
    let mut program = Program::new("sh", ["-c", &script]);
    program.timeout = Duration::from_secs(2);
    Suite::Quick.judge_program(&program).unwrap().unwrap_err()
}

#[test]
fn a_return_is_missing() {
    for nothing in ["None", "undefined"] {
        let finding = judge_branches(&format!("*) echo {nothing};;"));
        assert_eq!(finding.mistake, Some(Mistake::MissingReturn), "{finding}");
        assert!(finding.to_string().contains(&format!("the answer was {nothing}")));
    }
    assert_eq!(judge_branches("*) echo checking;;").mistake, None);
}

#[test]
fn only_a_hang_that_comes_with_solving_is_blamed_on_a_solver() {
    let hang = "55*) sleep 60;;";
    // Eight digits in the first row, and the ninth where it blocks the last cell.
    let dead_ends = format!("????????.{}[1-9]*|????????.......[1-9]*", ".".repeat(35));
    let solver = judge_branches(&format!("{hang} {dead_ends}) echo 0;; 83*) echo 0;; *) echo 1;;"));
    assert_eq!(solver.mistake, Some(Mistake::SolverHangs), "{solver}");

    let endless_loop = judge_branches(&format!("{hang} *) echo 1;;"));
    assert_eq!(endless_loop.mistake, None, "{endless_loop}");
}
