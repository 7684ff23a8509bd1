//! From the sittings of a comparison to a verdict.

use crate::timing::sorted;

/// How much longer the new version takes than the old, as a fraction: -0.1 is 10% less time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change {
    /// The least that the sittings allow.
    pub low: f64,
    /// The median of the sittings.
    pub value: f64,
    /// The most that the sittings allow.
    pub high: f64,
}

/// What a [`Change`] is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It gained more than the threshold.
    Faster,
    /// It lost more than the threshold.
    Slower,
    /// Any change is within the threshold.
    Same,
    /// The sittings disagree too much to say.
    Unsure,
}

impl Change {
    /// Takes each sitting's ratio of new time to old time.
    pub(crate) fn of(sittings: &[f64]) -> Self {
        // A sitting falls above or below the true median like a coin. Of n coins, fewer than
        // n/2 - √n rarely show heads. So without that many sittings at each end, the rest
        // span the true median about 19 times in 20, whatever the noise looks like.
        let count = sittings.len() as f64;
        let left_out = (count / 2.0 - count.sqrt()) as usize;
        let sorted = sorted(sittings);
        Self {
            low: sorted[left_out] - 1.0,
            value: median(sittings) - 1.0,
            high: sorted[sorted.len() - 1 - left_out] - 1.0,
        }
    }

    /// `threshold` is the least change that is called one, as a fraction.
    #[must_use]
    pub fn verdict(self, threshold: f64) -> Verdict {
        // A median just past the threshold is no change, unless all of the range is well clear of zero.
        let clear_of_zero = threshold / 2.0;
        if self.value > threshold && self.low > clear_of_zero {
            Verdict::Slower
        } else if self.value < -threshold && self.high < -clear_of_zero {
            Verdict::Faster
        } else if -threshold <= self.low && self.high <= threshold {
            Verdict::Same
        } else {
            Verdict::Unsure
        }
    }
}

pub(crate) fn median(values: &[f64]) -> f64 {
    let sorted = sorted(values);
    sorted[(sorted.len() - 1) / 2].midpoint(sorted[sorted.len() / 2])
}
