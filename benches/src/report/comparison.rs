//! What a comparison with a baseline says, in a cell and under the table.

use std::fmt;

use itertools::Itertools;
use sudoku_timer::{Change, Verdict};

use super::ids;
use crate::measure::estimate::{Estimate, figure};
use crate::measure::workloads::FILE;

/// The saved run that a race is compared with.
pub struct Baseline<'a> {
    /// The name that it was saved under.
    pub name: &'a str,
    /// The least change that is called one.
    pub threshold: f64,
    /// Its ids that the filter selects, and today's race lacks.
    pub only_there: Vec<String>,
}

/// How one cell compares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// The old and the new code were timed in pairs.
    Timed(Change, Verdict),
    /// The baseline lacks this id.
    New,
    /// The baseline was timed on other boards.
    OtherBoards,
    /// The baseline has this figure and no executable.
    OnlyFigure(Estimate),
}

impl Outcome {
    /// The verdict, if the code was timed in pairs.
    pub fn verdict(self) -> Option<Verdict> {
        match self {
            Self::Timed(_, verdict) => Some(verdict),
            _ => None,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Timed(change, Verdict::Faster) => {
                write!(f, "faster {:.0}%", -100.0 * change.value)
            }
            Self::Timed(change, Verdict::Slower) => {
                write!(f, "slower {:.0}%", 100.0 * change.value)
            }
            Self::Timed(_, Verdict::Same) => f.write_str("same"),
            Self::Timed(_, Verdict::Unsure) => f.write_str("unsure"),
            Self::New => f.write_str("new"),
            Self::OtherBoards => f.write_str("other boards"),
            Self::OnlyFigure(time) => write!(f, "was {}", figure(time.value)),
        }
    }
}

impl Baseline<'_> {
    /// A sentence for the table's caption.
    pub(crate) fn caption(&self, outcomes: &[(String, Outcome)]) -> String {
        let Self { name, threshold, .. } = self;
        if outcomes.iter().all(|(_, outcome)| outcome.verdict().is_none()) {
            return format!("Times are compared with `{name}`.");
        }
        let percent = (1000.0 * threshold).round() / 10.0;
        format!(
            "The code of `{name}` was timed beside today's. A change of up to {percent}% is called `same`."
        )
    }

    /// What a percentage means, if one of these `outcomes` has any.
    pub(crate) fn legend(&self, outcomes: &[(String, Outcome)]) -> Option<String> {
        let mut verdicts = outcomes.iter().filter_map(|(_, outcome)| outcome.verdict());
        let legend = "Percentages are of the old time. From 100 ns, `faster 25%` is 75 ns, and `slower 25%` is 125 ns.";
        verdicts.any(|verdict| verdict != Verdict::Same).then(|| legend.into())
    }

    /// Why some ids, of those with these `outcomes`, have no verdict.
    pub(crate) fn notes(&self, outcomes: &[(String, Outcome)]) -> Vec<String> {
        let name = self.name;
        let (mut unsure, mut new, mut with_other_boards) = (Vec::new(), Vec::new(), Vec::new());
        let mut lacks_executable = false;
        for (id, outcome) in outcomes {
            match outcome {
                Outcome::Timed(Change { low, high, .. }, Verdict::Unsure) => {
                    unsure.push(format!("{id} ({:+.1}% to {:+.1}%)", 100.0 * low, 100.0 * high));
                }
                Outcome::Timed(..) => {}
                Outcome::New => new.push(id.as_str()),
                Outcome::OtherBoards => with_other_boards.extend(id.split('/').next()),
                Outcome::OnlyFigure(_) => lacks_executable = true,
            }
        }

        let mut notes = Vec::new();
        if !unsure.is_empty() {
            notes.push(format!(
                "The turns support no verdict for {}.\nA longer run on a calmer machine may settle it.",
                ids::a_few(unsure)
            ));
        }
        if !new.is_empty() {
            let all = outcomes.iter().map(|(id, _)| id.as_str()).collect_vec();
            let new = ids::in_few_words(&new, &all);
            notes.push(format!("Only in this run, and not in `{name}`: {new}."));
        }
        if !self.only_there.is_empty() {
            notes.push(format!(
                "Only in `{name}`, and not in this run: {}.",
                ids::a_few(self.only_there.clone())
            ));
        }
        for workload in with_other_boards.into_iter().unique() {
            let boards = if workload == FILE.name { "SUDOKU_BOARDS" } else { "generated boards" };
            notes.push(format!(
                "`{name}` was saved with other {boards}, so `{workload}` is not compared."
            ));
        }
        if lacks_executable {
            notes.push(format!(
                "`{name}` has no executable, so it gets no verdict: put the variant's old code back, \
                 and run `cargo bench -- --save-baseline {name}`."
            ));
        }
        notes
    }
}
