use anyhow::Result;
use plotters::prelude::*;

use super::{GRID, colour, render, text, tick};
use crate::estimate::{Estimate, figure};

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

    /// The chart as SVG.
    pub fn svg(&self) -> Result<String> {
        let count = self.rows.len() as i32;
        let least = self.rows.iter().map(|row| row.1.low).fold(f64::INFINITY, f64::min);
        let most = self.rows.iter().map(|row| row.1.high).fold(0.0, f64::max);
        let left = 10f64.powf((least / 1.2).log10().floor());
        let right = (most * (most / left).powf(0.25)).max(left * 11.0);
        let longest = self.rows.iter().map(|row| row.0.chars().count()).max().unwrap_or(0);

        render(&self.title, 130 + 34 * count as u32, |area| {
            let mut chart = ChartBuilder::on(area)
                .margin_right(20)
                .x_label_area_size(55)
                .y_label_area_size(25 + 8 * longest as u32)
                .build_cartesian_2d((left..right).log_scale(), f64::from(count) - 0.4..-0.6)?;
            chart
                .configure_mesh()
                .disable_y_mesh()
                .disable_y_axis()
                .x_labels(7)
                .bold_line_style(GRID)
                .light_line_style(TRANSPARENT)
                .x_label_formatter(&|&x| tick(x))
                .x_desc("nanoseconds per board (log scale; left is faster)")
                .label_style(text(17))
                .draw()?;

            for (y, (label, time)) in (0..).map(f64::from).zip(&self.rows) {
                let colour = colour(label);
                let canvas = chart.plotting_area();
                canvas.draw(&PathElement::new([(left, y), (time.value, y)], colour.mix(0.35)))?;
                canvas.draw(&PathElement::new(
                    [(time.low, y), (time.high, y)],
                    colour.stroke_width(4),
                ))?;
                canvas.draw(&Circle::new((time.value, y), 7, colour.filled()))?;
                let value = Text::new(format!("{} ns", figure(time.value)), (13, -6), text(18));
                canvas.draw(&(EmptyElement::at((time.high, y)) + value))?;
                let row = chart.backend_coord(&(left, y)).1 - area.get_base_pixel().1;
                area.draw_text(label, &text(18), (10, row - 6))?;
            }
            Ok(())
        })
    }
}
