//! The key under a chart of curves.

use anyhow::Result;

use super::look::Look;
use super::text::{self, LINE, Paragraph};
use super::{Area, LEFT, RIGHT};

/// The length of the piece of line before each name.
const SAMPLE: i32 = 76;
const GAP: i32 = 14;

/// Names, each with a sample of its line. They go in two columns if they fit.
pub struct Legend {
    columns: Vec<Vec<(Paragraph, Look)>>,
    column_width: i32,
}

impl Legend {
    pub fn new(entries: &[(&str, Look)]) -> Self {
        let room = |columns| (RIGHT - LEFT) / columns - SAMPLE - 2 * GAP;
        let count = if entries.iter().all(|entry| text::width(entry.0) <= room(2)) { 2 } else { 1 };
        let wrapped = |&(name, look): &(&str, Look)| (Paragraph::new(name, room(count)), look);
        let columns = entries.chunks(entries.len().div_ceil(count as usize));
        Self {
            columns: columns.map(|column| column.iter().map(wrapped).collect()).collect(),
            column_width: (RIGHT - LEFT) / count,
        }
    }

    pub fn height(&self) -> i32 {
        let columns = self.columns.iter();
        columns.map(|column| column.iter().map(|entry| entry.0.height()).sum()).max().unwrap_or(0)
    }

    pub fn draw(&self, area: &Area, top: i32) -> Result<()> {
        for (number, column) in (0..).zip(&self.columns) {
            let (left, mut top) = (LEFT + number * self.column_width, top);
            for (name, look) in column {
                let y = top + LINE / 2;
                look.draw_line(area, vec![(left, y), (left + SAMPLE, y)])?;
                look.draw_marker(area, (left + SAMPLE / 2, y))?;
                name.draw(area, (left + SAMPLE + GAP, top))?;
                top += name.height();
            }
        }
        Ok(())
    }
}
