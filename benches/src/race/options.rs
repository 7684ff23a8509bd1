//! The flags. They are criterion's, and are checked here, where criterion would panic.

use std::ffi::OsString;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::parser::ValueSource;
use clap::{Args, CommandFactory, Parser, value_parser};
use regex::Regex;
use sudoku_timer::Plan;

use super::names;

const TIME_PER_ID: Duration = Duration::from_secs(1);
const QUICK_TIME_PER_ID: Duration = Duration::from_millis(100);
/// Even one id has to outlast a slow spell.
const SHORTEST_RUN: Duration = Duration::from_secs(15);
const LONGEST_RUN: Duration = Duration::from_secs(38);
/// Enough for one to be left alone. A short run makes do with fewer stretches instead.
const TURNS_PER_STRETCH: usize = 8;
/// With fewer, the branch predictor learns the boards.
const FEWEST_STRETCHES: usize = 8;

/// Races the variants, and ranks them. docs/benchmarks.md explains the flags.
#[derive(Parser)]
#[command(bin_name = "cargo bench --", version)]
pub struct Options {
    /// Take only the ids that match this regular expression, such as puzzles/bitmask
    filter: Option<String>,
    /// The filter is one whole id
    #[arg(long)]
    exact: bool,
    /// A tenth of a second for each id
    #[arg(long, conflicts_with = "sample_size")]
    quick: bool,
    /// Seconds for each id
    #[arg(long, value_parser = seconds)]
    measurement_time: Option<Duration>,
    /// How many samples criterion gets
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u16).range(10..))]
    pub sample_size: u16,
    /// Save the run and its executable under this name [default: base, unless it is a comparison]
    #[arg(short, long, value_parser = names::to_save_under)]
    save_baseline: Option<String>,
    /// Save nothing
    #[arg(long, group = "baselines", conflicts_with = "save_baseline")]
    discard_baseline: bool,
    /// Time this saved run's code beside today's
    #[arg(short, long, group = "baselines")]
    pub baseline: Option<String>,
    /// The same, but the saved run need not exist
    #[arg(long, group = "baselines")]
    baseline_lenient: Option<String>,
    /// Time nothing, and compare this saved run with the baseline
    #[arg(long, requires = "baseline", group = "untimed", conflicts_with = "save_baseline")]
    pub load_baseline: Option<String>,
    /// The least change that is called one. Where code lies in memory can be worth a few percent
    #[arg(long, default_value_t = 0.05, value_parser = positive)]
    pub noise_threshold: f64,
    /// List the ids
    #[arg(long, group = "untimed")]
    list: bool,
    /// Only check the answers
    #[arg(long, group = "untimed")]
    test: bool,
    /// Run each id by itself for so many seconds, for a profiler
    #[arg(long, value_parser = seconds, group = "untimed")]
    profile_time: Option<Duration>,
    /// Show criterion's statistics too
    #[arg(short, long)]
    verbose: bool,
    #[arg(long, value_parser = ["criterion", "bencher"])]
    output_format: Option<String>,
    /// Have criterion draw its own plots, with gnuplot
    #[arg(long)]
    pub plotting_backend: Option<String>,
    /// `cargo bench` passes this, and `cargo test` does not.
    #[arg(long, hide = true)]
    bench: bool,
    #[arg(long, hide = true)]
    ignored: bool,
    #[command(flatten, next_help_heading = "For criterion alone")]
    _for_criterion: ForCriterion,
}

#[derive(Args)]
struct ForCriterion {
    #[arg(short, long, alias = "colour", value_parser = ["auto", "always", "never"])]
    color: Option<String>,
    #[arg(long, value_parser = ["pretty", "terse"])]
    format: Option<String>,
    #[arg(long, value_parser = seconds)]
    warm_up_time: Option<Duration>,
    #[arg(long, value_parser = value_parser!(u32).range(2..))]
    nresamples: Option<u32>,
    #[arg(long, value_parser = probability)]
    confidence_level: Option<f64>,
    #[arg(long, value_parser = probability)]
    significance_level: Option<f64>,
    #[arg(long, conflicts_with = "verbose")]
    quiet: bool,
    #[arg(short, long)]
    noplot: bool,
    #[arg(long, hide = true, aliases = ["show-output", "include-ignored"])]
    #[arg(action = clap::ArgAction::Count)]
    nocapture: u8,
}

