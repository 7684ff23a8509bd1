//! What the experiments share: their boards, and their way to the timer.

use std::cell::{Cell, OnceCell};
use std::time::Duration;

use anyhow::{Context, Result};
use sudoku_bench::measure::contender::{Contender, examined};
use sudoku_bench::measure::estimate::{Estimate, thousands};
use sudoku_bench::measure::job::{self, Job};
use sudoku_bench::measure::retry;
use sudoku_bench::measure::workloads::{SEED, SIZE, Workload};
use sudoku_bench::report::chart::{Curves, Dots, Scale};
use sudoku_bench::report::page::Section;
use sudoku_bench::report::table::Table;
use sudoku_board::Board;
use sudoku_gen::Kind;
use sudoku_timer::{FEWEST_TURNS, MOST_SPREAD, Plan};

/// How long a turn has to be, to keep the effect that an experiment is after.
#[derive(Clone, Copy)]
pub enum Turns {
    /// As in the race.
    Short,
    /// Long enough to fill the caches, train the branch predictor or wake other threads.
    Long,
    /// Long, and on many stretches, for slow inputs that differ widely.
    #[cfg(feature = "other-crates")]
    Broad,
}

impl Turns {
    fn plan_for_one_job(self) -> Plan {
        let (turn, budget) = (Duration::from_millis(3), Duration::from_millis(500));
        match self {
            Self::Short => Plan::short_turns(Duration::from_millis(400)),
            Self::Long => Plan { turn, stretches: 3, budget },
            #[cfg(feature = "other-crates")]
            Self::Broad => Plan { turn, stretches: 64, budget },
        }
    }
}

/// The y axis of most charts.
pub const TIME: (&str, Scale) = ("ns per board", Scale::Log);

/// The widest ± of an experiment that is [unsteady by nature](Lab::unsteady_by_nature).
const MOST_NATURAL_SPREAD: f64 = 0.30;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Only show that the code runs.
    Test,
    Print,
    Publish,
}

pub struct Lab {
    pub purpose: Purpose,
    /// The boards of `SUDOKU_BOARDS`, or else generated puzzles.
    pub puzzles: Vec<Board>,
    pub puzzles_are_from_file: bool,
    many: OnceCell<Vec<Board>>,
    /// The widest ± that the running experiment may have, and the widest that it has had.
    limit: Cell<f64>,
    widest: Cell<f64>,
}

impl Lab {
    pub fn new(purpose: Purpose, file: Option<Workload>) -> Self {
        let mut lab = Self {
            purpose,
            puzzles: Vec::new(),
            puzzles_are_from_file: file.is_some(),
            many: OnceCell::new(),
            limit: Cell::new(MOST_SPREAD),
            widest: Cell::new(0.0),
        };
        lab.puzzles = file.map_or_else(|| lab.boards(Kind::Puzzle), |file| file.boards);
        lab
    }

    pub fn is_testing(&self) -> bool {
        self.purpose == Purpose::Test
    }

    /// How many `puzzles` there are, and from where.
    pub fn puzzles_label(&self) -> String {
        let source = if self.puzzles_are_from_file {
            "boards from SUDOKU_BOARDS"
        } else {
            "generated puzzles"
        };
        format!("{} {source}", thousands(self.puzzles.len() as u64))
    }

    /// `size`, or something small when testing.
    pub fn size(&self, size: u64) -> u64 {
        if self.is_testing() { size.min(1024) } else { size }
    }

    /// A workload's worth of generated boards.
    pub fn boards(&self, kind: Kind) -> Vec<Board> {
        sudoku_gen::boards(kind, SEED, 0..self.size(SIZE))
    }

    /// Four million generated puzzles: 340 MB, far beyond any cache.
    pub fn many_puzzles(&self) -> &[Board] {
        self.many.get_or_init(|| sudoku_gen::boards(Kind::Puzzle, SEED, 0..self.size(1 << 22)))
    }

