//! From a contender's turns to one figure, and how far to trust it.

use std::time::Duration;

/// The share of a stretch's turns that are taken to have been left alone.
const QUIET: f64 = 0.05;
/// A second run may be less lucky, and have nothing better than this share of ours.
const UNLUCKY: f64 = 0.25;
/// Each process gets its own layout in memory, which no turn within it can reveal.
const LEAST_SPREAD: f64 = 0.02;
/// A run that is likely to be off by more than this is not to be trusted.
pub const MOST_SPREAD: f64 = 0.10;
/// A shorter run may lie wholly within one slow spell, where all its turns agree.
const SHORTEST_RUN: Duration = Duration::from_secs(10);
/// With fewer turns on a stretch, all may have been interrupted.
pub const FEWEST_TURNS: usize = 6;

/// What one input costs a contender when the machine leaves it alone.
#[derive(Clone, Debug)]
pub struct Timing {
    stretches: Vec<f64>,
    spread: f64,
    /// Each round's turn, as a multiple of its stretch's figure.
    slowdowns: Vec<f64>,
    is_brief: bool,
}

impl Timing {
    /// Takes the nanoseconds per input of each turn, stretch by stretch, and the run's length.
    pub(crate) fn of(turns: Vec<Vec<f64>>, spent: Duration) -> Self {
        let is_brief = spent < SHORTEST_RUN || turns.iter().any(|turns| turns.len() < FEWEST_TURNS);
        let sorted: Vec<Vec<f64>> = turns.iter().map(|turns| sorted(turns)).collect();
        let stretches: Vec<f64> = sorted.iter().map(|turns| quickest(QUIET, turns)).collect();
        // At least the second best, or a short run would always agree with itself.
        let unlucky = sorted.iter().map(|turns| match turns[..] {
            [_, second, ..] => quickest(UNLUCKY, turns).max(second),
            _ => quickest(UNLUCKY, turns),
        });
        let luck = unlucky.sum::<f64>() / stretches.iter().sum::<f64>() - 1.0;
        let slowdowns = (0..turns.iter().map(Vec::len).sum()).map(|round: usize| {
            let stretch = round % turns.len();
            turns[stretch][round / turns.len()] / stretches[stretch]
        });
        Self { slowdowns: slowdowns.collect(), stretches, spread: luck.max(LEAST_SPREAD), is_brief }
    }

    /// Nanoseconds per input: the mean of [`stretches`](Self::stretches).
    #[must_use]
    pub fn nanoseconds(&self) -> f64 {
        self.stretches.iter().sum::<f64>() / self.stretches.len() as f64
    }

    /// Nanoseconds per input on each stretch: the fifth percentile of its turns.
    #[must_use]
    pub fn stretches(&self) -> &[f64] {
        &self.stretches
    }

    /// How far a second run is likely to differ, as a fraction.
    #[must_use]
    pub fn spread(&self) -> f64 {
        self.spread
    }

    /// Whether the run was too short for its [`spread`](Self::spread) to mean anything.
    #[must_use]
    pub fn is_brief(&self) -> bool {
        self.is_brief
    }

    /// The figure as each of `count` successive parts of the run shows it. Unlike the
    /// stretches, these are repeats of the same work.
    ///
    /// # Panics
    ///
    /// If the run had fewer than `count` rounds.
    #[must_use]
    pub fn samples(&self, count: usize) -> Vec<f64> {
        let start = |part| part * self.slowdowns.len() / count;
        let parts = (0..count).map(|part| sorted(&self.slowdowns[start(part)..start(part + 1)]));
        parts.map(|slowdowns| quickest(QUIET, &slowdowns) * self.nanoseconds()).collect()
    }

    /// Whether a second run could put the two the other way round.
    #[must_use]
    pub fn ties_with(&self, other: &Self) -> bool {
        let (ratio, reach) =
            (self.nanoseconds() / other.nanoseconds(), (1.0 + self.spread) * (1.0 + other.spread));
        ratio.max(1.0 / ratio) <= reach
    }

    /// Whether too few turns were left alone to trust the figure.
    #[must_use]
    pub fn is_disturbed(&self) -> bool {
        self.spread > MOST_SPREAD
    }
}

pub(crate) fn sorted(turns: &[f64]) -> Vec<f64> {
    let mut turns = turns.to_vec();
    turns.sort_by(f64::total_cmp);
    turns
}

/// The time that the quickest `share` of the `sorted` turns stay within.
fn quickest(share: f64, sorted: &[f64]) -> f64 {
    sorted[(share * (sorted.len() - 1) as f64) as usize]
}
