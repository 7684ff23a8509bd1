//! How to tell contenders apart: by colour, but also by marker and by stroke.

use anyhow::Result;
use itertools::Itertools;
use plotters::element::DashedPathElement;
use plotters::prelude::*;

use super::{Area, Point};

/// The corners of a marker, around its middle.
type Shape = &'static [Point];

const SQUARE: Shape = &[(-9, -9), (9, -9), (9, 9), (-9, 9)];
const DIAMOND: Shape = &[(0, -11), (9, 0), (0, 11), (-9, 0)];
const UP: Shape = &[(0, -11), (10, 7), (-10, 7)];
const DOWN: Shape = &[(0, 11), (10, -7), (-10, -7)];
const PLUS: Shape = &[(-10, 0), (10, 0), (0, 0), (0, -10), (0, 10), (0, 0)];
const CROSS: Shape = &[(-8, -8), (8, 8), (0, 0), (8, -8), (-8, 8), (0, 0)];
const HOURGLASS: Shape = &[(-8, -9), (8, -9), (-8, 9), (8, 9)];
const RING: Shape = &[(-3, -8), (3, -8), (8, -3), (8, 3), (3, 8), (-3, 8), (-8, 3), (-8, -3)];

/// How a line is drawn, in the order of drawing: each kind shows through those after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stroke {
    Broad,
    Solid,
    Dashed { dash: u32, gap: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub colour: RGBColor,
    pub stroke: Stroke,
    shape: Shape,
    filled: bool,
}

impl Look {
    /// A look for each label of a chart. It goes by the label's first word.
    pub fn of_each(labels: &[&str]) -> Vec<Self> {
        let names =
            || labels.iter().map(|label| label.split([' ', ',']).next().unwrap_or_default());
        let guests = names().filter(|name| Self::regular(name).is_none()).unique().collect_vec();
        let number = |name| guests.iter().take_while(|&&guest| guest != name).count();
        names()
            .map(|name| Self::regular(name).unwrap_or_else(|| Self::guest(number(name))))
            .collect()
    }

    /// The project's own contenders look the same in every chart.
    fn regular(name: &str) -> Option<Self> {
        let dashed = |dash, gap| Stroke::Dashed { dash, gap };
        let (colour, stroke, shape) = match name {
            "naive" => (RGBColor(0xd9, 0x8e, 0x00), Stroke::Solid, UP),
            "hashset" => (RGBColor(0xd5, 0x3e, 0x00), Stroke::Solid, DIAMOND),
            // These two often take the same time, so one runs inside the other.
            "bool" => (RGBColor(0xe0, 0x80, 0xb4), Stroke::Broad, SQUARE),
            "bitmask" => (RGBColor(0x55, 0x26, 0x99), dashed(12, 9), CROSS),
            "branchless" => (RGBColor(0x00, 0x9e, 0x73), Stroke::Solid, DOWN),
            "simd" => (RGBColor(0x3d, 0xa5, 0xe0), Stroke::Solid, RING),
            "simd-batch" => (RGBColor(0x00, 0x5a, 0xa0), dashed(20, 10), PLUS),
            "sudoku-solver" => (RGBColor(0x8c, 0x6d, 0x4f), dashed(5, 7), HOURGLASS),
            _ => return None,
        };
        Some(Self { colour, stroke, shape, filled: false })
    }

    /// Any other contender gets a filled marker. Four colours and five shapes make twenty looks.
    fn guest(number: usize) -> Self {
        const COLOURS: [RGBColor; 4] = [
            RGBColor(0x33, 0x33, 0x33),
            RGBColor(0xb0, 0x12, 0x50),
            RGBColor(0x6b, 0x80, 0x00),
            RGBColor(0x00, 0x70, 0x78),
        ];
        const SHAPES: [Shape; 5] = [RING, DIAMOND, UP, DOWN, HOURGLASS];
        Self {
            colour: COLOURS[number % COLOURS.len()],
            stroke: Stroke::Dashed { dash: 8 + 7 * (number % 4) as u32, gap: 13 },
            shape: SHAPES[number % SHAPES.len()],
            filled: true,
        }
    }

    pub fn draw_line(self, area: &Area, points: Vec<Point>) -> Result<()> {
        let thin = self.colour.stroke_width(3);
        match self.stroke {
            Stroke::Broad => {
                area.draw(&PathElement::new(points, self.colour.mix(0.6).stroke_width(10)))?
            }
            Stroke::Solid => area.draw(&PathElement::new(points, thin))?,
            Stroke::Dashed { dash, gap } => {
                area.draw(&DashedPathElement::new(points, dash, gap, thin))?
            }
        }
        Ok(())
    }

    pub fn draw_marker(self, area: &Area, (x, y): Point) -> Result<()> {
        let corners = self.shape.iter().map(|(dx, dy)| (x + dx, y + dy));
        if self.filled {
            area.draw(&Polygon::new(corners.collect::<Vec<_>>(), self.colour))?;
        } else {
            // Going past the first corner again closes the outline without a notch.
            let outline: Vec<_> = corners.cycle().take(self.shape.len() + 2).collect();
            area.draw(&PathElement::new(outline, self.colour.stroke_width(3)))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contenders_differ_without_colour() {
        let looks = Look::of_each(&[
            "naive",
            "hashset",
            "bool",
            "bitmask",
            "branchless",
            "simd",
            "simd-batch",
            "sudoku-solver",
            "mine",
            "mine-batch",
            "only reading",
        ]);
        assert!(looks.iter().map(|look| (look.shape, look.filled)).all_unique());
        assert!(looks[2].stroke < looks[3].stroke, "bitmask is drawn over the broader bool");
    }
}
