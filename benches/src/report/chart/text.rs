//! Text that is large enough for a phone. SVG does not wrap it, so that happens here.

use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::{Area, LEFT, Point, RIGHT};

/// This comes to over 11 pixels when a chart is 340 wide.
const SIZE: i32 = 28;
const TITLE_SIZE: i32 = 32;
/// The height of a line of ordinary text.
pub const LINE: i32 = line_height(SIZE);
/// Plotters' SVG backend divides every font size by this.
const BACKEND_SHRINK: f64 = 1.24;
const INK: RGBColor = RGBColor(0x22, 0x22, 0x22);

const fn line_height(size: i32) -> i32 {
    size * 5 / 4
}

fn style(size: i32, align: HPos) -> TextStyle<'static> {
    let font = ("sans-serif", f64::from(size) * BACKEND_SHRINK).into_font();
    font.color(&INK).pos(Pos::new(align, VPos::Center))
}

/// Draws one line, whose middle is level with `at`.
pub fn label(area: &Area, text: &str, at: Point, align: HPos) -> Result<()> {
    Ok(area.draw_text(text, &style(SIZE, align), at)?)
}

/// A generous guess, since the reader's browser picks the font.
pub fn width(text: &str) -> i32 {
    let percent_of_size = |letter| match letter {
        ' ' | ',' | '.' | '-' | 'i' | 'j' | 'l' => 37,
        'm' | 'w' | 'A'..='Z' | '<' | '>' => 98,
        _ => 64,
    };
    text.chars().map(percent_of_size).sum::<i32>() * SIZE / 100
}

/// Text broken into lines.
pub struct Paragraph {
    lines: Vec<String>,
    size: i32,
}

impl Paragraph {
    /// Ordinary text, no wider than `room`.
    pub fn new(text: &str, room: i32) -> Self {
        Self { lines: wrap(text, room), size: SIZE }
    }

    /// Larger text, across the chart.
    pub fn title(text: &str) -> Self {
        Self { lines: wrap(text, (RIGHT - LEFT) * SIZE / TITLE_SIZE), size: TITLE_SIZE }
    }

    pub fn height(&self) -> i32 {
        self.lines.len() as i32 * line_height(self.size)
    }

    pub fn draw(&self, area: &Area, (left, top): Point) -> Result<()> {
        let step = line_height(self.size);
        for (row, line) in (0..).zip(&self.lines) {
            let at = (left, top + row * step + step / 2);
            area.draw_text(line, &style(self.size, HPos::Left), at)?;
        }
        Ok(())
    }
}

/// Breaks at spaces, and inside a word only if it fills a line by itself.
fn wrap(text: &str, room: i32) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    for letter in text.chars() {
        line.push(letter);
        if width(&line) > room {
            let cut = line.rfind(' ').unwrap_or(line.len() - letter.len_utf8());
            lines.push(line[..cut].into());
            line = line[cut..].trim_start().into();
        }
    }
    lines.push(line);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_text_wraps_and_loses_nothing() {
        assert_eq!(wrap("ab cd ef", width("ab cd")), ["ab cd", "ef"]);
        assert_eq!(wrap("abcdefg", width("abc")), ["abc", "def", "g"]);
    }
}
