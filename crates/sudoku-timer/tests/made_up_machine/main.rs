//! The timer on a machine that exists only here, so that its slow spells are known.

mod cpus;
mod pairs;

use std::cell::Cell;
use std::time::Duration;

use sudoku_timer::{Contender, Plan, Timing};

const INPUTS: usize = 32_768;

struct Machine {
    seconds: Cell<f64>,
    /// How many times as long work takes at a given second.
    slowdown: fn(f64) -> f64,
}

struct Fake<'a> {
    machine: &'a Machine,
    /// Nanoseconds for each input, as a running total.
    totals: Vec<f64>,
}

impl Contender for Fake<'_> {
    type Error = &'static str;

    fn inputs(&self) -> usize {
        INPUTS
    }

    fn time(&mut self, first: usize, count: usize) -> Result<Duration, &'static str> {
        assert!(first < INPUTS);
        let until =
            |end: usize| (end / INPUTS) as f64 * self.totals[INPUTS] + self.totals[end % INPUTS];
        let now = self.machine.seconds.get();
        let seconds = (until(first + count) - until(first)) / 1e9 * (self.machine.slowdown)(now);
        self.machine.seconds.set(now + seconds);
        if seconds.is_nan() { Err("crashed") } else { Ok(Duration::from_secs_f64(seconds)) }
    }
}

/// Races for 20 made-up seconds. Returns the timings, and the time at the end.
fn race(
    slowdown: fn(f64) -> f64,
    costs: &[fn(usize) -> f64],
) -> Result<(Vec<Timing>, f64), &'static str> {
    race_for(20, slowdown, costs)
}

fn race_for(
    seconds: u64,
    slowdown: fn(f64) -> f64,
    costs: &[fn(usize) -> f64],
) -> Result<(Vec<Timing>, f64), &'static str> {
    let machine = Machine { seconds: Cell::new(0.0), slowdown };
    let fake = |cost: &fn(usize) -> f64| {
        let mut totals = vec![0.0];
        (0..INPUTS).for_each(|input| totals.push(totals[input] + cost(input)));
        Fake { machine: &machine, totals }
    };
    let mut fakes: Vec<Fake> = costs.iter().map(fake).collect();
    let timings = Plan::short_turns(Duration::from_secs(seconds)).run(&mut fakes, |_| {})?;
    Ok((timings, machine.seconds.get()))
}

/// From 0 to 1 in no pattern.
fn noise(seed: f64) -> f64 {
    ((seed * 12.9898).sin() * 43_758.545).rem_euclid(1.0)
}

fn assert_near(timing: &Timing, expected: f64, tolerance: f64) {
    assert!((timing.nanoseconds() / expected - 1.0).abs() <= tolerance, "{timing:?}");
}

#[test]
fn slow_spells_change_no_figure() {
    let slow_half_the_time = |second: f64| if second % 6.0 < 3.0 { 1.6 } else { 1.0 };
    let (timings, _) = race(slow_half_the_time, &[|_| 4.0, |_| 4.0, |_| 4.8, |_| 5000.0]).unwrap();
    for (timing, expected) in timings.iter().zip([4.0, 4.0, 4.8, 5000.0]) {
        assert_near(timing, expected, 0.001);
        assert_eq!((timing.spread(), timing.is_disturbed()), (0.02, false));
    }
    assert!(timings[0].ties_with(&timings[1]) && !timings[2].ties_with(&timings[0]));
}

#[test]
fn interruptions_change_no_figure() {
    let interrupted = |second: f64| if noise(second * 1e6) < 0.3 { 30.0 } else { 1.0 };
    assert_near(&race(interrupted, &[|_| 280.0]).unwrap().0[0], 280.0, 0.001);
}

#[test]
fn easy_stretches_do_not_flatter_a_slow_contender() {
    let coin_toss = |input| if noise(input as f64) < 0.5 { 1000.0 } else { 9000.0 };
    let sorted_by_difficulty = |input| 1000.0 + 8000.0 * input as f64 / INPUTS as f64;
    for timing in race(|_| 1.0, &[coin_toss, sorted_by_difficulty]).unwrap().0 {
        assert_near(&timing, 5000.0, 0.03);
    }
}

#[test]
fn a_run_that_was_hardly_left_alone_says_so() {
    let quiet_for_two_seconds = |second: f64| if second < 2.0 { 1.0 } else { 1.6 };
    let never_quiet = |second: f64| 1.0 + noise(second * 1e6);
    for slowdown in [quiet_for_two_seconds, never_quiet] {
        let timing = &race(slowdown, &[|_| 30.0]).unwrap().0[0];
        assert!(timing.is_disturbed());
        assert_near(timing, 30.0, timing.spread());
    }
}

#[test]
fn a_run_within_one_slow_spell_does_not_vouch_for_itself() {
    let slow_at_first = |second: f64| if second < 5.0 { 1.6 } else { 1.0 };
    let is_brief =
        |seconds, cost| race_for(seconds, slow_at_first, &[cost]).unwrap().0[0].is_brief();
    assert!(is_brief(0, |_| 30.0) && is_brief(4, |_| 30.0) && !is_brief(20, |_| 30.0));
    assert!(is_brief(20, |_| 1e8), "three turns on each stretch are too few");
}

#[test]
fn samples_are_repeats_of_the_same_work() {
    let timing = &race(|_| 1.0, &[|input| 1000.0 + input as f64]).unwrap().0[0];
    assert!(timing.stretches()[31] > 20.0 * timing.stretches()[0]);
    assert_eq!(timing.samples(10), [timing.nanoseconds(); 10]);

    let slow_at_first = |second: f64| if second < 5.0 { 1.5 } else { 1.0 };
    let samples = race(slow_at_first, &[|_| 1000.0]).unwrap().0[0].samples(10);
    assert_eq!([samples[0], samples[9]].map(f64::round), [1500.0, 1000.0]);
}

#[test]
fn a_slow_machine_does_not_stretch_the_run() {
    let (_, seconds) = race(|_| 3.0, &[|_| 4.0, |_| 5000.0]).unwrap();
    assert!((20.0..20.1).contains(&seconds), "{seconds}");
    assert!(race(|_| 1.0, &[]).unwrap().0.is_empty());
}

#[test]
fn a_failed_turn_ends_the_race() {
    let crashes = |second: f64| if second < 5.0 { 1.0 } else { f64::NAN };
    assert_eq!(race(crashes, &[|_| 4.0]).unwrap_err(), "crashed");
}
