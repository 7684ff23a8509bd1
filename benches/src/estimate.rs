//! From samples to a figure with its uncertainty.

use std::fmt;

/// The median of some samples, and the interval that holds their middle half.
///
/// A confidence interval would be narrower, but it assumes independent samples,
/// and on a shared machine slow samples come in runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The lower quartile.
    pub low: f64,
    /// The median.
    pub value: f64,
    /// The upper quartile.
    pub high: f64,
}

impl Estimate {
    /// Summarises at least one sample.
    pub fn of(samples: impl IntoIterator<Item = f64>) -> Self {
        let mut sorted: Vec<f64> = samples.into_iter().collect();
        sorted.sort_by(f64::total_cmp);
        let last = sorted.len() - 1;
        Self { low: sorted[last / 4], value: sorted[last / 2], high: sorted[last - last / 4] }
    }

    /// Whether the two intervals overlap.
    pub fn ties_with(self, other: Self) -> bool {
        self.low <= other.high && other.low <= self.high
    }

    /// Millions of boards per second, from nanoseconds per board.
    pub fn as_rate(self) -> Self {
        Self { low: 1e3 / self.high, value: 1e3 / self.value, high: 1e3 / self.low }
    }
}

/// The median, and the distance to the farther end of the interval.
impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spread = (self.high - self.value).max(self.value - self.low) / self.value;
        write!(f, "{} ±{:.0}%", figure(self.value), (100.0 * spread).ceil())
    }
}

/// A number with three significant digits, or all of its whole ones.
pub fn figure(number: f64) -> String {
    match number {
        ..10.0 => format!("{number:.2}"),
        ..100.0 => format!("{number:.1}"),
        _ => thousands(number.round() as u64),
    }
}

/// A whole number with commas.
pub fn thousands(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outlier_moves_nothing() {
        let estimate = Estimate::of([1000.0, 9.0, 10.0, 12.0, 1.0]);
        assert_eq!(estimate, Estimate { low: 9.0, value: 10.0, high: 12.0 });
        assert_eq!(estimate.to_string(), "10.0 ±20%");
        assert_eq!([4.256, 1_002_003.4].map(figure), ["4.26", "1,002,003"]);
    }
}
