//! A program as a solution: a board a line in, an answer a line out.

use std::ffi::OsString;
use std::io;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use sudoku_board::Board;

use crate::Answer;
use crate::process::{self, Run};
use crate::solution::Solution;

/// A program that reads one board a line until its input ends (81 characters, with
/// dots for blanks), and prints `true` or `false` for each, in any case, or `1` or `0`.
///
/// It is started many times, and may buffer its output.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Program {
    /// The program's name or path.
    pub name: OsString,
    /// Its arguments.
    pub arguments: Vec<OsString>,
    /// How long it may take to start, answer two boards and end. Five seconds at first.
    pub timeout: Duration,
    /// Set this, say on Ctrl-C, to stop the program and the judging. The program is
    /// in a process group of its own, so the terminal's signal does not reach it.
    pub stop: Arc<AtomicBool>,
    /// It is one of our drivers, and whatever it prints besides its replies is ignored.
    pub(crate) marks_replies: bool,
}

impl Program {
    /// A program with these arguments.
    pub fn new(
        name: impl Into<OsString>,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Self {
        let arguments = arguments.into_iter().map(Into::into).collect();
        Self {
            name: name.into(),
            arguments,
            timeout: Duration::from_secs(5),
            stop: Arc::default(),
            marks_replies: false,
        }
    }

    pub(crate) fn command(&self) -> Command {
        let mut command = Command::new(&self.name);
        command.args(&self.arguments);
        command
    }
}

/// So few boards must be answered within the timeout.
const FEW: usize = 2;

/// A program, and what its runs so far have shown.
pub(crate) struct Running<'a> {
    program: &'a Program,
    /// Why it can't be run. The judge's findings are void once this is set.
    pub error: Option<io::Error>,
    start_up: Duration,
    per_board: Duration,
    has_hung: bool,
}

struct Failure {
    answer: Answer,
    /// The verdicts before it. A buffering program may have had more.
    verdicts: Vec<Answer>,
    timed_out: bool,
}

impl<'a> Running<'a> {
    pub fn new(program: &'a Program) -> Self {
        Self {
            program,
            error: None,
            start_up: Duration::ZERO,
            per_board: Duration::ZERO,
            has_hung: false,
        }
    }

    /// Tracing a hang takes several runs, so those get just enough time for a program
    /// of this speed. It takes the whole timeout to first prove a hang.
    fn time_limit(&self, boards: usize) -> Duration {
        if boards <= FEW && !self.has_hung {
            return self.program.timeout;
        }
        let fixed = (self.program.timeout / 10 + self.start_up * 4).min(self.program.timeout);
        fixed + self.per_board * 4 * boards as u32
    }

    fn run(&mut self, boards: &[Board]) -> Result<Vec<Answer>, Failure> {
        let input: String = boards.iter().map(|board| format!("{board}\n")).collect();
        let (limit, start) = (self.time_limit(boards.len()), Instant::now());
        let run = match self.error.take() {
            Some(error) => Err(error),
            None => process::run(
                self.program.command(),
                input.into(),
                limit,
                4096 + 32 * boards.len(),
                self.program.marks_replies,
                &self.program.stop,
            ),
        };
        let run = run.map_err(|error| {
            self.error = Some(error);
            Failure {
                answer: Answer::Misbehaved(String::new()),
                verdicts: Vec::new(),
                timed_out: false,
            }
        })?;
        let elapsed = start.elapsed();
        let answers = read_answers(&run, boards.len(), limit, elapsed >= limit)?;
        match boards.len() {
            1 => self.start_up = elapsed,
            length => self.per_board = elapsed.saturating_sub(self.start_up) / length as u32,
        }
        Ok(answers)
    }
}

