use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::axis::{Axis, Scale};
use super::text::{self, LINE, Paragraph};
use super::{GRID, LEFT, RIGHT, line, render};
use crate::measure::estimate::{Estimate, figure};

/// The height of the strip under each label, where its dot goes.
const TRACK: i32 = 34;
/// Each dot has its label, so a colour of its own would say nothing.
const COLOUR: RGBColor = RGBColor(0x00, 0x5a, 0xa0);

/// One time for each label, as dots on a log scale. Bars would have no zero to start from.
pub struct Dots {
    title: String,
    rows: Vec<(String, Estimate)>,
}

impl Dots {
    /// A chart of nanoseconds per board, with its rows from the top down.
    pub fn new(title: &str, rows: Vec<(String, Estimate)>) -> Self {
        Self { title: title.into(), rows }
    }

    fn axis(&self) -> Axis {
        let least = self.rows.iter().map(|row| row.1.low).fold(f64::INFINITY, f64::min);
        let most = self.rows.iter().map(|row| row.1.high).fold(0.0, f64::max);
        let start = 10f64.powi((least / 1.2).log10().floor() as i32);
        let values = start..(most * 1.25).max(start * 11.0);
        Axis { scale: Scale::Log, values, places: LEFT..RIGHT }
    }

    /// The chart as SVG.
    pub fn svg(&self) -> Result<String> {
        let axis = self.axis();
        let ticks = axis.scale.ticks(&axis.values);
        let value = |time: &Estimate| format!("{} ns", figure(time.value));
        let room = |time| RIGHT - LEFT - text::width(&value(time)) - 20;
        let labels: Vec<_> =
            self.rows.iter().map(|(name, time)| Paragraph::new(name, room(time))).collect();
        let bottom: i32 = labels.iter().map(|label| label.height() + TRACK).sum();
        let footer = Paragraph::new("ns per board (log scale; left is faster)", RIGHT - LEFT);

        render(&self.title, bottom + LINE + footer.height(), |area| {
            let mut top = 0;
            for ((_, time), label) in self.rows.iter().zip(&labels) {
                label.draw(area, (LEFT, top))?;
                text::label(area, &value(time), (RIGHT, top + LINE / 2), HPos::Right)?;
                let y = top + label.height() + 11;
                let at = |value| (axis.place(value), y);
                line(area, (LEFT, y), (RIGHT, y), GRID.stroke_width(2))?;
                for x in ticks.iter().map(|&tick| axis.place(tick)) {
                    line(area, (x, y - 9), (x, y + 9), BLACK.mix(0.3).stroke_width(2))?;
                }
                line(area, (LEFT, y), at(time.value), COLOUR.mix(0.5).stroke_width(4))?;
                line(area, at(time.low), at(time.high), COLOUR.stroke_width(8))?;
                area.draw(&Circle::new(at(time.value), 11, COLOUR.filled()))?;
                top += label.height() + TRACK;
            }
            axis.label_across(area, &ticks, bottom + LINE / 3)?;
            footer.draw(area, (LEFT, bottom + LINE))
        })
    }
}
