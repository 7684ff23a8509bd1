use anyhow::Result;
use plotters::prelude::*;

use super::{GRID, WIDTH, colour, render, text, tick};
use crate::estimate::{Estimate, thousands};
use crate::table::Table;

/// How an axis is spaced.
#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    /// Evenly, from zero.
    Linear,
    /// By ratios.
    Log,
}

impl Scale {
    fn place(self, value: f64) -> f64 {
        if self == Scale::Log { value.log10() } else { value }
    }

    fn describe(self, label: &str) -> String {
        if self == Scale::Log { format!("{label} (log scale)") } else { label.into() }
    }
}

/// A line for each contender, over some varied quantity.
pub struct Curves {
    /// The title above the chart.
    pub title: &'static str,
    /// What is varied.
    pub x: (&'static str, Scale),
    /// What is measured.
    pub y: (&'static str, Scale),
    /// Each contender's figure at each value. A contender may miss some values.
    pub points: Vec<(u64, String, Estimate)>,
}

impl Curves {
    fn names(&self) -> Vec<&str> {
        crate::ranking::distinct(self.points.iter().map(|point| point.1.as_str()))
    }

    fn xs(&self) -> Vec<u64> {
        crate::ranking::distinct(self.points.iter().map(|point| point.0))
    }

    /// The same figures, with a row for each value.
    pub fn table(&self) -> Table {
        let names = self.names();
        let mut table = Table::new([self.x.0].iter().chain(&names));
        for x in self.xs() {
            let cell = |name: &&str| {
                let point = self.points.iter().find(|point| point.0 == x && point.1 == *name);
                point.map_or("-".into(), |point| point.2.to_string())
            };
            table.rows.push([thousands(x)].into_iter().chain(names.iter().map(cell)).collect());
        }
        table
    }

    /// The chart as SVG.
    pub fn svg(&self) -> Result<String> {
        let ((x_label, x_scale), (y_label, y_scale)) = (self.x, self.y);
        let place = |x: u64, y: f64| (x_scale.place(x as f64), y_scale.place(y));
        let xs = self.xs();
        let (first, last) = (place(xs[0], 1.0).0, place(xs[xs.len() - 1], 1.0).0);
        let pad = 0.03 * (last - first).max(1.0);
        let least = self.points.iter().map(|point| point.2.low).fold(f64::INFINITY, f64::min);
        let most = self.points.iter().map(|point| point.2.high).fold(0.0, f64::max);
        let y_range = match y_scale {
            Scale::Linear => 0.0..most * 1.1,
            Scale::Log => least.log10().floor()..most.log10() + 0.15,
        };
        // A log axis is drawn as a linear axis of exponents, with a label at each whole one.
        let label = |scale, at: f64| match scale {
            Scale::Log if (at - at.round()).abs() < 1e-6 => tick(10f64.powf(at)),
            Scale::Log => String::new(),
            Scale::Linear => tick(at),
        };
        let y_ticks =
            if y_scale == Scale::Log { (y_range.end - y_range.start) as usize + 2 } else { 8 };
        let x_ticks = spaced(xs.iter().map(|&x| place(x, 1.0).0), (last - first) / 9.5);

        render(self.title, 480, |area| {
            let (plot, legend) = area.split_horizontally(WIDTH - 200);
            let mut chart = ChartBuilder::on(&plot)
                .x_label_area_size(55)
                .y_label_area_size(90)
                .margin_right(20)
                .build_cartesian_2d(first - pad..last + pad, y_range.clone())?;
            chart
                .configure_mesh()
                .x_labels(0)
                .y_labels(y_ticks)
                .bold_line_style(GRID)
                .light_line_style(TRANSPARENT)
                .y_label_formatter(&|&y| label(y_scale, y))
                .x_desc(x_scale.describe(x_label))
                .y_desc(y_scale.describe(y_label))
                .label_style(text(17))
                .draw()?;
            // Mark the values that were measured, as far as there is room.
            for &x in &x_ticks {
                let name = tick(if x_scale == Scale::Log { 10f64.powf(x) } else { x });
                let name = Text::new(name.clone(), (-4 * name.len() as i32, 10), text(17));
                let canvas = chart.plotting_area();
                canvas.draw(&PathElement::new([(x, y_range.start), (x, y_range.end)], GRID))?;
                canvas.draw(&(EmptyElement::at((x, y_range.start)) + name))?;
            }

            let mut ends = Vec::new();
            for name in self.names() {
                let points = || self.points.iter().filter(|point| point.1 == name);
                let line: Vec<_> = points().map(|point| place(point.0, point.2.value)).collect();
                let style = colour(name).stroke_width(2);
                chart.draw_series(points().map(|(x, _, y)| {
                    PathElement::new([place(*x, y.low), place(*x, y.high)], colour(name))
                }))?;
                chart.draw_series(LineSeries::new(line.clone(), style.filled()).point_size(3))?;
                ends.extend(line.last().map(|end| (chart.backend_coord(end).1, name)));
            }

            // Name each line level with its end, so that colour is not the only clue.
            ends.sort();
            let mut free = 0;
            for (end, name) in ends {
                let y = (end - legend.get_base_pixel().1).max(free);
                legend.draw(&PathElement::new([(0, y), (18, y)], colour(name).stroke_width(4)))?;
                legend.draw_text(name, &text(17), (25, y - 6))?;
                free = y + 18;
            }
            Ok(())
        })
    }
}

/// The `places` that keep at least `gap` from the one before.
fn spaced(places: impl Iterator<Item = f64>, gap: f64) -> Vec<f64> {
    let mut kept: Vec<f64> = Vec::new();
    for place in places {
        if kept.last().is_none_or(|last| place - last >= gap) {
            kept.push(place);
        }
    }
    kept
}
