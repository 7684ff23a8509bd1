//! `sudoku judge -- PROGRAM`. The programs here are a few lines of sh and awk, which every Unix has.

use std::process::Command;
use std::time::Duration;

use serde_json::{Value, json};

use crate::{command, sudoku};

/// A solution that buffers its output, and runs `before` on each board.
fn awk(before: &str, reset: &str) -> String {
    format!(
        r#"awk '{{ {before}; {reset}; ok = "True"
            for (i = 0; i < 81; i++) {{
                d = substr($0, i + 1, 1); if (d == ".") continue
                if (seen["r" int(i / 9) d]++ + seen["c" i % 9 d]++ + seen["b" int(i / 27) int(i % 9 / 3) d]++) ok = 0
            }}
            answers[NR] = ok }}
            END {{ if (!dead) for (n = 1; n <= NR; n++) print answers[n] }}'"#
    )
}

fn solution(before: &str) -> String {
    awk(before, r#"split("", seen)"#)
}

fn judge(script: &str) -> Value {
    let run =
        sudoku(&["judge", "--format", "json", "--timeout", "3", "--", "sh", "-c", script], "");
    let object = run.objects().remove(0);
    assert_eq!(run.status, i32::from(object["passed"] == false), "{object}");
    object
}

#[track_caller]
fn assert_fails(script: &str, digits: &str, cause: &str) {
    let object = judge(script);
    assert!(object["failure"].as_str().is_some_and(|failure| failure.contains(cause)), "{object}");
    assert_eq!(object["board"].as_str().unwrap().replace('.', ""), digits, "{object}");
    assert_eq!((&object["got"], &object["mistake"]), (&Value::Null, &Value::Null));
}

/// Whether the process whose id is in this file has ended. Nobody may be left to reap it.
fn has_ended(pid_file: &str) -> bool {
    let pid = std::fs::read_to_string(pid_file).unwrap();
    (0..100).any(|_| {
        std::thread::sleep(Duration::from_millis(20));
        let state =
            Command::new("ps").args(["-o", "stat=", "-p", pid.trim()]).output().unwrap().stdout;
        matches!(state.trim_ascii(), [] | [b'Z', ..])
    })
}

#[test]
fn a_right_program_passes_although_it_answers_only_at_the_end() {
    let expected =
        json!({"passed": true, "board": null, "expected": null, "got": null, "mistake": null});
    assert_eq!(judge(&solution(r#"print $0 > "/dev/stderr""#)), expected);
}

#[test]
fn a_wrong_program_gets_a_minimal_board_and_a_name() {
    let object = judge(
        &solution("").replace("int(i / 27) int(i % 9 / 3) d", "(int(i / 27) + int(i % 9 / 3)) d"),
    );
    assert_eq!(object["board"].as_str().unwrap().replace('.', ""), "44");
    assert_eq!(
        [&object["expected"], &object["got"], &object["mistake"]],
        [&json!(true), &json!(false), &json!("wrong-box-index")]
    );
}

#[test]
fn kept_state_shows_both_boards() {
    let object = judge(&awk("", ""));
    assert_eq!((&object["mistake"], &object["previous"]), (&json!("state-kept"), &object["board"]));
}

#[test]
fn a_crash_is_traced_to_its_board() {
    let crash =
        r#"if ($0 ~ /7.*2.*6.*1/) { print "out of cheese" > "/dev/stderr"; dead = 1; exit 3 }"#;
    assert_fails(&solution(crash), "7261", "out of cheese");
    assert_fails("kill -SEGV $$", "", "signal");
}

#[test]
fn bad_output_is_a_finding() {
    assert_fails(&solution(r#"if ($0 ~ /8/) print "here\033""#), "8", r#"the line "here\u{1b}""#);
    assert_fails(&solution("print 1"), "", "too many answers");
    assert_fails("true", "", "too few answers");
    assert_fails("read board; echo true", "", "1 answer for 2 boards");
    assert_fails("yes true", "", "endless output");
    assert_fails("yes ''", "", "endless output");
    assert_fails("yes | tr -d '\\n'", "", "no answer");
}

#[test]
fn a_hang_is_traced() {
    assert_fails(&solution(r#"if (substr($0, 70, 1) == 3) system("sleep 600")"#), "3", "a hang");
}

#[test]
fn a_hang_leaves_no_process() {
    let pid_file = concat!(env!("CARGO_TARGET_TMPDIR"), "/hang.pid");
    assert_fails(&format!("sleep 600 & echo $! > '{pid_file}'; wait"), "", "a hang");
    assert!(has_ended(pid_file));
}

#[test]
fn an_interrupt_leaves_no_process() {
    let pid_file = concat!(env!("CARGO_TARGET_TMPDIR"), "/interrupt.pid");
    for signal in ["INT", "QUIT", "TERM", "HUP"] {
        let script = format!("sleep 600 & echo $! > '{pid_file}'; kill -{signal} $PPID; wait");
        let output = command(&["judge", "--", "sh", "-c", &script]).output().unwrap();
        assert_eq!(output.status.code(), Some(130), "{signal}");
        assert!(has_ended(pid_file));
    }
}

#[test]
fn an_executable_script_is_a_program_whatever_its_extension() {
    let script = concat!(env!("CARGO_TARGET_TMPDIR"), "/script.py");
    // Another process writes it, or a test that forks just then would keep it busy.
    let write = r#"printf '#!/bin/sh\n%s\n' "$1" > "$0" && chmod +x "$0""#;
    assert!(
        Command::new("sh").args(["-c", write, script, &solution("")]).status().unwrap().success()
    );
    assert!(sudoku(&["judge", script, "--its-own-flag"], "").stdout.starts_with("Passed"));
}
