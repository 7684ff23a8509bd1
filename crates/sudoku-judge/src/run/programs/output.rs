//! From what a program printed, and how it ended, to its replies.

use std::time::Duration;

use super::marks::printed_on_boards;
use super::memory::LIMIT_IN_MIB;
use super::process::{End, Run};
use crate::run::Reply;

/// The verdicts that it gave, and what went wrong after them, if anything did.
/// Advice on reading and printing is left out for a driver, which the learner did not write.
pub fn replies(
    run: &Run,
    boards: usize,
    limit: Duration,
    is_driver: bool,
) -> (Vec<Reply>, Option<Reply>) {
    let mut verdicts = Vec::new();
    for line in run.stdout.split_inclusive('\n') {
        match line.trim().to_ascii_lowercase().as_str() {
            "" => {}
            "true" | "1" => verdicts.push(Reply::Verdict(true)),
            "false" | "0" => verdicts.push(Reply::Verdict(false)),
            // A buffer that was cut off ends in half an answer.
            part if !line.ends_with('\n') && run.end != End::Success && part.len() < 5 => {}
            _ => return (verdicts, Some(no_answer(line.trim(), is_driver))),
        }
    }
    let count = format!("{} for {}", counted(verdicts.len(), "answer"), counted(boards, "board"));
    let errors = match excerpt(&run.stderr) {
        errors if errors.is_empty() => errors,
        errors => format!(" On standard error:\n{errors}"),
    };
    let failure = match run.end {
        End::OutOfMemory => Reply::BrokeTheRules(format!(
            "too much memory: it was stopped at the limit of {LIMIT_IN_MIB} MiB. Does a loop add to a list without end?"
        )),
        End::EndlessOutput => {
            Reply::BrokeTheRules("endless output, so the program was stopped.".into())
        }
        // Its report is tidied later, by `Built`, which knows the files' names.
        End::Failure(status) if is_driver => {
            Reply::Crash(format!("a crash ({status}):\n{}", printed_on_boards(&run.stderr)))
        }
        End::Failure(status) => Reply::Crash(format!("a crash ({status}), with {count}.{errors}")),
        _ if verdicts.len() > boards => Reply::BrokeTheRules(format!(
            "too many answers: {count}. Is one of them a debug print?"
        )),
        End::OutOfTime if is_driver => {
            Reply::Hang(format!("a hang: a loop does not end. It was stopped after {limit:.1?}."))
        }
        End::OutOfTime => Reply::Hang(format!(
            "a hang: the program was still running after {limit:.1?}, with {count}. It must end when its input does."
        )),
        End::Success if verdicts.len() == boards => return (verdicts, None),
        End::Success if is_driver => Reply::BrokeTheRules(
            "no answer: the function ended the program, and did not return.".into(),
        ),
        End::Success => Reply::BrokeTheRules(format!(
            "too few answers: {count}. Read until the input ends.{errors}"
        )),
    };
    (verdicts, Some(failure))
}

fn no_answer(line: &str, is_driver: bool) -> Reply {
    let start: String = line.chars().take(100).collect();
    match line {
        "None" | "undefined" => {
            Reply::NoValue(format!("no value: the answer was {line}, not true or false."))
        }
        _ if is_driver => {
            Reply::BrokeTheRules(format!("the value {start:?}, which is not true or false."))
        }
        _ => Reply::BrokeTheRules(format!(
            "the line {start:?}, which is no answer. Print only true or false, and debug on standard error."
        )),
    }
}

fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Indented, with no control characters, and without the middle of a long text.
pub fn excerpt(text: &str) -> String {
    const FIRST_LINES: usize = 16;
    const LAST_LINES: usize = 8;
    let show = |line: &str| {
        let line = line.replace('\t', "    ").replace(char::is_control, " ");
        format!("\n    {}", shortened(&line))
    };
    let mut lines: Vec<String> =
        text.trim_start_matches(['\r', '\n']).trim_end().lines().map(show).collect();
    if let hidden @ 2.. = lines.len().saturating_sub(FIRST_LINES + LAST_LINES) {
        lines
            .splice(FIRST_LINES..FIRST_LINES + hidden, [show(&format!("… {hidden} more lines …"))]);
    }
    lines.concat()
}

/// A long line loses its middle, since its start says where and its end says what went wrong.
fn shortened(line: &str) -> String {
    const KEPT_AT_EACH_END: usize = 100;
    let chars: Vec<char> = line.chars().collect();
    if chars.len() <= 2 * KEPT_AT_EACH_END {
        return line.into();
    }
    let (start, end) = (&chars[..KEPT_AT_EACH_END], &chars[chars.len() - KEPT_AT_EACH_END..]);
    format!("{} … {}", String::from_iter(start), String::from_iter(end))
}

#[test]
fn a_long_line_keeps_its_end() {
    let shown =
        excerpt(&format!("a.h:1: {}: Assertion 'n < size' failed.", "std::vector<é> ".repeat(50)));
    assert!(shown.starts_with("\n    a.h:1: ") && shown.ends_with("Assertion 'n < size' failed."));
    assert!(shown.chars().count() < 210);
}
