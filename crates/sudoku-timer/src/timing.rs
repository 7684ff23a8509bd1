//! From a contender's turns to one figure, and how far to trust it.

/// The share of a stretch's turns that are taken to have been left alone.
const QUIET: f64 = 0.05;
/// A second run may be less lucky, and have nothing better than this share of ours.
const UNLUCKY: f64 = 0.25;
/// Each process gets its own layout in memory, which no turn within it can reveal.
const LEAST_SPREAD: f64 = 0.02;
/// A run that is likely to be off by more than this is not to be trusted.
const MOST_SPREAD: f64 = 0.10;

/// What one input costs a contender when the machine leaves it alone.
#[derive(Clone, Debug)]
pub struct Timing {
    stretches: Vec<f64>,
    spread: f64,
}

impl Timing {
    /// Takes the nanoseconds per input of each turn, stretch by stretch.
    pub(crate) fn of(mut turns: Vec<Vec<f64>>) -> Self {
        turns.iter_mut().for_each(|stretch| stretch.sort_by(f64::total_cmp));
        let stretches: Vec<f64> = turns.iter().map(|turns| quickest(QUIET, turns)).collect();
        // At least the second best, or a short run would always agree with itself.
        let unlucky = turns.iter().map(|turns| match turns[..] {
            [_, second, ..] => quickest(UNLUCKY, turns).max(second),
            _ => quickest(UNLUCKY, turns),
        });
        let luck = unlucky.sum::<f64>() / stretches.iter().sum::<f64>() - 1.0;
        Self { stretches, spread: luck.max(LEAST_SPREAD) }
    }

    /// Nanoseconds per input: the mean of [`stretches`](Self::stretches).
    pub fn nanoseconds(&self) -> f64 {
        self.stretches.iter().sum::<f64>() / self.stretches.len() as f64
    }

    /// Nanoseconds per input on each stretch: the fifth percentile of its turns.
    pub fn stretches(&self) -> &[f64] {
        &self.stretches
    }

    /// How far a second run is likely to differ, as a fraction.
    pub fn spread(&self) -> f64 {
        self.spread
    }

    /// Whether a second run could put the two the other way round.
    pub fn ties_with(&self, other: &Self) -> bool {
        let (ratio, reach) =
            (self.nanoseconds() / other.nanoseconds(), (1.0 + self.spread) * (1.0 + other.spread));
        ratio.max(1.0 / ratio) <= reach
    }

    /// Whether too few turns were left alone to trust the figure.
    pub fn is_disturbed(&self) -> bool {
        self.spread > MOST_SPREAD
    }
}

/// The time that the quickest `share` of the `sorted` turns stay within.
fn quickest(share: f64, sorted: &[f64]) -> f64 {
    sorted[(share * (sorted.len() - 1) as f64) as usize]
}
