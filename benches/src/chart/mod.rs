//! SVG charts. They have their own white ground, so they read on a dark page too.

mod curves;
mod dots;

use anyhow::Result;
pub use curves::{Curves, Scale};
pub use dots::Dots;
use plotters::coord::Shift;
use plotters::prelude::*;

use crate::contenders::{BATCH, PEER};

const WIDTH: u32 = 860;
const FONT: &str = "sans-serif";
const INK: RGBColor = RGBColor(0x22, 0x22, 0x22);
const GRID: RGBColor = RGBColor(0xe2, 0xe2, 0xe2);

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

/// A contender's colour, the same in every chart. It goes by the label's first word.
fn colour(label: &str) -> RGBColor {
    match label.split([' ', ',']).next().unwrap_or_default() {
        "naive" => RGBColor(0xe6, 0x9f, 0x00),
        "hashset" => RGBColor(0xd5, 0x3e, 0x00),
        "bool" => RGBColor(0xcc, 0x79, 0xa7),
        "bitmask" => RGBColor(0x6f, 0x3b, 0xb0),
        "branchless" => RGBColor(0x00, 0x9e, 0x73),
        "simd" => RGBColor(0x56, 0xb4, 0xe9),
        BATCH => RGBColor(0x00, 0x5a, 0xa0),
        PEER => RGBColor(0x8c, 0x6d, 0x4f),
        _ => RGBColor(0x55, 0x55, 0x55),
    }
}

fn text(size: u32) -> TextStyle<'static> {
    (FONT, size).into_font().color(&INK)
}

/// Lets `draw` fill the space under the title.
fn render(title: &str, height: u32, draw: impl FnOnce(&Area) -> Result<()>) -> Result<String> {
    let mut svg = String::new();
    {
        let root = SVGBackend::with_string(&mut svg, (WIDTH, height)).into_drawing_area();
        root.fill(&WHITE)?;
        root.draw_text(title, &text(23), (20, 16))?;
        draw(&root.margin(52, 10, 10, 10))?;
        root.present()?;
    }
    Ok(svg)
}

/// An axis label with no needless zeros.
fn tick(value: f64) -> String {
    match value {
        ..0.999 => format!("{}", (value * 1e6).round() / 1e6),
        ..10.0 => format!("{}", (value * 10.0).round() / 10.0),
        _ => crate::estimate::thousands(value.round() as u64),
    }
}
