#![doc = include_str!("../README.md")]

// Here are only arguments and output. The work is done by the other crates.
mod args;
mod buffer;
mod check;
mod draw;
mod generate;
mod input;
mod judge;
mod output;
mod race;
mod solve;
mod stop;
mod visualizer;

use std::io::{self, Write};
use std::process::ExitCode;

use args::{Args, Command};
use clap::CommandFactory;
use output::Output;

/// The exit status. The worst one that a run meets is the one that it ends with.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    AllIsWell = 0,
    Findings = 1,
    Trouble = 2,
    /// What a shell reports for any program that Ctrl-C has stopped.
    Interrupted = 130,
    /// What a shell reports for any program that a closed pipe has stopped.
    PipeClosed = 141,
}

impl Status {
    fn of(findings: u64, unreadable: u64) -> Self {
        match (findings, unreadable) {
            (0, 0) => Self::AllIsWell,
            (_, 0) => Self::Findings,
            _ => Self::Trouble,
        }
    }
}

fn main() -> ExitCode {
    let mut output = Output::new();
    let (result, on_closed_pipe) = match Args::from_command_line() {
        // Whoever stops reading these has all that they want.
        Err(help) if !help.use_stderr() => {
            (help.print().map(|()| Status::AllIsWell), Status::AllIsWell)
        }
        Err(wrong_call) => {
            // It quotes the arguments, which may be file names.
            let message = wrong_call.render().to_string();
            let lines: Vec<String> = message.lines().map(output::printable).collect();
            (output.aside(lines.join("\n")).map(|()| Status::Trouble), Status::Trouble)
        }
        Ok(Command::Gen(args)) => (generate::run(&args, &mut output), Status::AllIsWell),
        Ok(Command::Completions { shell }) => {
            clap_complete::generate(shell, &mut Args::command(), "sudoku", &mut output.text);
            (Ok(Status::AllIsWell), Status::AllIsWell)
        }
        // A run that was cut short must not pass for a verdict on all boards.
        Ok(Command::Check(args)) => (check::run(&args, &mut output), Status::PipeClosed),
        Ok(Command::Solve(args)) => (solve::run(&args, &mut output), Status::PipeClosed),
        Ok(Command::Judge(args)) => (judge::run(&args, &mut output), Status::PipeClosed),
        Ok(Command::Race(args)) => (race::run(&args, &mut output), Status::PipeClosed),
    };
    let result = result.and_then(|status| output.flush().map(|()| status));
    output.end_progress();
    let status = match result {
        Ok(status) => status,
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => on_closed_pipe,
        Err(error) => {
            // If standard error fails too, only the status is left to say it.
            let _ = writeln!(io::stderr(), "error: cannot write the output: {error}");
            Status::Trouble
        }
    };
    ExitCode::from(status as u8)
}
