//! What the judge reports.

use std::fmt;

use sudoku_board::Board;

use super::mistake::Mistake;
use super::notes::WHAT_IT_HELD;
use crate::run::Reply;
use crate::suite::cases;
use crate::suite::oracle;

/// A pass, or a finding.
pub type Outcome = Result<Pass, Box<Finding>>;

/// Every answer was right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pass {
    /// How many boards were asked about.
    pub boards: usize,
    /// What it took to pass, such as the rules of Python 2.
    pub note: Option<&'static str>,
}

/// What a solution did with a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// It said whether the board is valid.
    Verdict(bool),
    /// It panicked or crashed. The text says how.
    Crashed(String),
    /// It hung, took too much memory, or did not print one answer for each board. The text says which.
    Misbehaved(String),
}

impl Answer {
    fn from_reply(reply: Reply) -> Self {
        match reply {
            Reply::Verdict(valid) => Self::Verdict(valid),
            Reply::Crash(how) => Self::Crashed(how),
            Reply::Hang(how) | Reply::NoValue(how) | Reply::BrokeTheRules(how) => {
                Self::Misbehaved(how)
            }
        }
    }
}

/// A board that a solution gets wrong. `Display` tells the whole story.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The board. Blanking any one of its cells gives a board that the solution
    /// gets right, unless `note` says otherwise.
    pub board: Board,
    /// Whether it is valid.
    pub expected: bool,
    /// What the solution did.
    pub got: Answer,
    /// A board that was asked about first, if the answer depends on that.
    pub previous: Option<Board>,
    /// The likely mistake, if exactly one explains all the answers, right and wrong.
    pub mistake: Option<Mistake>,
    /// Anything else that it takes to see the same again.
    pub note: Option<String>,
    /// For a Python [`Source`](crate::Source): the line on which the function ended, and its variables there.
    pub held: Option<String>,
    /// What `got` was made from.
    pub(crate) reply: Reply,
    /// The mistakes that explain all the answers, if there are several.
    pub(crate) candidates: Vec<Mistake>,
    /// What the answers have in common, if no one mistake is named.
    pub(crate) symptoms: Option<String>,
    /// The name of the solution's language, if it came as a source file.
    pub(crate) language: Option<&'static str>,
}

impl Finding {
    pub(crate) fn new(board: Board, reply: Reply) -> Box<Self> {
        let expected = oracle::is_valid(&board);
        Box::new(Self {
            board,
            expected,
            got: Answer::from_reply(reply.clone()),
            reply,
            previous: None,
            mistake: None,
            note: None,
            held: None,
            candidates: Vec::new(),
            symptoms: None,
            language: None,
        })
    }

    /// The boards that it takes to see the same again.
    pub(crate) fn boards(&self) -> Vec<Board> {
        self.previous.into_iter().chain([self.board]).collect()
    }

    pub(crate) fn add_note(&mut self, note: &str) {
        self.note = Some(self.note.take().map_or(note.into(), |old| format!("{old}\n\n{note}")));
    }

    fn explained(&self, mistake: Mistake) -> String {
        match self.language.and_then(|language| mistake.advice_in(language)) {
            Some(advice) => format!("{mistake}\n{advice}"),
            None => mistake.to_string(),
        }
    }

    /// Why the expected answer is right.
    #[must_use]
    pub fn reason(&self) -> String {
        let filled = cases::filled(&self.board);
        match (self.board.conflicts().next(), &filled[..]) {
            (Some(conflict), _) => conflict.to_string(),
            (None, []) => "blanks are skipped, so the empty board repeats nothing".into(),
            (None, [_]) => "one digit alone can't be a repeat".into(),
            (None, &[a, b]) if !oracle::see_each_other(a, b) => {
                "the two cells share no row, column or box".into()
            }
            (None, _) => "no row, column or box repeats a digit, and nothing more is asked".into(),
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(previous) = &self.previous {
            writeln!(f, "After this board:\n\n{previous:#}\n{previous}\n")?;
        }
        writeln!(f, "The solution fails on this board:\n\n{0:#}\n{0}\n", self.board)?;
        writeln!(f, "Expected: {}, because {}.", self.expected, self.reason())?;
        match &self.got {
            Answer::Verdict(verdict) => write!(f, "Got:      {verdict}")?,
            Answer::Crashed(how) | Answer::Misbehaved(how) => write!(f, "Got:      {how}")?,
        }
        if let Some(held) = &self.held {
            write!(f, "\n\n{WHAT_IT_HELD}\n")?;
            held.lines().try_for_each(|line| write!(f, "\n    {line}"))?;
        }
        if let Some(note) = &self.note {
            write!(f, "\n\n{note}")?;
        }
        if let Some(symptoms) = &self.symptoms {
            write!(f, "\n\n{symptoms}")?;
        }
        match (self.mistake, &self.got) {
            (Some(mistake), _) => write!(f, "\n\nLikely mistake: {}", self.explained(mistake)),
            (None, _) if !self.candidates.is_empty() => {
                write!(f, "\n\nThese mistakes give the same answers, so look for each.")?;
                (1..).zip(&self.candidates).try_for_each(|(n, &mistake)| {
                    write!(f, "\n\n({n}) {}", self.explained(mistake))
                })
            }
            (None, Answer::Verdict(_)) => {
                write!(f, "\n\nThe wrong answers fit no mistake that the judge knows.")
            }
            (None, _) => Ok(()),
        }
    }
}

/// As `Display`, so that `judge(mine).unwrap()` reads well in a failing test.
impl fmt::Debug for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Finding {}

#[test]
fn a_languages_advice_goes_only_to_that_language() {
    let said = |language| {
        let finding = *Finding::new(Board::EMPTY, Reply::Verdict(false));
        let said = Finding { mistake: Some(Mistake::SetShared), language, ..finding }.to_string();
        ["[set()] * 9", "new Set()"].map(|advice| said.contains(advice))
    };
    assert_eq!(said(Some("Python")), [true, false]);
    assert_eq!(said(Some("JavaScript")), [false, true]);
    assert_eq!([said(Some("Rust")), said(None)], [[false; 2]; 2]);
}
