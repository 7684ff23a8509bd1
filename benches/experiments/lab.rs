//! How the experiments take their measurements.
//!
//! Criterion times one job for seconds and then the next, so a busy spell on the
//! machine hits one of them alone. Experiments compare many jobs closely, so here
//! the jobs take short turns, round after round, and share the busy spells.

use std::cell::OnceCell;
use std::time::Duration;

use anyhow::Result;
use sudoku_bench::chart::{Curves, Dots, Scale};
use sudoku_bench::estimate::{Estimate, thousands};
use sudoku_bench::job::Job;
use sudoku_bench::page::Section;
use sudoku_bench::table::Table;
use sudoku_bench::workloads::{SEED, SIZE, Workload};
use sudoku_board::Board;
use sudoku_gen::Kind;

const ROUNDS: usize = 41;
const TURN: Duration = Duration::from_millis(4);

/// The y axis of most charts.
pub const TIME: (&str, Scale) = ("ns per board", Scale::Log);

pub struct Lab {
    /// Only show that the code runs.
    pub testing: bool,
    /// The boards of `SUDOKU_BOARDS`, or else generated puzzles.
    pub puzzles: Vec<Board>,
    pub puzzles_are_from_file: bool,
    many: OnceCell<Vec<Board>>,
}

impl Lab {
    pub fn new(testing: bool, file: Option<Workload>) -> Self {
        let mut lab = Self {
            testing,
            puzzles: Vec::new(),
            puzzles_are_from_file: file.is_some(),
            many: OnceCell::new(),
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
    pub fn measure(&self, mut jobs: Vec<Job>) -> Vec<Samples> {
        let (rounds, turn) =
            if self.testing { (1, Duration::from_micros(10)) } else { (ROUNDS, TURN) };
        let counts: Vec<u64> = jobs.iter_mut().map(|job| count_that_fills(turn, job)).collect();
        let mut all: Vec<Samples> =
            jobs.iter().map(|job| Samples { name: job.name.clone(), times: Vec::new() }).collect();
        for _ in 0..rounds {
            for ((job, &count), samples) in jobs.iter_mut().zip(&counts).zip(&mut all) {
                // The job before this one has had the caches and the branch predictor.
                job.time(count);
                samples.times.push(job.time(count).as_secs_f64() * 1e9 / count as f64);
            }
        }
        all
    }

    /// Times the jobs for every value of a chart's x axis, all in the same rounds.
    pub fn sweep<'a>(
        &self,
        steps: impl IntoIterator<Item = Result<(u64, Vec<Job<'a>>)>>,
    ) -> Result<Vec<(u64, String, Estimate)>> {
        let (mut xs, mut all) = (Vec::new(), Vec::new());
        for step in steps {
            let (x, jobs) = step?;
            xs.extend(jobs.iter().map(|_| x));
            all.extend(jobs);
        }
        let points = xs.into_iter().zip(self.measure(all));
        Ok(points.map(|(x, samples)| (x, samples.name.clone(), samples.estimate())).collect())
    }
}

/// A power of two, so that turns cut a workload into whole batches.
fn count_that_fills(turn: Duration, job: &mut Job) -> u64 {
    let mut count = 1;
    while job.time(count).min(job.time(count)) < turn {
        count *= 2;
    }
    count
}

/// One job's nanoseconds per board, round by round.
pub struct Samples {
    pub name: String,
    pub times: Vec<f64>,
}

impl Samples {
    pub fn estimate(&self) -> Estimate {
        Estimate::of(self.times.iter().copied())
    }

    /// This job's time as a multiple of the other's, taken within each round.
    pub fn over(&self, other: &Samples) -> Estimate {
        Estimate::of(self.times.iter().zip(&other.times).map(|(this, other)| this / other))
    }
}

pub fn curves(caption: String, curves: Curves) -> Result<Section> {
    Ok(Section { chart: curves.svg()?, caption, table: curves.table() })
}

/// A dot and a row for each job, with one more column that `extra` fills.
pub fn dots(
    title: &str,
    caption: String,
    all: &[Samples],
    extra: (&str, impl Fn(&Samples) -> String),
) -> Result<Section> {
    let mut table = Table::new(["what", "ns per board", extra.0]);
    table.rows =
        all.iter().map(|s| vec![s.name.clone(), s.estimate().to_string(), extra.1(s)]).collect();
    let chart = Dots::new(title, all.iter().map(|s| (s.name.clone(), s.estimate())).collect());
    Ok(Section { chart: chart.svg()?, caption, table })
}
