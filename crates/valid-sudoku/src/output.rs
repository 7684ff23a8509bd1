//! Standard output and standard error, in order, around a progress bar.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

/// A run that ends sooner shows no bar.
const PATIENCE: Duration = Duration::from_millis(700);

pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const STRONG: Style = Style::new().bold();

pub struct Output {
    /// What is on its way to standard output.
    pub text: Vec<u8>,
    /// A string, and how JSON writes it.
    latest_string: Option<(String, Vec<u8>)>,
    colour: bool,
    start: Instant,
    progress: Option<ProgressBar>,
}

impl Output {
    pub fn new() -> Self {
        let colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        Self {
            text: Vec::new(),
            latest_string: None,
            colour,
            start: Instant::now(),
            progress: None,
        }
    }

    /// `style` where standard output takes colour, and no style elsewhere.
    pub fn style(&self, style: Style) -> Style {
        if self.colour { style } else { Style::new() }
    }

    pub fn line(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.text, "{line}")?;
        self.flush_if_full()
    }

    pub fn json(&mut self, object: &impl Serialize) -> io::Result<()> {
        object.serialize(&mut Serializer::with_formatter(&mut self.text, NoControls))?;
        self.end_line(b"")
    }

    /// Adds a JSON string, which is escaped only once while it stays the same.
    pub fn repeated_json_string(&mut self, string: &str) -> io::Result<()> {
        match &self.latest_string {
            Some((latest, json)) if latest == string => self.text.extend(json),
            _ => {
                let start = self.text.len();
                string.serialize(&mut Serializer::with_formatter(&mut self.text, NoControls))?;
                self.latest_string = Some((string.into(), self.text[start..].into()));
            }
        }
        Ok(())
    }

    pub fn end_line(&mut self, last_bytes: &[u8]) -> io::Result<()> {
        self.text.extend(last_bytes);
        self.text.push(b'\n');
        self.flush_if_full()
    }

    /// A line on standard error, after all that standard output has had so far.
    pub fn aside(&mut self, line: impl Display) -> io::Result<()> {
        self.flush()?;
        self.without_progress(|| anstream::stderr().write_all(format!("{line}\n").as_bytes()))
    }

    fn flush_if_full(&mut self) -> io::Result<()> {
        if self.text.len() >= 1 << 16 { self.flush() } else { Ok(()) }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        if self.text.is_empty() {
            return Ok(());
        }
        let result = self.without_progress(|| {
            // The text has styles only where they are wanted, so nothing needs stripping.
            let mut stdout = AutoStream::always(io::stdout().lock());
            stdout.write_all(&self.text).and_then(|()| stdout.flush())
        });
        self.text.clear();
        result
    }

    fn without_progress<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.progress {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    /// Shows how many bytes have been read, if standard error is a terminal.
    pub fn show_progress(&mut self, bytes: u64, total: Option<u64>) {
        if self.progress.is_none() && bytes >= 1 << 16 && self.start.elapsed() >= PATIENCE {
            let template = match total {
                Some(_) => "{wide_bar} {bytes}/{total_bytes}, {eta} left",
                None => "{spinner} {bytes} read",
            };
            let style =
                ProgressStyle::with_template(template).expect("the template is well formed");
            self.progress = Some(
                ProgressBar::with_draw_target(total, ProgressDrawTarget::stderr())
                    .with_style(style),
            );
        }
        if let Some(bar) = &self.progress {
            bar.set_position(bytes);
        }
    }

    pub fn end_progress(&mut self) {
        if let Some(bar) = self.progress.take() {
            bar.finish_and_clear();
        }
    }
}

/// JSON has to escape only the controls below the space. A terminal obeys others too.
struct NoControls;

impl Formatter for NoControls {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        writer: &mut W,
        text: &str,
    ) -> io::Result<()> {
        for part in text.split_inclusive(char::is_control) {
            match part.char_indices().next_back() {
                Some((at, last)) if last.is_control() => {
                    write!(writer, "{}\\u{:04x}", &part[..at], u32::from(last))?
                }
                _ => writer.write_all(part.as_bytes())?,
            }
        }
        Ok(())
    }
}

/// Text from outside, made safe for a terminal.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|char| if char.is_control() { char.escape_debug().to_string() } else { char.into() })
        .collect()
}
