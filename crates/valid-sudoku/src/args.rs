//! The command line.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use clap::{Parser, Subcommand, ValueEnum};
use sudoku_judge::Source;
use sudoku_lineup::VARIANTS;

/// Does a 9×9 Sudoku board repeat a digit in a row, a column or a 3×3 box?
#[derive(Parser)]
#[command(name = "sudoku", version, after_help = VALID)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

const VALID: &str = "A valid board repeats no digit. It need not be complete or solvable.";

const CHECK_NOTES: &str = "\
A valid board repeats no digit. It need not be complete or solvable. Blanks are
skipped, so the empty board is valid, and so are many boards with no solution.

Exit status: 0 if all boards are valid, 1 if some are invalid, 2 if something
could not be read or the call is wrong.";

const SOLVE_NOTES: &str = "\
Exit status: 0 if every board has exactly one solution, 1 if some do not, 2 if
something could not be read or the call is wrong.";

const JUDGE_NOTES: &str = "\
A FILE is the text of LeetCode's editor, in Python, JavaScript, Java, C++, C, Go or
Rust. For any other language, `sudoku judge -- PROGRAM` runs a program that reads one
board a line (81 characters, dots for blanks) until its input ends, and prints true or
false for each, in any letter case, or 1 or 0.

Exit status: 0 for a pass, 1 for a finding, 2 if the solution could not be built or
started, or the call is wrong.";

const RACE_NOTES: &str = "\
Exit status: 0 if every file passes the judge, 1 if some do not, 2 if a file or a
toolchain is missing, or the call is wrong.";