    /// Examines the contenders, and times them on the `puzzles`.
    pub fn on_puzzles<'a>(
        &self,
        contenders: impl IntoIterator<Item = &'a Contender>,
    ) -> Result<Vec<Measured>> {
        self.measure(Turns::Short, examined(contenders, &self.puzzles)?)
    }

    /// Times the jobs in turns.
    pub fn measure(&self, turns: Turns, mut jobs: Vec<Job>) -> Result<Vec<Measured>> {
        let each = turns.plan_for_one_job();
        // Many jobs need many rounds, and even a few have to outlast a slow spell.
        let budget = (each.budget * jobs.len() as u32).max(Duration::from_secs(12));
        self.calmly(|length| {
            let timings = if self.is_testing() {
                let turn = Duration::from_micros(10);
                job::time_in_turns(
                    Plan { turn, stretches: 1, budget: Duration::ZERO },
                    0,
                    &mut jobs,
                )
            } else {
                let plan = Plan { budget: length * budget, ..each };
                job::time_in_turns(plan, FEWEST_TURNS * plan.stretches, &mut jobs)
            };
            let timed = jobs.iter().zip(&timings);
            Ok(timed
                .map(|(job, time)| Measured { name: job.name.clone(), time: time.into() })
                .collect())
        })
    }

    /// Calls `measure` with a length of 1. To publish, it tries longer ones while that is disturbed.
    pub fn calmly(
        &self,
        measure: impl FnMut(u32) -> Result<Vec<Measured>>,
    ) -> Result<Vec<Measured>> {
        let lengths: &[u32] = if self.purpose == Purpose::Publish { &[1, 2, 3, 4] } else { &[1] };
        let widest = |all: &Vec<Measured>| all.iter().map(|m| m.time.spread()).fold(0.0, f64::max);
        let all = retry::calmest(lengths, self.limit.get(), widest, measure)?;
        self.widest.update(|so_far| so_far.max(widest(&all)));
        Ok(all)
    }

    /// Allows the running experiment a wider ±, and returns a sentence for its caption.
    pub fn unsteady_by_nature(&self, reason: &str) -> String {
        self.limit.set(MOST_NATURAL_SPREAD);
        format!("A wide ± is natural here: {reason}.")
    }

    /// Times the jobs for every value of a chart's x axis, all in the same rounds.
    pub fn sweep<'a>(
        &self,
        turns: Turns,
        steps: impl IntoIterator<Item = Result<(u64, Vec<Job<'a>>)>>,
    ) -> Result<Vec<(u64, String, Estimate)>> {
        let (mut xs, mut all) = (Vec::new(), Vec::new());
        for step in steps {
            let (x, jobs) = step?;
            xs.extend(jobs.iter().map(|_| x));
            all.extend(jobs);
        }
        let points = xs.into_iter().zip(self.measure(turns, all)?);
        Ok(points.map(|(x, measured)| (x, measured.name, measured.time)).collect())
    }

    /// Ends an experiment, and says if it was too disturbed to be trusted.
    pub fn take_disturbance(&self) -> Option<String> {
        let (widest, limit) = (self.widest.take(), self.limit.replace(MOST_SPREAD));
        (widest > limit).then(|| format!("a figure may be off by {:.0}%", 100.0 * widest))
    }
}

/// One job's nanoseconds per board.
pub struct Measured {
    pub name: String,
    pub time: Estimate,
}

/// The time of the job called `name`.
pub fn time_of(all: &[Measured], name: &str) -> Result<Estimate> {
    let found = all.iter().find(|measured| measured.name == name);
    Ok(found.with_context(|| format!("nothing called `{name}` was timed"))?.time)
}

pub fn curves(caption: String, curves: Curves) -> Result<Section> {
    Ok(Section { chart: Some(curves.svg()?), caption, table: curves.table() })
}

/// A dot and a row for each job, with one more column that `extra` fills.
pub fn dots(
    title: &str,
    caption: String,
    all: &[Measured],
    extra: (&str, impl Fn(&Measured) -> Result<String>),
) -> Result<Section> {
    let mut table = Table::new(["what", "ns per board", extra.0]);
    for measured in all {
        table.rows.push(vec![measured.name.clone(), measured.time.to_string(), extra.1(measured)?]);
    }
    let chart = Dots::new(title, all.iter().map(|m| (m.name.clone(), m.time)).collect());
    Ok(Section { chart: Some(chart.svg()?), caption, table })
}
