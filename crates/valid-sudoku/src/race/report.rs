//! The outcome of a race, as a table or as JSON.

use std::io;
use std::path::Path;

use comfy_table::{CellAlignment, Table, presets};
use serde::Serialize;
use sudoku_timer::Timing;

use crate::Status;
use crate::args::Format;
use crate::output::{BAD, Output, printable};

pub struct Entry {
    file: String,
    pub language: Option<&'static str>,
    pub runtime: Option<String>,
    pub timing: Option<Timing>,
    pub status: Status,
    error: Option<String>,
}

impl Entry {
    pub fn new(file: &Path) -> Self {
        let file = file.to_string_lossy().into();
        Self {
            file,
            language: None,
            runtime: None,
            timing: None,
            status: Status::AllIsWell,
            error: None,
        }
    }

    pub fn fail(&mut self, status: Status, error: &io::Error) {
        self.status = match error.kind() {
            io::ErrorKind::Interrupted => Status::Interrupted,
            io::ErrorKind::NotFound => Status::Trouble,
            _ => status,
        };
        self.error = Some(error.to_string());
    }
}

#[derive(Serialize)]
struct Object<'a> {
    file: &'a str,
    language: Option<&'a str>,
    runtime: Option<&'a str>,
    ns_per_board: Option<f64>,
    spread: Option<f64>,
    error: Option<&'a str>,
}

pub fn write(
    entries: &[Entry],
    for_scale: Option<&Timing>,
    format: Format,
    output: &mut Output,
) -> io::Result<()> {
    for Entry { file, language, runtime, timing, error, .. } in entries {
        match (format, error) {
            (Format::Jsonl, _) => output.json(&Object {
                file,
                language: *language,
                runtime: runtime.as_deref(),
                ns_per_board: timing.as_ref().map(Timing::nanoseconds),
                spread: timing.as_ref().map(Timing::spread),
                error: error.as_deref(),
            })?,
            (Format::Text, Some(error)) => {
                let bad = output.style(BAD);
                output.line(format_args!(
                    "{bad}{} is not ranked:{bad:#} {error}\n",
                    printable(file)
                ))?;
            }
            (Format::Text, None) => {}
        }
    }
    if let (Format::Text, Some(for_scale)) = (format, for_scale) {
        output.line(table(entries, for_scale))?;
        output.line("\nThe function alone, on puzzles, when the machine leaves it alone. ± is how far a second run is likely to differ.")?;
    }
    if entries.iter().filter_map(|entry| entry.timing.as_ref()).any(Timing::is_disturbed) {
        output.aside(
            "This run was too disturbed to trust. Close other programs, and run it again.",
        )?;
    }
    Ok(())
}

fn table(entries: &[Entry], for_scale: &Timing) -> Table {
    let mut ranked: Vec<(&Entry, &Timing)> =
        entries.iter().filter_map(|entry| Some((entry, entry.timing.as_ref()?))).collect();
    ranked.sort_by(|a, b| a.1.nanoseconds().total_cmp(&b.1.nanoseconds()));
    let figures = |timing: &Timing| {
        let (time, decimals) = (timing.nanoseconds(), usize::from(timing.nanoseconds() < 100.0));
        [
            format!("{time:.decimals$} ±{:.0}%", 100.0 * timing.spread()),
            format!("{:.2}×", time / ranked[0].1.nanoseconds()),
        ]
    };

    let mut table = Table::new();
    table.load_preset(presets::NOTHING).set_header([
        "rank",
        "file",
        "runtime",
        "ns per board",
        "vs the first",
    ]);
    for (place, &(entry, timing)) in ranked.iter().enumerate() {
        let ties = ranked.iter().filter(|other| other.1.ties_with(timing)).count() > 1;
        let rank = format!("{}{}", place + 1, if ties { " (tied)" } else { "" });
        let names =
            [rank, printable(&entry.file), printable(entry.runtime.as_deref().unwrap_or_default())];
        table.add_row(names.into_iter().chain(figures(timing)));
    }
    let names = ["", "core-simd, for scale", "on a ready Board"].map(String::from);
    table.add_row(names.into_iter().chain(figures(for_scale)));
    table
        .column_iter_mut()
        .skip(3)
        .for_each(|column| column.set_cell_alignment(CellAlignment::Right));
    table
}
