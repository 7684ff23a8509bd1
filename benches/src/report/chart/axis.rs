//! From values to places in the picture, and back to labels.

use std::ops::Range;

use anyhow::Result;
use plotters::style::text_anchor::HPos;

use super::{Area, WIDTH, text};
use crate::measure::estimate::thousands;

/// How an axis is spaced.
#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    /// Evenly, from zero.
    Linear,
    /// By ratios.
    Log,
}

impl Scale {
    pub(super) fn describe(self, label: &str) -> String {
        if self == Scale::Log { format!("{label} (log scale)") } else { label.into() }
    }

    /// The round numbers among `values`, to draw the grid at.
    pub(super) fn ticks(self, values: &Range<f64>) -> Vec<f64> {
        let candidates: Vec<f64> = match self {
            Scale::Log => (-6..15).map(|exponent| 10f64.powi(exponent)).collect(),
            Scale::Linear => {
                let unit = 10f64.powf((values.end / 8.0).log10().floor());
                let mut steps = [1.0, 2.0, 5.0].into_iter().map(|factor| factor * unit);
                let step = steps.find(|step| values.end / step <= 8.0).unwrap_or(10.0 * unit);
                (0..=8).map(|count| f64::from(count) * step).collect()
            }
        };
        candidates.into_iter().filter(|value| values.contains(value)).collect()
    }
}

/// Spreads `values` over `places`.
pub struct Axis {
    pub scale: Scale,
    pub values: Range<f64>,
    pub places: Range<i32>,
}

impl Axis {
    pub fn place(&self, value: f64) -> i32 {
        let spaced = |value: f64| if self.scale == Scale::Log { value.log10() } else { value };
        let (start, end) = (spaced(self.values.start), spaced(self.values.end));
        let share = if end > start { (spaced(value) - start) / (end - start) } else { 0.5 };
        let length = f64::from(self.places.end - self.places.start);
        self.places.start + (share.clamp(0.0, 1.0) * length).round() as i32
    }

    /// Labels as many `values` as fit side by side, and returns their places.
    ///
    /// Powers of two come first, since that is where a batch or a cache changes its pace.
    pub fn label_across(&self, area: &Area, values: &[f64], y: i32) -> Result<Vec<i32>> {
        const GAP: i32 = 8;
        let is_preferred = |value: &&f64| self.scale == Scale::Log && value.log2().fract() == 0.0;
        let (first, others): (Vec<f64>, Vec<f64>) = values.iter().partition(is_preferred);
        let (mut labelled, mut taken) = (Vec::new(), Vec::<Range<i32>>::new());
        for value in first.into_iter().chain(others) {
            let (place, label) = (self.place(value), tick(value));
            let half = text::width(&label) / 2;
            let middle = place.max(half).min(WIDTH - GAP - half);
            let room = middle - half..middle + half + GAP;
            if taken.iter().all(|other| other.end <= room.start || room.end <= other.start) {
                text::label(area, &label, (middle, y), HPos::Center)?;
                taken.push(room);
                labelled.push(place);
            }
        }
        Ok(labelled)
    }
}

/// An axis label with no needless zeros.
pub fn tick(value: f64) -> String {
    match value {
        ..0.999 => format!("{}", (value * 1e6).round() / 1e6),
        ..10.0 => format!("{}", (value * 10.0).round() / 10.0),
        _ => thousands(value.round() as u64),
    }
}
