//! SVG charts. They have their own white ground, so they read on any page. Our own pages darken them.
//!
//! A phone shrinks the whole picture, text included. So the charts are narrow, and grow downwards.

mod axis;
mod curves;
mod dots;
mod legend;
mod look;
mod text;

use anyhow::Result;
pub use axis::Scale;
pub use curves::Curves;
pub use dots::Dots;
use plotters::coord::Shift;
use plotters::prelude::*;

use crate::measure::machine;

/// The width of the drawing. Its units are finer than pixels, since plotters rounds to whole ones.
const WIDTH: i32 = 840;
/// The width in pixels on a page that has room for it.
const SHOWN_WIDTH: i32 = 520;
const LEFT: i32 = 20;
const RIGHT: i32 = WIDTH - LEFT;
const GRID: RGBColor = RGBColor(0xe2, 0xe2, 0xe2);

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Point = (i32, i32);

/// Lets `draw` fill `height` units, between the title and the name of the CPU.
fn render(title: &str, height: i32, draw: impl FnOnce(&Area) -> Result<()>) -> Result<String> {
    let title = text::Paragraph::title(title);
    let top = title.height() + 32;
    let cpu = text::Paragraph::new(&format!("CPU: {}", machine::cpu()), RIGHT - LEFT);
    let bottom = top + height + 12;
    let height = bottom + cpu.height() + 16;
    let mut svg = String::new();
    {
        let size = (WIDTH as u32, height as u32);
        let root = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        root.fill(&WHITE)?;
        title.draw(&root, (LEFT, 18))?;
        draw(&root.margin(top, 0, 0, 0))?;
        cpu.draw(&root, (LEFT, bottom))?;
        root.present()?;
    }
    // The `viewBox` keeps the drawing's units, so this scales the picture.
    let size = |width| format!(r#"width="{width}" height="{}""#, height * width / WIDTH);
    Ok(svg.replacen(&size(WIDTH), &size(SHOWN_WIDTH), 1))
}

fn line(area: &Area, from: Point, to: Point, style: ShapeStyle) -> Result<()> {
    Ok(area.draw(&PathElement::new([from, to], style))?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::measure::estimate::Estimate;

    fn time(value: f64) -> Estimate {
        Estimate { low: value, value, high: value }
    }

    fn conflict_chart() -> String {
        let points =
            [2, 5, 9, 14, 23, 81].map(|cell| (cell, "bool".into(), time(cell as f64 * 9.0)));
        let (x, y) = (("cell", Scale::Log), ("ns", Scale::Log));
        Curves { title: "Conflicts", x, y, points: points.into() }.svg().unwrap()
    }

    #[test]
    fn text_is_11_pixels_high_on_a_phone() {
        let dots = Dots::new("Times", vec![("simd".into(), time(9.0))]).svg().unwrap();
        for svg in [dots, conflict_chart()] {
            assert!(svg.starts_with(&format!(r#"<svg width="{SHOWN_WIDTH}""#)));
            assert!(svg.contains(&format!(r#"viewBox="0 0 {WIDTH} "#)));
            let sizes = svg.split(r#"font-size=""#).skip(1);
            let sizes = sizes.map(|rest| rest.split('"').next().unwrap().parse::<f64>().unwrap());
            let smallest = sizes.reduce(f64::min).unwrap();
            assert!(smallest * 340.0 / f64::from(WIDTH) >= 11.0, "{smallest}");
        }
    }

    #[test]
    fn a_chart_names_its_cpu() {
        let svg = conflict_chart();
        let words: Vec<_> = svg.lines().filter(|line| !line.starts_with('<')).collect();
        assert!(words.join(" ").contains(&machine::cpu()));
    }

    #[test]
    fn a_crowded_axis_labels_the_lengths_at_which_a_batch_gets_faster() {
        let lengths = [1, 31, 32, 96, 127, 128, 1024].map(|n| (n, "batch".into(), time(4.0)));
        let (x, y) = (("length", Scale::Log), ("ns", Scale::Linear));
        let svg = Curves { title: "Batches", x, y, points: lengths.into() }.svg().unwrap();
        let is_labelled = |length| svg.lines().any(|line| line == length);
        assert_eq!(["31", "32", "127", "128"].map(is_labelled), [false, true, false, true]);
    }

    #[test]
    fn a_log_axis_labels_the_first_cells() {
        let svg = conflict_chart();
        for cell in ["2", "5", "9", "81"] {
            assert!(svg.lines().any(|line| line == cell), "{cell}");
        }
    }
}
