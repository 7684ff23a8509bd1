//! The program behind `cargo bench`.
//!
//! An id is `WORKLOAD/CONTENDER`. Criterion would time one id after another, so our timer
//! takes them in turns, and criterion gets the samples to store.

mod baselines;
mod compare;
mod criterion_adapter;
mod executables;
mod names;
mod options;
mod worker;

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use baselines::Saved;
use clap::Parser;
use compare::Rematch;
use criterion_adapter::Entry;
use names::LATEST;
use options::{Mode, Options};

use crate::measure::contender::{Contender, examined};
use crate::measure::estimate::Estimate;
use crate::measure::roster::Roster;
use crate::measure::{job, machine, workloads};
use crate::report::comparison::Baseline;
use crate::report::ranking::{Cell, Ranking};
use crate::report::{disturbance, page, race_page, target};

/// Races the `roster` as the flags say. `target_tmp` is the benchmark's `CARGO_TARGET_TMPDIR`.
pub fn main(roster: &Roster, target_tmp: &str) -> ExitCode {
    let outcome = if worker::is_one() {
        worker::serve(&roster.contenders)
    } else if criterion_adapter::is_child() {
        criterion_adapter::serve(&roster.contenders, &Options::parse())
    } else {
        race(roster, &Options::parse(), target_tmp)
    };
    crate::report::exit_status(outcome)
}

fn race(roster: &Roster, options: &Options, target_tmp: &str) -> Result<()> {
    criterion_adapter::check_plots(options)?;
    let target = target::directory(target_tmp);
    let (mode, filter, home) = (options.mode(), options.filter()?, baselines::home(&target));

    let workloads = workloads::all(mode != Mode::Idle)?;
    let (mut jobs, mut cells) = (Vec::new(), Vec::new());
    for workload in &workloads {
        let cell =
            |contender: &Contender| Cell::new(&contender.name, workload, Estimate::default());
        let selected =
            roster.contenders.iter().filter(|contender| filter.is_match(&cell(contender).id()));
        cells.extend(selected.clone().map(cell));
        if mode != Mode::Idle {
            jobs.extend(examined(selected, &workload.boards)?);
        }
    }
    check_baselines(options, &home, &cells)?;
    let entry = |cell: &Cell, samples| (cell.workload.name.into(), cell.contender.clone(), samples);
    if mode != Mode::Race {
        let entries: Vec<_> = cells.iter().map(|cell| entry(cell, Vec::new())).collect();
        return criterion_adapter::hand_over(options, &home, &entries, None);
    }
    if jobs.is_empty() {
        println!("The filter selects nothing. Ids look like puzzles/bitmask: see --list.");
        return Ok(());
    }

    let ids: Vec<String> = cells.iter().map(Cell::id).collect();
    let (plan, fewest_rounds) = options.plan(jobs.len() as u32);
    let mut baseline = None;
    if let Some(name) = options.compared_with() {
        Rematch::prepare(&home, name, &mut cells)?.run(
            plan,
            options.noise_threshold,
            &mut cells,
        )?;
        let mut missed = baselines::ids_of(&home, name);
        missed.retain(|id| filter.is_match(id) && !ids.contains(id));
        baseline = Some(Baseline { name, threshold: options.noise_threshold, only_there: missed });
    }

    let timings = job::time_in_turns(plan, fewest_rounds, &mut jobs);
    let mut entries = Vec::new();
    for (cell, timing) in cells.iter_mut().zip(&timings) {
        cell.time = timing.into();
        entries.push(entry(cell, timing.samples(options.sample_size.into())));
    }
    // Whatever goes wrong with the files, the table is printed.
    let stored = store(options, &home, &cells, &entries);
    let (ranking, warning) = (Ranking::new(cells, baseline), disturbance::warning(&ids, &timings));
    let machine = machine::describe(roster.simd_level);
    println!("{machine}\n{}", ranking.text());
    for note in ranking.legend().into_iter().chain(ranking.notes()).chain(warning.clone()) {
        println!("\n{note}");
    }
    let path = target.join("race.html");
    let page = race_page::html(&ranking, warning.as_deref())
        .and_then(|body| page::write(&path, &machine, &body));
    if page.is_ok() {
        println!("\nWith charts: {}", path.display());
    }
    stored.context("this run was not saved").and(page)
}

/// Criterion would miss a baseline only after the race, and panic.
fn check_baselines(options: &Options, home: &Path, cells: &[Cell]) -> Result<()> {
    let names = [&options.load_baseline, &options.baseline].into_iter().flatten();
    for name in names.filter(|_| options.uses_baselines()) {
        let saved = baselines::ids_of(home, name);
        // A race calls an id `new` if the baseline lacks it. Criterion by itself needs them all.
        let needs_all = options.mode() != Mode::Race || saved.is_empty();
        for id in cells.iter().map(Cell::id) {
            ensure!(
                baselines::load(&home.join(&id).join(name))?.is_some() || !needs_all,
                "{id} has no baseline `{name}` in {}: save one with --save-baseline {name}",
                home.display()
            );
        }
    }
    Ok(())
}

/// Has criterion store the run, adds our figures and this executable, and keeps a copy under its name.
fn store(options: &Options, home: &Path, cells: &[Cell], entries: &[Entry]) -> Result<()> {
    // Criterion fails on a folder that it can't read as a run.
    let is_sound = |name: &&str| {
        let mut folders = cells.iter().map(|cell| home.join(cell.id()).join(name));
        folders.all(|folder| !folder.exists() || matches!(baselines::load(&folder), Ok(Some(_))))
    };
    let earlier = options.compared_with().or(options.saved_as()).filter(is_sound);
    criterion_adapter::hand_over(options, home, entries, earlier)?;
    if !options.is_stored() {
        return Ok(());
    }
    let executable = Some(executables::keep_this_one(home)?);
    for cell in cells {
        let boards = Some(baselines::fingerprint_of_boards(cell.workload));
        let folder = |name| home.join(cell.id()).join(name);
        let saved = Saved { time: cell.time, executable: executable.clone(), boards };
        baselines::save(&folder(LATEST), &saved)?;
        if let Some(name) = options.saved_as() {
            baselines::copy(&folder(LATEST), &folder(name))?;
        }
    }
    executables::tidy(home);
    Ok(())
}
