//! `cargo bench`: every contender on every workload, and then one ranked table.
//!
//! An id is `WORKLOAD/CONTENDER`. Criterion would time one id after another, so our timer
//! takes them in turns, and criterion gets the samples to store.

mod baselines;
mod criterion_adapter;
mod options;

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Parser;
use options::{Mode, Options};
use sudoku_bench::measure::estimate::Estimate;
use sudoku_bench::measure::workloads::{self, Workload};
use sudoku_bench::measure::{contenders, job, machine};
use sudoku_bench::report::page;
use sudoku_bench::report::ranking::{Cell, Ranking};

fn main() -> ExitCode {
    let options = Options::parse();
    let outcome = if criterion_adapter::is_child() {
        criterion_adapter::serve(&options)
    } else {
        race(&options)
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
            let id = format!("{}/{}", workload.name, job.name);
            if filter.is_match(&id) {
                contenders::check(&mut job, workload, &expected)?;
                let before = saved_figure(options, &home, &id)?;
                cells.push(Cell { before, ..Cell::new(&job.name, workload, Estimate::default()) });
                jobs.push(job);
            }
        }
    }
    let entry = |cell: &Cell, samples| (cell.workload.name.into(), cell.contender.clone(), samples);
    if mode != Mode::Race {
        let entries: Vec<_> = cells.iter().map(|cell| entry(cell, Vec::new())).collect();
        return criterion_adapter::hand_over(options, &home, &entries);
    }
    if jobs.is_empty() {
        println!("The filter selects nothing. Ids look like puzzles/bitmask: see --list.");
        return Ok(());
    }

    let (plan, fewest_rounds) = options.plan(jobs.len() as u32);
    let timings = job::time_in_turns(plan, fewest_rounds, &mut jobs);
    let mut entries = Vec::new();
    for (cell, timing) in cells.iter_mut().zip(&timings) {
        cell.time = timing.into();
        entries.push(entry(cell, timing.samples(options.sample_size.into())));
    }
    criterion_adapter::hand_over(options, &home, &entries)?;
    for Cell { workload: Workload { name, .. }, contender, time, .. } in &cells {
        let folder = home.join(name).join(contender);
        options.saved_as().iter().try_for_each(|run| baselines::save(&folder.join(run), *time))?;
    }

    let compared = options.baseline.as_deref().or(options.baseline_lenient.as_deref());
    let ranking = Ranking::new(cells, compared.map(|name| (name, options.noise_threshold)));
    let (path, warning) = (page::path(env!("CARGO_TARGET_TMPDIR"), "race"), job::warning(&timings));
    page::write(&path, &ranking.html(warning.as_deref())?)?;
    println!("{}\n{}", machine::describe(), ranking.section()?.text());
    warning.inspect(|warning| println!("\n{warning}"));
    println!("\nWith charts: {}", path.display());
    Ok(())
}

/// What `id` is compared with. Criterion would miss a baseline only after the race, and panic.
fn saved_figure(options: &Options, home: &Path, id: &str) -> Result<Option<Estimate>> {
    let mut figure = None;
    let names = [&options.load_baseline, &options.baseline, &options.baseline_lenient];
    for name in names.into_iter().flatten().filter(|_| options.uses_baselines()) {
        let run = Path::new(id).join(name);
        baselines::adopt_stray(home, &run)?;
        figure = baselines::load(&home.join(run))?;
        ensure!(
            figure.is_some() || options.baseline_lenient.is_some(),
            "{id} has no baseline `{name}` in {}: save one with --save-baseline {name}",
            home.display()
        );
    }
    Ok(figure)
}
