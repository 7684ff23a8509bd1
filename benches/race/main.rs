//! `cargo bench`: every contender on every workload, and then one ranked table.
//!
//! An id is `WORKLOAD/CONTENDER`. Criterion would time one id after another, so our timer
//! takes them in turns, and criterion gets the samples to store.

mod baselines;
mod compare;
mod criterion_adapter;
mod executables;
mod options;
mod worker;

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use baselines::Saved;
use clap::Parser;
use compare::Rematch;
use options::{Mode, Options};
use sudoku_bench::measure::estimate::Estimate;
use sudoku_bench::measure::{contenders, job, machine, workloads};
use sudoku_bench::report::comparison::Baseline;
use sudoku_bench::report::ranking::{Cell, Ranking};
use sudoku_bench::report::{page, race_page};

fn main() -> ExitCode {
    let outcome = if worker::is_one() {
        worker::serve()
    } else if criterion_adapter::is_child() {
        criterion_adapter::serve(&Options::parse())
    } else {
        race(&Options::parse())
    };
    sudoku_bench::report::exit_status(outcome)
}

fn race(options: &Options) -> Result<()> {
    criterion_adapter::check_plots(options)?;
    let (mode, filter, home) = (options.mode(), options.filter()?, baselines::home());

    let workloads = workloads::all(mode != Mode::Idle)?;
    let (mut jobs, mut cells) = (Vec::new(), Vec::new());
    for workload in &workloads {
        let expected = contenders::right_answers(&workload.boards);
        for mut job in contenders::unchecked(&workload.boards) {
            let cell = Cell::new(&job.name, workload, Estimate::default());
            if filter.is_match(&cell.id()) {
                contenders::check(&mut job, workload, &expected)?;
                cells.push(cell);
                jobs.push(job);
            }
        }
    }
    check_baselines(options, &home, &cells)?;
    let entry = |cell: &Cell, samples| (cell.workload.name.into(), cell.contender.clone(), samples);
    if mode != Mode::Race {
        let entries: Vec<_> = cells.iter().map(|cell| entry(cell, Vec::new())).collect();
        return criterion_adapter::hand_over(options, &home, &entries);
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
    criterion_adapter::hand_over(options, &home, &entries)?;
    save(options, &home, &cells)?;

    let ranking = Ranking::new(cells, baseline);
    let notes: Vec<_> = ranking.notes().into_iter().chain(job::warning(&ids, &timings)).collect();
    let path = page::path(env!("CARGO_TARGET_TMPDIR"), "race");
    page::write(&path, &race_page::html(&ranking, &notes)?)?;
    println!("{}\n{}", machine::describe(), ranking.section()?.text());
    notes.iter().for_each(|note| println!("\n{note}"));
    println!("\nWith charts: {}", path.display());
    Ok(())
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

/// Adds our figures and this executable to the runs that criterion has stored.
fn save(options: &Options, home: &Path, cells: &[Cell]) -> Result<()> {
    if options.saved_as().is_empty() {
        return Ok(());
    }
    let executable = Some(executables::keep_this_one(home)?);
    for cell in cells {
        let boards = Some(baselines::fingerprint_of_boards(cell.workload));
        let saved = Saved { time: cell.time, executable: executable.clone(), boards };
        for run in options.saved_as() {
            baselines::save(&home.join(cell.id()).join(run), &saved)?;
        }
    }
    executables::tidy(home);
    Ok(())
}
