//! Help, colour, and outputs that close or fail.

use std::io::Read;

use crate::{INVALID, command, sudoku};

#[test]
fn the_help_says_what_valid_means() {
    for args in [&["-h"][..], &["check", "--help"]] {
        assert!(sudoku(args, "").stdout.contains("need not be complete or solvable"));
    }
    assert!(sudoku(&["completions", "bash"], "").stdout.contains("--pairs"));
}

#[test]
fn colour_is_off_in_a_pipe_and_under_no_color() {
    let coloured = |variables: &[(&str, &str)]| {
        command(&["check", INVALID])
            .envs(variables.iter().copied())
            .output()
            .unwrap()
            .stdout
            .contains(&0x1b)
    };
    assert!(!coloured(&[]));
    assert!(coloured(&[("CLICOLOR_FORCE", "1")]));
    assert!(!coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn a_file_name_cannot_drive_the_terminal() {
    assert!(sudoku(&["check", "a\x1b[2Jb"], "").stderr.starts_with("a\\u{1b}[2Jb: error: "));
    let name = "a\u{9b}2J\x7f";
    for args in [
        &["check", name][..],
        &["solve", "--format", "jsonl", name],
        &["check", &format!("--{name}")],
    ] {
        let run = sudoku(args, "");
        assert!(!(run.stdout + &run.stderr).contains(['\u{9b}', '\x7f']), "{args:?}");
    }
    assert_eq!(sudoku(&["check", "--format", "jsonl", name], "").objects()[0]["file"], name);
}

#[test]
fn a_closed_pipe_is_a_quiet_end() {
    let mut child = command(&["gen", "--count", "1000000000000"]).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 82]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_is_an_error() {
    for args in [&["gen"][..], &["check", INVALID], &["completions", "zsh"], &["--help"]] {
        let full = std::fs::OpenOptions::new().write(true).open("/dev/full").unwrap();
        let output = command(args).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"));
    }
}