fn positive(text: &str) -> Result<f64> {
    text.parse().ok().filter(|&number| number > 0.0).context("expected a number above 0")
}

fn probability(text: &str) -> Result<f64> {
    positive(text).ok().filter(|&number| number < 1.0).context("expected a number between 0 and 1")
}

fn seconds(text: &str) -> Result<Duration> {
    let seconds = positive(text)?;
    ensure!((1e-9..=1e6).contains(&seconds), "expected from a nanosecond to a million seconds");
    Ok(Duration::from_secs_f64(seconds))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// Our timer measures, and criterion gets the samples.
    Race,
    /// Criterion calls the contenders itself: `--test`, `--profile-time` and `cargo criterion`.
    Live,
    /// No contender runs: `--list` and `--load-baseline`.
    Idle,
}

impl Options {
    pub fn mode(&self) -> Mode {
        let cargo_criterion = std::env::var_os("CARGO_CRITERION_PORT").is_some();
        if self.list || self.load_baseline.is_some() && self.bench {
            Mode::Idle
        } else if self.test || !self.bench || self.profile_time.is_some() || cargo_criterion {
            Mode::Live
        } else {
            Mode::Race
        }
    }

    /// Matches the ids that criterion would select.
    pub fn filter(&self) -> Result<Regex> {
        let pattern = match &self.filter {
            _ if self.ignored => "^$".into(),
            Some(id) if self.exact => format!("^{}$", regex::escape(id)),
            filter => filter.clone().unwrap_or_default(),
        };
        Regex::new(&pattern).ok().with_context(|| format!("`{pattern}` is no regular expression"))
    }

    /// Whether criterion's own lines were asked for.
    pub fn shows_criterion(&self) -> bool {
        let bencher = self.output_format.as_deref() == Some("bencher");
        self.verbose || bencher || self.mode() != Mode::Race
    }

    /// Whether criterion will read the baselines that are named.
    pub fn uses_baselines(&self) -> bool {
        self.bench && !self.list && !self.test && self.profile_time.is_none()
    }

    /// The saved run that this one is compared with.
    pub fn compared_with(&self) -> Option<&str> {
        self.baseline.as_deref().or(self.baseline_lenient.as_deref())
    }

    /// Whether the run is stored, at least as the latest one.
    pub fn is_stored(&self) -> bool {
        !self.discard_baseline
    }

    /// The name that this run is kept under.
    pub fn saved_as(&self) -> Option<&str> {
        let is_plain = self.is_stored() && self.compared_with().is_none();
        self.save_baseline.as_deref().or(is_plain.then_some("base"))
    }

    /// The flags as they were typed, in their long form, but for those with these `ids`.
    pub fn flags_without(ids: &[&str]) -> Vec<OsString> {
        let (command, mut flags) = (Self::command(), Vec::new());
        let typed = command.clone().get_matches();
        for flag in command.get_arguments() {
            let (id, Some(long)) = (flag.get_id().as_str(), flag.get_long()) else { continue };
            if typed.value_source(id) != Some(ValueSource::CommandLine) || ids.contains(&id) {
                continue;
            }
            let mut text = OsString::from(format!("--{long}"));
            if flag.get_action().takes_values() {
                text.push("=");
                text.extend(typed.get_raw(id).into_iter().flatten());
            }
            flags.push(text);
        }
        flags
    }

    /// How to time so many `ids`, and the fewest rounds that will do.
    pub fn plan(&self, ids: u32) -> (Plan, usize) {
        let budget = match self.measurement_time.or(self.quick.then_some(QUICK_TIME_PER_ID)) {
            Some(each) => each * ids,
            None => (TIME_PER_ID * ids).clamp(SHORTEST_RUN, LONGEST_RUN),
        };
        // A round gives each id a warm-up and a turn, of about one and a half least turns each.
        let plan = Plan::short_turns(budget);
        let rounds = budget.div_duration_f64(3 * plan.turn * ids) as usize;
        let stretches = (rounds / TURNS_PER_STRETCH).clamp(FEWEST_STRETCHES, plan.stretches);
        (Plan { stretches, ..plan }, (TURNS_PER_STRETCH * stretches).max(self.sample_size.into()))
    }
}
