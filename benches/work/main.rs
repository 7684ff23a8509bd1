//! `cargo bench --bench work`: what each contender does for one board. It counts, and times nothing.

mod cachegrind;
mod selection;

use std::alloc::System;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use core_simd::{Board, InstructionSet, Validator};
use itertools::Itertools;
use rayon::prelude::*;
use selection::Selection;
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};
use sudoku_bench::measure::contender::{Contender, examined};
use sudoku_bench::measure::contenders::LINES;
use sudoku_bench::measure::estimate::{figure, thousands};
use sudoku_bench::measure::workloads::Workload;
use sudoku_bench::measure::{contenders, machine, workloads};
use sudoku_bench::report::page::Section;
use sudoku_bench::report::table::Table;
use sudoku_bench::report::{self, publish};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// Fewer boards are checked repeatedly, so that the random seeds of hash sets average out.
const FEWEST: usize = 8192;
/// Of more boards, an even sample is taken, since Valgrind is slow.
const MOST: usize = 65_536;

/// Counts the instructions, mispredicted branches and allocations of each contender.
#[derive(Parser)]
struct Args {
    /// Write the table into docs/results.md, unless only other sections are named
    #[arg(long)]
    publish: bool,
    /// Count only what matches one of these regular expressions: a contender such as bitmask, or an
    /// id of the race such as late/bitmask.
    /// With --publish they are the names of sections
    filters: Vec<String>,
    /// Run once on a few boards
    #[arg(long, conflicts_with = "publish")]
    test: bool,
    /// `cargo bench` passes this, and `cargo test` does not.
    #[arg(long, hide = true)]
    bench: bool,
    /// Under Valgrind: a file of cells, a contender, and how many boards it is to check.
    #[arg(long, hide = true, num_args = 3)]
    counted: Option<Vec<PathBuf>>,
    /// For `count-arm.sh`: only check this contender's answers.
    #[arg(long, hide = true)]
    examine: Option<String>,
}

fn main() -> ExitCode {
    report::exit_status(run(Args::parse()))
}

fn run(args: Args) -> Result<()> {
    if let Some([file, contender, count]) = args.counted.as_deref() {
        return be_counted(file, &contender.to_string_lossy(), count.to_string_lossy().parse()?);
    }
    if let Some(name) = args.examine {
        return examined([&named(&name)?], &[]).map(drop);
    }
    if args.publish && !args.filters.is_empty() && !args.filters.contains(&"work".into()) {
        return Ok(());
    }
    let testing = args.test || !args.bench;
    let file = workloads::from_environment()?;
    ensure!(
        !args.publish || file.is_none(),
        "published results are of generated boards: unset SUDOKU_BOARDS"
    );
    let mut workloads = workloads::generated(if testing { 64 } else { workloads::SIZE });
    let usual = file.as_ref().unwrap_or(&workloads[0]).name;
    workloads.extend(file);
    let selection = Selection::new(if args.publish { &[] } else { &args.filters }, usual)?;
    let contenders = contenders::all();
    workloads.retain(|workload| contenders.iter().any(|one| selection.has(workload, &one.name)));
    ensure!(
        !workloads.is_empty(),
        "`{}` matches no contender, and no id such as late/bitmask. The contenders are: {}",
        args.filters.join("|"),
        contenders.iter().map(|contender| &contender.name).join(", ")
    );
    ensure!(
        !args.publish || cachegrind::is_installed(),
        "the published table needs Valgrind: install `valgrind`"
    );

    println!("{}", machine::describe());
    for (place, workload) in workloads.into_iter().enumerate() {
        let selected =
            contenders.iter().filter(|one| selection.has(&workload, &one.name)).collect();
        let section = count(workload, selected, testing)?;
        println!("{}{}", if place == 0 { "" } else { "\n" }, section.text());
        if args.publish {
            publish::section("work", &section)?;
        }
    }
    Ok(())
}

fn count(mut workload: Workload, contenders: Vec<&Contender>, testing: bool) -> Result<Section> {
    let step = workload.boards.len().div_ceil(if testing { 64 } else { MOST });
    workload.boards = workload.boards.into_iter().step_by(step).collect();
    let count = if testing { 64 } else { FEWEST.next_multiple_of(workload.boards.len()) };

    let mut rows = Vec::new();
    for mut job in examined(contenders, &workload.boards)? {
        let region = Region::new(ALLOCATOR);
        job.time(0, count);
        let used = region.change();
        let totals = [used.allocations + used.reallocations, used.bytes_allocated];
        rows.push((job.name, totals.map(|total| total as f64 / count as f64)));
    }

    let mut caption = format!(
        "Per board, counted on {} {} boards of `{}`.\n",
        if step == 1 { "all" } else { "an even sample of" },
        thousands(workload.boards.len() as u64),
        workload.name
    );
    let mut simulated = vec![[None; 2]; rows.len()];
    if cachegrind::is_installed() {
        let names: Vec<&str> = rows.iter().map(|row| row.0.as_str()).collect();
        let level = simulate(&names, &workload.boards, count, &mut simulated)?;
        caption += &format!(
            "Mispredictions are simulated by Valgrind, whose predictor is simpler than a CPU's.\n\
             Under Valgrind, `simd` runs on {level}."
        );
    } else {
        caption +=
            "For instructions and simulated mispredictions, install `valgrind`, which needs Linux.";
    }

    let mut table = Table::new([
        "contender",
        "instructions",
        "mispredicted branches",
        "allocations",
        "bytes allocated",
    ]);
    for ((name, allocated), simulated) in rows.into_iter().zip(simulated) {
        let counts = simulated.into_iter().chain(allocated.map(Some));
        table.rows.push([name].into_iter().chain(counts.map(written)).collect());
    }
    Ok(Section { chart: None, caption, table })
}

/// Fills in the instructions and mispredictions of each contender, and returns the SIMD level.
fn simulate(
    names: &[&str],
    boards: &[Board],
    count: usize,
    counts: &mut [[Option<f64>; 2]],
) -> Result<String> {
    // Making boards takes threads, whose work differs from run to run. Reading them does not.
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, boards.iter().flat_map(Board::cells).copied().collect::<Vec<u8>>())?;
    let levels = names.par_iter().zip(counts).map(|(name, counts)| {
        let run = |count: usize| {
            let count = format!("{count:09}");
            cachegrind::count(&["--counted".into(), file.path().into(), name.into(), count.into()])
        };
        // Start-up drops out of the difference.
        let (idle, busy) = (run(0)?, run(count)?);
        let totals =
            [busy.instructions - idle.instructions, busy.mispredictions - idle.mispredictions];
        *counts = totals.map(|total| Some(total.max(0.0) / count as f64));
        Ok(busy.said)
    });
    Ok(levels.collect::<Result<Vec<String>>>()?.swap_remove(0))
}

fn be_counted(file: &Path, contender: &str, count: usize) -> Result<()> {
    let cells = fs::read(file)?;
    let boards = cells.as_chunks::<81>().0.iter().map(|&cells| Board::try_from(cells));
    let boards = boards.collect::<Result<Vec<_>, _>>()?;
    named(contender)?.job(&boards).time(0, count);
    print!("{}", InstructionSet::best().name());
    Ok(())
}

fn named(name: &str) -> Result<Contender> {
    let mut all = contenders::all().into_iter().chain([contenders::lines(LINES, "\n")]);
    all.find(|contender| contender.name == name).context("no such contender")
}

fn written(count: Option<f64>) -> String {
    match count {
        None => "-".into(),
        Some(..0.005) => "0".into(),
        Some(count) => figure(count),
    }
}
