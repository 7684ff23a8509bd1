use std::ops::Range;

use anyhow::{Result, ensure};
use itertools::Itertools;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::axis::{Axis, Scale, tick};
use super::legend::Legend;
use super::look::Look;
use super::text::{self, LINE, Paragraph};
use super::{Area, GRID, LEFT, RIGHT, line, render};
use crate::measure::estimate::{Estimate, thousands};
use crate::report::table::Table;

const PLOT_HEIGHT: i32 = 620;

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
        self.points.iter().map(|point| point.1.as_str()).unique().collect()
    }

    fn xs(&self) -> Vec<u64> {
        self.points.iter().map(|point| point.0).unique().collect()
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
        ensure!(!self.points.is_empty(), "nothing to chart for {:?}", self.title);
        let y_title = Paragraph::new(&self.y.1.describe(self.y.0), RIGHT - LEFT);
        let top = y_title.height() + LINE / 2;
        let bottom = top + PLOT_HEIGHT;
        let y_axis = Axis { scale: self.y.1, values: self.y_values(), places: bottom..top };
        let y_ticks = y_axis.scale.ticks(&y_axis.values);
        let left = LEFT + y_ticks.iter().map(|&y| text::width(&tick(y))).max().unwrap_or(0) + 8;

        let mut xs: Vec<f64> = self.xs().into_iter().map(|x| x as f64).collect();
        xs.sort_by(f64::total_cmp);
        let values = xs[0]..xs[xs.len() - 1];
        // The last label is centred on its value, so half of it needs room beyond.
        let right = RIGHT - text::width(&tick(values.end)) / 2;
        let x_axis = Axis { scale: self.x.1, values, places: left + 16..right };
        let x_title = Paragraph::new(&self.x.1.describe(self.x.0), RIGHT - left);
        let x_title_top = bottom + LINE + 10;

        let lines = self.lines();
        let legend = Legend::new(&lines);
        let legend_top = x_title_top + x_title.height() + LINE / 2;

        render(self.title, legend_top + legend.height(), |area| {
            let grid = GRID.stroke_width(2);
            y_title.draw(area, (LEFT, 0))?;
            for &value in &y_ticks {
                let y = y_axis.place(value);
                line(area, (left, y), (RIGHT, y), grid)?;
                text::label(area, &tick(value), (left - 8, y), HPos::Right)?;
            }
            for x in x_axis.label_across(area, &xs, bottom + LINE / 2 + 10)? {
                line(area, (x, top), (x, bottom + 8), grid)?;
            }
            x_title.draw(area, (left, x_title_top))?;
            self.draw_lines(area, lines, &x_axis, &y_axis)?;
            legend.draw(area, legend_top)
        })
    }

    fn y_values(&self) -> Range<f64> {
        let least = self.points.iter().map(|point| point.2.low).fold(f64::INFINITY, f64::min);
        let most = self.points.iter().map(|point| point.2.high).fold(0.0, f64::max);
        match self.y.1 {
            Scale::Linear => 0.0..most * 1.1,
            Scale::Log => 10f64.powi(least.log10().floor() as i32)..most * 1.3,
        }
    }

    fn points_of(&self, name: &str) -> impl Iterator<Item = (f64, Estimate)> {
        let points = self.points.iter().filter(move |point| point.1 == name);
        points.map(|point| (point.0 as f64, point.2))
    }

    /// Each name with its look, in the order in which the lines end, from the top down.
    fn lines(&self) -> Vec<(&str, Look)> {
        let names = self.names();
        let mut lines: Vec<_> = names.iter().copied().zip(Look::of_each(&names)).collect();
        let end = |name| self.points_of(name).last().map_or(0.0, |(_, y)| y.value);
        lines.sort_by(|a, b| end(b.0).total_cmp(&end(a.0)));
        lines
    }

    fn draw_lines(
        &self,
        area: &Area,
        mut lines: Vec<(&str, Look)>,
        x_axis: &Axis,
        y_axis: &Axis,
    ) -> Result<()> {
        let place = |x, y| (x_axis.place(x), y_axis.place(y));
        lines.sort_by_key(|(_, look)| look.stroke);
        for &(name, look) in &lines {
            look.draw_line(area, self.points_of(name).map(|(x, y)| place(x, y.value)).collect())?;
        }
        // Markers come last, so that no line covers one.
        for &(name, look) in &lines {
            for (x, y) in self.points_of(name) {
                line(area, place(x, y.low), place(x, y.high), look.colour.stroke_width(2))?;
                look.draw_marker(area, place(x, y.value))?;
            }
        }
        Ok(())
    }
}
