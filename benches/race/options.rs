//! What criterion's flags mean for our timer. Criterion has checked them, but keeps them private.

use std::env;
use std::ffi::OsString;
use std::time::Duration;

use anyhow::Result;
use sudoku_timer::Plan;

const TIME_PER_BENCHMARK: Duration = Duration::from_secs(1);
/// Even one benchmark has to outlast a slow spell.
const SHORTEST_RUN: Duration = Duration::from_secs(15);
const LONGEST_RUN: Duration = Duration::from_secs(40);

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// The race.
    Measure,
    /// `--test` and `--profile-time`, where criterion itself calls the contenders.
    Live,
    /// `--load-baseline`, where the samples come from disk.
    Load,
    /// `--list`.
    List,
}

pub struct Options {
    pub mode: Mode,
    /// The baselines that have to exist.
    pub needed_baselines: Vec<String>,
    /// The other arguments, among them the filter.
    pub rest: Vec<OsString>,
    measurement_time: Option<Duration>,
    sample_size: Option<usize>,
}

impl Options {
    pub fn from_arguments() -> Result<Self> {
        let mut arguments = pico_args::Arguments::from_vec(env::args_os().skip(1).collect());
        let mut value = |flag| arguments.opt_value_from_str::<_, String>(flag);
        let (profile, loaded) = (value("--profile-time")?, value("--load-baseline")?);
        let (seconds, samples) = (value("--measurement-time")?, value("--sample-size")?);
        let compared = arguments.opt_value_from_str(["-b", "--baseline"])?;

        // `cargo bench` passes `--bench`, and `cargo test` does not.
        let testing = arguments.contains("--test") || !arguments.contains("--bench");
        let mode = if arguments.contains("--list") {
            Mode::List
        } else if testing || profile.is_some() {
            Mode::Live
        } else if loaded.is_some() {
            Mode::Load
        } else {
            Mode::Measure
        };
        Ok(Self {
            mode,
            needed_baselines: loaded.into_iter().chain(compared).collect(),
            rest: arguments.finish(),
            measurement_time: seconds.map(|s| s.parse()).transpose()?.map(Duration::from_secs_f64),
            sample_size: samples.map(|samples| samples.parse()).transpose()?,
        })
    }

    pub fn plan(&self, benchmarks: usize) -> Plan {
        let plan = Plan::short_turns(match self.measurement_time {
            Some(each) => each * benchmarks as u32,
            None => (TIME_PER_BENCHMARK * benchmarks as u32).clamp(SHORTEST_RUN, LONGEST_RUN),
        });
        Plan { stretches: self.sample_size.unwrap_or(plan.stretches), ..plan }
    }
}
