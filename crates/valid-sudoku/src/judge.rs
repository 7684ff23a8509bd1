//! `sudoku judge`.

use std::io;
use std::path::Path;
use std::time::Duration;

use serde::Serialize;
use sudoku_judge::{Answer, Finding, Outcome, Program, Source, Suite};

use crate::args::{Judge, JudgeFormat};
use crate::output::{BAD, GOOD, Output, printable};
use crate::{Status, stop, visualizer};

pub fn run(args: &Judge, output: &mut Output) -> io::Result<Status> {
    let outcome = match judge(args) {
        Ok(outcome) => outcome,
        Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(Status::Interrupted),
        Err(error) => {
            output.aside(format_args!("{BAD}error:{BAD:#} {error}"))?;
            return Ok(Status::Trouble);
        }
    };
    let (good, bad) = (output.style(GOOD), output.style(BAD));
    match (&outcome, args.format) {
        (Ok(pass), JudgeFormat::Json) => {
            output.json(&Object { passed: true, note: pass.note, ..Object::default() })?
        }
        (Err(finding), JudgeFormat::Json) => output.json(&Object::from(&**finding))?,
        (Ok(pass), JudgeFormat::Text) => {
            output.line(format_args!(
                "{good}Passed:{good:#} all {} answers are right.",
                pass.boards
            ))?;
            pass.note.map_or(Ok(()), |note| output.line(note))?;
        }
        (Err(finding), JudgeFormat::Text) => {
            output.line(format_args!("{bad}Failed.{bad:#} {}", visualizer::with_link(finding)))?
        }
    }
    Ok(if outcome.is_ok() { Status::AllIsWell } else { Status::Findings })
}

fn judge(args: &Judge) -> io::Result<Outcome> {
    let (stop, timeout) = (stop::on_signal(), Duration::from_secs(args.timeout));
    let suite = if args.thorough { Suite::Thorough } else { Suite::Quick };
    if args.is_source {
        let file = Path::new(&args.program[0]);
        return Source::read_function(file, args.function.as_deref(), stop)?.judge(suite, timeout);
    }
    if args.function.is_some() {
        return Err(io::Error::other("--function is for a solution's file, and not for a program"));
    }
    let mut program = Program::new(&args.program[0], &args.program[1..]);
    (program.stop, program.timeout) = (stop, timeout);
    suite.judge_program(&program).map_err(|error| {
        let name = printable(&program.name.to_string_lossy());
        io::Error::new(error.kind(), format!("cannot start {name}: {error}"))
    })
}

#[derive(Default, Serialize)]
struct Object<'a> {
    passed: bool,
    board: Option<String>,
    expected: Option<bool>,
    got: Option<bool>,
    mistake: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    previous: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    failure: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    held: Option<&'a str>,
}

impl<'a> From<&'a Finding> for Object<'a> {
    fn from(finding: &'a Finding) -> Self {
        let (got, failure) = match &finding.got {
            Answer::Verdict(verdict) => (Some(*verdict), None),
            Answer::Crashed(how) | Answer::Misbehaved(how) => (None, Some(how.as_str())),
            _ => (None, None),
        };
        Self {
            passed: false,
            board: Some(finding.board.to_string()),
            expected: Some(finding.expected),
            got,
            mistake: finding.mistake.map(|mistake| mistake.id()),
            previous: finding.previous.map(|board| board.to_string()),
            failure,
            note: finding.note.as_deref(),
            held: finding.held.as_deref(),
        }
    }
}
