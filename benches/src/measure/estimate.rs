//! A figure with its uncertainty, and how figures are written.

use std::fmt;

use sudoku_timer::Timing;

/// A figure, and the interval in which a second run is likely to fall, if that is known.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    /// The lower end.
    pub low: f64,
    /// The figure.
    pub value: f64,
    /// The upper end.
    pub high: f64,
}

impl From<&Timing> for Estimate {
    fn from(timing: &Timing) -> Self {
        Self::new(timing.nanoseconds(), if timing.is_brief() { 0.0 } else { timing.spread() })
    }
}

impl Estimate {
    /// A figure that may be off by the fraction `spread`, either way.
    pub fn new(value: f64, spread: f64) -> Self {
        Self { low: value / (1.0 + spread), value, high: value * (1.0 + spread) }
    }

    /// How far off it may be, as a fraction. It is 0 if that is unknown.
    pub fn spread(self) -> f64 {
        self.high / self.value - 1.0
    }

    /// This figure as a multiple of another. The two are taken to stray independently.
    pub fn over(self, other: Self) -> Self {
        let spread = if self == other { 0.0 } else { self.spread().hypot(other.spread()) };
        Self::new(self.value / other.value, spread)
    }

    /// This figure shared among `count` boards.
    pub fn per(self, count: u64) -> Self {
        Self::new(self.value / count as f64, self.spread())
    }

    /// This figure for each of `count` boards, in all.
    pub fn times(self, count: u64) -> Self {
        Self::new(self.value * count as f64, self.spread())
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

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.spread() {
            0.0 => write!(f, "{}", figure(self.value)),
            spread => write!(f, "{} ±{:.0}%", figure(self.value), 100.0 * spread),
        }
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
    fn figures_keep_their_spread() {
        let (slow, fast) = (Estimate::new(100.0, 0.03), Estimate::new(10.0, 0.04));
        let figures = [slow, slow.over(fast), slow.over(slow), slow.per(4), fast.as_rate()];
        assert_eq!(
            figures.map(|figure| figure.to_string()),
            ["100 ±3%", "10.0 ±5%", "1.00", "25.0 ±3%", "100 ±4%"]
        );
        assert!(Estimate::new(282.0, 0.02).ties_with(Estimate::new(285.0, 0.02)));
        assert_eq!([4.256, 1_002_003.4].map(figure), ["4.26", "1,002,003"]);
    }
}
