//! What the experiments share: their boards, and their way to the timer.

use std::cell::{OnceCell, RefCell};
use std::time::Duration;

use anyhow::{Context, Result};
use sudoku_bench::measure::estimate::{Estimate, thousands};
use sudoku_bench::measure::job::{self, Job};
use sudoku_bench::measure::workloads::{SEED, SIZE, Workload};
use sudoku_bench::report::chart::{Curves, Dots, Scale};
use sudoku_bench::report::page::Section;
use sudoku_bench::report::table::Table;
use sudoku_board::Board;
use sudoku_gen::Kind;
use sudoku_timer::{Plan, Timing};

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

/// The y axis of most charts.
pub const TIME: (&str, Scale) = ("ns per board", Scale::Log);

pub struct Lab {
    /// Only show that the code runs.
    pub testing: bool,
    /// The boards of `SUDOKU_BOARDS`, or else generated puzzles.
    pub puzzles: Vec<Board>,
    pub puzzles_are_from_file: bool,
    many: OnceCell<Vec<Board>>,
    timings: RefCell<Vec<Timing>>,
}

impl Lab {
    pub fn new(testing: bool, file: Option<Workload>) -> Self {
        let mut lab = Self {
            testing,
            puzzles: Vec::new(),
            puzzles_are_from_file: file.is_some(),
            many: OnceCell::new(),
            timings: RefCell::default(),
        };
        lab.puzzles = file.map_or_else(|| lab.boards(Kind::Puzzle), |file| file.boards);
        lab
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
        if self.testing { size.min(1024) } else { size }
    }

    /// A workload's worth of generated boards.
    pub fn boards(&self, kind: Kind) -> Vec<Board> {
        sudoku_gen::boards(kind, SEED, 0..self.size(SIZE))
    }

    /// Four million generated puzzles: 340 MB, far beyond any cache.
    pub fn many_puzzles(&self) -> &[Board] {
        self.many.get_or_init(|| sudoku_gen::boards(Kind::Puzzle, SEED, 0..self.size(1 << 22)))
    }

    /// Times the jobs in turns.
    pub fn measure(&self, turns: Turns, mut jobs: Vec<Job>) -> Vec<Measured> {
        // Many jobs need many rounds, and even a few have to outlast a slow spell.
        let budget = |each: u64| {
            Duration::from_millis(each * jobs.len() as u64).max(Duration::from_secs(12))
        };
        let plan = match turns {
            _ if self.testing => {
                Plan { turn: Duration::from_micros(10), stretches: 1, budget: Duration::ZERO }
            }
            Turns::Short => Plan::short_turns(budget(400)),
            #[cfg(feature = "other-crates")]
            Turns::Broad => {
                Plan { turn: Duration::from_millis(3), stretches: 64, budget: budget(500) }
            }
            Turns::Long => {
                Plan { turn: Duration::from_millis(3), stretches: 3, budget: budget(500) }
            }
        };
        let timings = job::time_in_turns(plan, 0, &mut jobs);
        let measured = jobs
            .into_iter()
            .zip(&timings)
            .map(|(job, timing)| Measured { name: job.name, time: timing.into() });
        let measured = measured.collect();
        self.timings.borrow_mut().extend(timings);
        measured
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
        let points = xs.into_iter().zip(self.measure(turns, all));
        Ok(points.map(|(x, measured)| (x, measured.name, measured.time)).collect())
    }

    /// A warning, if what was measured since the last call can't be trusted.
    pub fn take_disturbance(&self) -> Option<String> {
        job::warning(&self.timings.take())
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
