//! `sudoku race`.

mod report;
mod turns;

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish};
use rayon::prelude::*;
use report::Entry;
use sudoku_board::Board;
use sudoku_gen::Kind;
use sudoku_judge::{Runner, Source, Suite};
use turns::Entrant;

use crate::args::Race;
use crate::output::Output;
use crate::{Status, stop, visualizer};

/// Too many for a branch predictor to learn.
const PUZZLES: u64 = 8192;
const SEED: u64 = 36;

pub fn run(args: &Race, output: &mut Output) -> io::Result<Status> {
    let stop = stop::on_signal();
    let progress = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    progress.set_message("Judging and building");

    let mut entries: Vec<Entry> = args.files.iter().map(|file| Entry::new(file)).collect();
    let sources: Vec<_> = entries
        .par_iter_mut()
        .zip(&args.files)
        .map(|(entry, file)| read(file, args, entry, &stop))
        .collect();
    let boards = if sources.iter().any(Option::is_some) { prepare()? } else { Vec::new() };
    let runners: Vec<_> = entries
        .par_iter_mut()
        .zip(sources)
        .map(|(entry, source)| enter(&source?, args, entry, &boards))
        .collect();
    let files =
        runners.into_iter().enumerate().filter_map(|(place, runner)| Some((place, runner?)));
    let mut entrants: Vec<Entrant> =
        files.map(Some).chain([None]).map(|file| Entrant { boards: &boards, file }).collect();

    sudoku_timer::pin_this_thread();
    let length = args.seconds.map(|seconds| Duration::from_secs(seconds.into()));
    let mut for_scale = None;
    while entrants.len() > 1 && for_scale.is_none() {
        let show = |passed: Duration, all: Duration| {
            progress.set_message(format!(
                "Taking turns: {} of {} s",
                passed.as_secs(),
                all.as_secs()
            ));
        };
        match turns::race(&mut entrants, length, show) {
            Ok(mut timings) => {
                for_scale = timings.pop();
                for ((place, _), timing) in
                    entrants.iter().filter_map(|entrant| entrant.file.as_ref()).zip(timings)
                {
                    entries[*place].timing = Some(timing);
                }
            }
            // The others start again without it.
            Err((place, error)) => {
                entries[place].fail(Status::Findings, &error);
                entrants.retain(|entrant| entrant.file.as_ref().is_none_or(|file| file.0 != place));
            }
        }
    }
    drop((entrants, progress));

    let status = entries.iter().map(|entry| entry.status).max().unwrap_or(Status::AllIsWell);
    if status != Status::Interrupted {
        report::write(&entries, for_scale.as_ref(), args.format, output)?;
    }
    Ok(status)
}

/// Judges `core-simd`, which is timed too, for scale. Returns the boards to race on.
fn prepare() -> io::Result<Vec<Board>> {
    Suite::Quick
        .judge_validator(&core_simd::Simd)
        .map_err(|wrong| io::Error::other(format!("core-simd: {wrong}")))?;
    Ok(sudoku_gen::boards(Kind::Puzzle, SEED, 0..PUZZLES))
}

/// Reads the file, and finds its toolchain. Otherwise its entry says why not.
fn read(file: &Path, args: &Race, entry: &mut Entry, stop: &Arc<AtomicBool>) -> Option<Source> {
    let ready =
        Source::read_function(file, args.function.as_deref(), stop.clone()).and_then(|source| {
            entry.language = Some(source.language());
            entry.runtime = Some(source.runtime()?);
            Ok(source)
        });
    // A file that is missing, or has no toolchain, is the call's fault and not the solution's.
    ready.map_err(|error| entry.fail(Status::Trouble, &error)).ok()
}

/// Judges the solution, and starts it if it passes. Otherwise its entry says why not.
fn enter(source: &Source, args: &Race, entry: &mut Entry, boards: &[Board]) -> Option<Runner> {
    let timeout = Duration::from_secs(args.timeout);
    let runner = source.judge(Suite::Quick, timeout).and_then(|outcome| match outcome {
        Ok(_) => Runner::start(source, boards, timeout),
        Err(finding) => Err(io::Error::other(visualizer::with_link(&finding))),
    });
    let runner = runner.map_err(|error| entry.fail(Status::Findings, &error)).ok()?;
    entry.runtime = Some(runner.runtime());
    Some(runner)
}