#[derive(Subcommand)]
pub enum Command {
    /// Say which boards repeat a digit, and where
    #[command(after_help = CHECK_NOTES)]
    Check(Check),
    /// Say whether each board has no solution, one or many
    #[command(after_help = SOLVE_NOTES)]
    Solve(Inputs),
    /// Test your own solution, in any language, and learn what is wrong with it
    #[command(after_help = JUDGE_NOTES)]
    Judge(Judge),
    /// Judge solutions, and rank those that pass by their speed
    #[command(after_help = RACE_NOTES)]
    Race(Race),
    /// Write random boards, one to a line
    Gen(Gen),
    /// Print the completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(clap::Args)]
pub struct Inputs {
    /// Files in any common layout, `-` for standard input, or a board itself [default: -]
    #[arg(value_name = "FILE")]
    pub files: Vec<OsString>,
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
}

#[derive(clap::Args)]
pub struct Check {
    #[command(flatten)]
    pub inputs: Inputs,
    /// Show every invalid and unreadable board, and not just the first 20 of each
    #[arg(long)]
    pub all: bool,
    /// Boards are puzzles and their solutions, which must be complete, be valid and keep every clue
    #[arg(long, value_enum, value_name = "WHERE", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "line")]
    pub pairs: Option<Pairs>,
    /// The validator to use; the default is the fastest
    #[arg(long, value_name = "NAME", default_value = "simd")]
    #[arg(value_parser = PossibleValuesParser::new(VARIANTS.iter().map(|variant| variant.name())))]
    pub variant: String,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Pairs {
    /// Each line has both. This is what a bare --pairs means
    Line,
    /// Each board goes with the next, wherever they stand
    Consecutive,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Format {
    /// For people
    #[default]
    Text,
    /// One JSON object per board or file, in input order
    Jsonl,
}

#[derive(clap::Args)]
pub struct Judge {
    /// Your solution's file, or a program and its arguments, as in `-- ruby solution.rb`
    #[arg(required = true, trailing_var_arg = true, value_name = "FILE | -- PROGRAM")]
    pub program: Vec<OsString>,
    /// Whether `program` is just a file from the editor.
    #[arg(skip)]
    pub is_source: bool,
    /// The function to judge, if the file has several: `check`, or `Class.check`
    #[arg(long, value_name = "NAME")]
    pub function: Option<String>,
    #[arg(long, value_enum, default_value_t)]
    pub format: JudgeFormat,
    /// Run the exhaustive suite too: 1.6 million boards
    #[arg(long)]
    pub thorough: bool,
    /// How long the program may take to start, answer two boards and end
    #[arg(long, value_name = "SECONDS", default_value_t = 5, value_parser = clap::value_parser!(u64).range(1..=86_400))]
    pub timeout: u64,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum JudgeFormat {
    /// For people
    #[default]
    Text,
    /// One JSON object
    Json,
}

#[derive(clap::Args)]
pub struct Race {
    /// Solutions as they stand in LeetCode's editor, in any mix of the judge's languages
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// The function to race in each file, if they have several: `check`, or `Class.check`
    #[arg(long, value_name = "NAME")]
    pub function: Option<String>,
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
    /// How long a solution may take to start, answer two boards and end
    #[arg(long, value_name = "SECONDS", default_value_t = 5, value_parser = clap::value_parser!(u64).range(1..=86_400))]
    pub timeout: u64,
    /// How long the files take turns, for the `languages` experiment
    #[arg(long, hide = true)]
    pub seconds: Option<u32>,
}

#[derive(clap::Args)]
pub struct Gen {
    #[arg(long, value_enum, default_value_t)]
    pub kind: Kind,
    /// How many boards to write
    #[arg(long, short = 'n', default_value_t = 1)]
    pub count: u64,
    /// The same seed gives the same boards on every machine
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Kind {
    /// Valid, with 22 to 36 clues. Nearly all have several solutions: to time with, not to play
    #[default]
    #[value(alias = "puzzles")]
    Puzzle,
    /// Valid and complete
    Solved,
    /// A puzzle with a conflict in the first row
    Early,
    /// A puzzle whose first conflict is in the last row
    Late,
    /// Half valid and half invalid, in no pattern
    Mixed,
}

impl Args {
    pub fn from_command_line() -> Result<Command, clap::Error> {
        // A board whose first cell is the blank `-` would pass for an option.
        let shield = |arg: OsString| match arg.to_str() {
            Some(text)
                if text.starts_with('-')
                    && text.len() >= 70
                    && !text.contains(|c: char| c.is_alphabetic()) =>
            {
                format!(" {text}").into()
            }
            _ => arg,
        };
        // The shells of Windows leave `*.py` to the program.
        let mut words: Vec<OsString> = wild::args_os().map(shield).collect();
        let command = Self::try_parse_from(&words)?.command;
        let Command::Judge(judge) = &command else { return Ok(command) };
        let first = words.len() - judge.program.len();
        if words[first - 1] == "--" || !is_source(Path::new(&judge.program[0])) {
            return Ok(command);
        }
        // What follows a program is its own, but what follows a file is ours.
        let file = words.remove(first);
        words.push(file);
        match Self::try_parse_from(words)?.command {
            Command::Judge(judge) if judge.program.len() == 1 => {
                Ok(Command::Judge(Judge { is_source: true, ..judge }))
            }
            _ => Err(clap::Error::raw(
                clap::error::ErrorKind::TooManyValues,
                "judge takes one file. For several, use `sudoku race`\n",
            )),
        }
    }
}

/// Whatever can be started is a program, even with no `--` before it.
fn is_source(path: &Path) -> bool {
    // Windows, and some file systems, take any file for executable. That makes no solution a script.
    let is_script =
        |path: PathBuf| cfg!(unix) && std::fs::read(path).is_ok_and(|text| text.starts_with(b"#!"));
    if Source::is_known(path) {
        return !which::which(path).is_ok_and(is_script);
    }
    let can_start = |extension: &OsStr| match cfg!(windows) {
        true => {
            ["exe", "com", "bat", "cmd"].iter().any(|known| extension.eq_ignore_ascii_case(known))
        }
        false => which::which(Path::new(".").join(path)).is_ok(),
    };
    path.is_file() && path.extension().is_some_and(|extension| !can_start(extension))
}
