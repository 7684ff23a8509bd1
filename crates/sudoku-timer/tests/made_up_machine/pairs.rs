//! The verdicts of a comparison, where the true change is known.

use std::cell::Cell;
use std::time::Duration;

use sudoku_timer::Verdict::{Faster, Same, Slower, Unsure};
use sudoku_timer::{Change, Contender, Plan, Verdict};

use crate::{INPUTS, Machine, noise};

const THRESHOLD: f64 = 0.05;
/// The new version's time over the old one's, for each contender.
const RATIOS: [f64; 5] = [1.0, 1.07, 0.93, 1.02, 0.001];
const VERDICTS: [Verdict; 5] = [Same, Slower, Faster, Same, Faster];

struct Version<'a> {
    machine: &'a Machine,
    nanoseconds: f64,
}

impl Contender for Version<'_> {
    type Error = &'static str;

    fn inputs(&self) -> usize {
        INPUTS
    }

    fn time(&mut self, first: usize, count: usize) -> Result<Duration, &'static str> {
        let (now, difficulty) = (self.machine.seconds.get(), 1.0 + noise(first as f64));
        let seconds =
            count as f64 * self.nanoseconds * difficulty / 1e9 * (self.machine.slowdown)(now);
        self.machine.seconds.set(now + seconds);
        if seconds.is_nan() { Err("crashed") } else { Ok(Duration::from_secs_f64(seconds)) }
    }
}

/// Each process is slower by up to the fraction `layout`. Returns the changes, and the time at the end.
fn compare(
    seconds: f64,
    slowdown: fn(f64) -> f64,
    layout: f64,
) -> Result<(Vec<Change>, f64), &'static str> {
    let (machine, started) = (Machine { seconds: Cell::new(0.0), slowdown }, Cell::new(0.0));
    let version = |ratio: f64| {
        started.update(|started| started + 1.0);
        Version {
            machine: &machine,
            nanoseconds: 300.0 * ratio * (1.0 + layout * noise(started.get())),
        }
    };
    let start = || Ok(RATIOS.map(|ratio| [version(1.0), version(ratio)]).into());
    let changes =
        Plan::short_turns(Duration::from_secs_f64(seconds)).compare(THRESHOLD, start, |_| {})?;
    Ok((changes, machine.seconds.get()))
}

fn verdicts(changes: &[Change]) -> Vec<Verdict> {
    changes.iter().map(|change| change.verdict(THRESHOLD)).collect()
}

#[test]
fn drift_slow_spells_and_interruptions_change_no_verdict() {
    let machines: [fn(f64) -> f64; 5] = [
        |_| 1.0,
        |second| 1.0 + second / 10.0,
        |second| if second % 6.0 < 3.0 { 1.6 } else { 1.0 },
        |second| 1.0 + noise((second * 20.0).floor()),
        |second| if noise(second * 1e6) < 0.2 { 30.0 } else { 1.0 },
    ];
    for slowdown in machines {
        let (changes, seconds) = compare(20.0, slowdown, 0.02).unwrap();
        assert_eq!(verdicts(&changes), VERDICTS, "{changes:?}");
        for (change, ratio) in changes.iter().zip(RATIOS) {
            assert!((1.0 + change.value - ratio).abs() < 0.01, "{change:?}");
        }
        assert!(seconds < 22.0, "{seconds}");
    }
}

#[test]
fn going_second_is_no_change() {
    thread_local!(static CALLS: Cell<u64> = const { Cell::new(0) });
    // A pair is four calls: a warm-up and a turn for each version.
    let every_other_turn_is_slow =
        |_| if CALLS.replace(CALLS.get() + 1) % 4 < 2 { 1.0 } else { 1.1 };
    let unchanged = compare(20.0, every_other_turn_is_slow, 0.0).unwrap().0[0];
    assert!(unchanged.value.abs() < 0.01, "{unchanged:?}");
}

#[test]
fn turns_that_can_support_no_verdict_get_none_and_never_a_wrong_one() {
    let never_quiet = |second: f64| 1.0 + 2.0 * noise(second * 1e6);
    for (seconds, slowdown, layout) in
        [(0.0, never_quiet as fn(f64) -> f64, 0.0), (20.0, |_| 1.0, 0.4)]
    {
        let got = verdicts(&compare(seconds, slowdown, layout).unwrap().0);
        assert_eq!((got[0], got[4]), (Unsure, Faster));
        assert!(
            got.iter().zip(VERDICTS).all(|(&got, right)| got == right || got == Unsure),
            "{got:?}"
        );
    }
}

#[test]
fn a_failed_turn_ends_the_comparison() {
    let crashes = |second: f64| if second < 5.0 { 1.0 } else { f64::NAN };
    assert_eq!(compare(20.0, crashes, 0.0).unwrap_err(), "crashed");
}