impl Solution for Running<'_> {
    fn answers(&mut self, boards: &[Board]) -> Vec<Answer> {
        if boards.is_empty() {
            return Vec::new();
        }
        let Failure { answer, mut verdicts, timed_out } = match self.run(boards) {
            Ok(answers) => return answers,
            Err(failure) => failure,
        };
        if boards.len() == 1 || self.error.is_some() {
            self.has_hung |= timed_out;
            return vec![answer];
        }
        // Buffered answers are lost in a crash, so the count does not say which
        // board it was. Running ever smaller pieces does.
        let mut answers = Vec::new();
        for piece in boards.chunks(boards.len().div_ceil(10)) {
            answers.extend(self.answers(piece));
            if !matches!(answers.last(), Some(Answer::Verdict(_))) {
                return answers;
            }
        }
        // Every piece works. Either the program is just slow, or it fails on several boards in a row.
        if timed_out && boards.len() > FEW {
            return answers;
        }
        self.has_hung |= timed_out;
        verdicts.truncate(boards.len() - 1);
        if verdicts.is_empty() {
            // The first board works by itself, whatever became of its buffered answer.
            verdicts.push(answers.swap_remove(0));
        }
        verdicts.push(answer);
        verdicts
    }
}

fn read_answers(
    run: &Run,
    boards: usize,
    limit: Duration,
    out_of_time: bool,
) -> Result<Vec<Answer>, Failure> {
    let stdout = String::from_utf8_lossy(&run.stdout);
    let mut verdicts = Vec::new();
    let mut stray = None;
    for line in stdout.split_inclusive('\n').filter(|line| !line.trim().is_empty()) {
        match line.trim().to_ascii_lowercase().as_str() {
            "true" | "1" => verdicts.push(Answer::Verdict(true)),
            "false" | "0" => verdicts.push(Answer::Verdict(false)),
            // A buffer that was cut off ends in half an answer.
            part if !line.ends_with('\n')
                && run.status.is_none_or(|status| !status.success())
                && part.len() < 5 => {}
            _ => {
                stray = Some(line.trim());
                break;
            }
        }
    }

    let count = format!("{} for {}", counted(verdicts.len(), "answer"), counted(boards, "board"));
    let timed_out =
        run.status.is_none() && out_of_time && stray.is_none() && verdicts.len() <= boards;
    let answer = match (stray, run.status) {
        (Some(word @ ("None" | "undefined")), _) => Answer::Misbehaved(format!(
            "{}: the answer was {word}, not true or false.",
            Answer::NOTHING
        )),
        (Some(line), _) => Answer::Misbehaved(format!(
            "the line {:?}, which is no answer. Print only true or false, and debug on standard error.",
            line.chars().take(100).collect::<String>()
        )),
        (_, None) if timed_out => Answer::Misbehaved(format!(
            "{}: the program was still running after {limit:.1?}, with {count}. It must end when its input does.",
            Answer::HANG
        )),
        (_, None) if !out_of_time => {
            Answer::Misbehaved("endless output, so the program was stopped.".into())
        }
        (_, Some(status)) if !status.success() => {
            Answer::Crashed(format!("a crash ({status}), with {count}.{}", tail(run)))
        }
        _ if verdicts.len() < boards => Answer::Misbehaved(format!(
            "too few answers: {count}. Read until the input ends.{}",
            tail(run)
        )),
        _ if verdicts.len() > boards => {
            Answer::Misbehaved(format!("too many answers: {count}. Is one of them a debug print?"))
        }
        _ => return Ok(verdicts),
    };
    Err(Failure { answer, verdicts, timed_out })
}

fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The last lines of standard error, indented, with no control characters.
fn tail(run: &Run) -> String {
    let text = String::from_utf8_lossy(&run.stderr);
    let lines: Vec<&str> = text.trim_end().lines().collect();
    let indented = |line: &&str| {
        format!(
            "\n    {}",
            line.replace(char::is_control, " ").chars().take(200).collect::<String>()
        )
    };
    let last: String = lines[lines.len().saturating_sub(12)..].iter().map(indented).collect();
    if last.is_empty() { last } else { format!(" Its standard error ends:\n{last}") }
}
