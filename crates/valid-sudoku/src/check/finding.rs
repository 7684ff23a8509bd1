//! The verdict on one board or one pair, for people and as JSON.

use std::io;

use serde::Serialize;
use sudoku_board::{Board, Cell, Conflict};

use crate::draw;
use crate::input::{Place, WhichBoard};
use crate::output::{BAD, Output, STRONG};

/// A board of nothing but fives has 972 conflicts. The grid marks them all.
const REASONS_SHOWN: usize = 5;

pub struct Finding<'a> {
    pub place: Place<'a>,
    pub which: WhichBoard<'a>,
    pub board: &'a Board,
    /// The validator's verdict on `board`.
    pub valid: bool,
    /// With `--pairs`, the puzzle that `board` claims to solve.
    pub puzzle: Option<&'a Board>,
}

impl Finding<'_> {
    pub fn passed(&self) -> bool {
        let solves = |puzzle| self.board.is_complete() && self.board.extends(puzzle);
        self.valid && self.puzzle.is_none_or(solves)
    }

    fn conflicts(&self) -> Vec<Conflict> {
        if self.valid { Vec::new() } else { self.board.conflicts().collect() }
    }

    /// The cells that a solution leaves blank.
    fn blanks(&self) -> Vec<Cell> {
        Cell::all()
            .filter(|&cell| self.puzzle.is_some() && self.board.get(cell).is_none())
            .collect()
    }

    /// The clues that a solution does not keep.
    fn lost_clues(&self) -> Vec<(Cell, u8)> {
        let clues = Cell::all().filter_map(|cell| Some((cell, self.puzzle?.get(cell)?)));
        clues.filter(|&(cell, clue)| self.board.get(cell) != Some(clue)).collect()
    }

    pub fn as_text(&self, output: &mut Output) -> io::Result<()> {
        let (conflicts, blanks, lost_clues) = (self.conflicts(), self.blanks(), self.lost_clues());
        let incomplete = blanks.first().map(|first| match blanks.len() {
            1 => format!("{first} is blank"),
            count => format!("{first} and {} more are blank", count - 1),
        });
        let lost = lost_clues.iter().map(|&(cell, clue)| match self.board.get(cell) {
            Some(digit) => format!("{cell} is {clue} in the puzzle and {digit} in the solution"),
            None => format!("{cell} is {clue} in the puzzle and blank in the solution"),
        });
        let failures: [(&str, Vec<String>); 3] = [
            ("incomplete", incomplete.into_iter().collect()),
            ("invalid", conflicts.iter().map(Conflict::to_string).collect()),
            ("clue not kept", lost.collect()),
        ];

        let (place, strong, bad) = (self.place, output.style(STRONG), output.style(BAD));
        let which = self.which;
        for (label, reasons) in failures {
            let hidden = reasons.len().saturating_sub(REASONS_SHOWN);
            let more = (hidden > 0).then(|| format!("and {hidden} more, marked below"));
            for reason in reasons.into_iter().take(REASONS_SHOWN).chain(more) {
                output.line(format_args!(
                    "{strong}{place}:{strong:#} {bad}{label}:{bad:#} {reason}{which}"
                ))?;
            }
        }
        let mut marked = blanks;
        marked.extend(conflicts.iter().flat_map(Conflict::cells));
        marked.extend(lost_clues.iter().map(|&(cell, _)| cell));
        output.line(format_args!("{}\n", draw::grid(self.board, &marked, bad)))
    }

    pub fn as_json(&self, output: &mut Output) -> io::Result<()> {
        if self.valid && self.puzzle.is_none() {
            return self.as_json_if_valid(output);
        }
        let pair = self.puzzle.map(|puzzle| {
            let failures = [
                ("incomplete", !self.blanks().is_empty()),
                ("invalid", !self.valid),
                ("clue-not-kept", !self.lost_clues().is_empty()),
            ];
            let failed = failures.into_iter().filter_map(|(name, failed)| failed.then_some(name));
            PairObject { puzzle: puzzle.to_string(), failed: failed.collect() }
        });
        output.json(&BoardObject {
            place: self.place,
            board: self.board.to_string(),
            valid: self.passed(),
            conflicts: self.conflicts(),
            pair,
        })
    }

    /// Nearly every object of a large file is this one, and serde would take most of the time.
    fn as_json_if_valid(&self, output: &mut Output) -> io::Result<()> {
        output.text.extend(br#"{"file":"#);
        output.repeated_json_string(self.place.file)?;
        output.text.extend(br#","line":"#);
        serde_json::to_writer(&mut output.text, &self.place.line)?;
        output.text.extend(br#","board":""#);
        output.text.extend(&self.board.to_ascii());
        output.end_line(br#"","valid":true,"conflicts":[]}"#)
    }
}

#[derive(Serialize)]
struct BoardObject<'a> {
    #[serde(flatten)]
    place: Place<'a>,
    board: String,
    valid: bool,
    conflicts: Vec<Conflict>,
    #[serde(flatten)]
    pair: Option<PairObject>,
}

#[derive(Serialize)]
struct PairObject {
    puzzle: String,
    failed: Vec<&'static str>,
}
