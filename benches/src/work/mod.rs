//! The program behind `cargo bench --bench work`.

mod selection;

use std::alloc::System;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Parser;
use itertools::Itertools;
use rayon::prelude::*;
use selection::Selection;
use stats_alloc::{Region, StatsAlloc};

use crate::measure::contender::{Contender, examined};
use crate::measure::estimate::{figure, thousands};
use crate::measure::roster::Roster;
use crate::measure::workloads::Workload;
use crate::measure::{cachegrind, counts, machine, workloads};
use crate::report::page::Section;
use crate::report::table::Table;
use crate::report::{self, publish};

/// The benchmark's global allocator, which counts.
type Allocator = StatsAlloc<System>;

/// Fewer boards are checked repeatedly, so that the random seeds of hash sets average out.
const FEWEST: usize = 8192;
/// Of more boards, an even sample is taken, since Valgrind is slow.
const MOST: usize = 65_536;

/// Counts the instructions, mispredicted branches and allocations of each contender.
#[derive(Parser)]
struct Args {
    /// Write the allocations into docs/results.md, unless only other sections are named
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

impl Args {
    fn is_testing(&self) -> bool {
        self.test || !self.bench
    }
}

/// Counts the `roster` as the flags say. `count-arm.sh` asks for one more contender by its name.
pub fn main(mut roster: Roster, only_on_request: Contender, allocator: &Allocator) -> ExitCode {
    let args = Args::parse();
    if args.counted.is_some() || args.examine.is_some() {
        roster.contenders.push(only_on_request);
    }
    report::exit_status(run(&roster, args, allocator))
}

fn run(roster: &Roster, args: Args, allocator: &Allocator) -> Result<()> {
    if let Some(arguments) = args.counted {
        return counts::be_counted(roster, &arguments);
    }
    if let Some(name) = args.examine {
        return examined([roster.named(&name)?], &[]).map(drop);
    }
    if args.publish && !args.filters.is_empty() && !args.filters.contains(&"work".into()) {
        return Ok(());
    }
    let file = workloads::from_environment()?;
    ensure!(
        !args.publish || file.is_none(),
        "published results are of generated boards: unset SUDOKU_BOARDS"
    );
    let mut workloads = workloads::generated(if args.is_testing() { 64 } else { workloads::SIZE });
    let usual = file.as_ref().unwrap_or(&workloads[0]).name;
    workloads.extend(file);
    let selection = Selection::new(if args.publish { &[] } else { &args.filters }, usual)?;
    let contenders = &roster.contenders;
    workloads.retain(|workload| contenders.iter().any(|one| selection.has(workload, &one.name)));
    ensure!(
        !workloads.is_empty(),
        "`{}` matches no contender, and no id such as late/bitmask. The contenders are: {}",
        args.filters.join("|"),
        contenders.iter().map(|contender| &contender.name).join(", ")
    );

    println!("{}", machine::describe(roster.simd_level));
    for (place, workload) in workloads.into_iter().enumerate() {
        let selected =
            contenders.iter().filter(|one| selection.has(&workload, &one.name)).collect();
        let section = count(workload, selected, &args, allocator)?;
        println!("{}{}", if place == 0 { "" } else { "\n" }, section.text());
        if args.publish {
            publish::section("work", &section, roster.simd_level)?;
        }
    }
    Ok(())
}

fn count(
    mut workload: Workload,
    contenders: Vec<&Contender>,
    args: &Args,
    allocator: &Allocator,
) -> Result<Section> {
    let testing = args.is_testing();
    let step = workload.boards.len().div_ceil(if testing { 64 } else { MOST });
    workload.boards = workload.boards.into_iter().step_by(step).collect();
    let count = if testing { 64 } else { FEWEST.next_multiple_of(workload.boards.len()) };

    let mut rows = Vec::new();
    for mut job in examined(contenders, &workload.boards)? {
        let region = Region::new(allocator);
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
    if args.publish {
        // The experiment `cost-model` publishes the instructions and the wrong guesses.
        let mut table = Table::new(["contender", "allocations", "bytes allocated"]);
        for (name, [allocations, bytes]) in rows {
            table.rows.push(vec![name, written(Some(allocations)), written(Some(bytes))]);
        }
        return Ok(Section { chart: None, caption: caption.trim_end().into(), table });
    } else if cachegrind::is_installed() {
        let counts = rows.par_iter().map(|row| counts::per_board(&row.0, &workload.boards, count));
        let counts = counts.collect::<Result<Vec<_>>>()?;
        let level = &counts[0].level;
        simulated =
            counts.iter().map(|one| [one.instructions, one.mispredictions].map(Some)).collect();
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

fn written(count: Option<f64>) -> String {
    match count {
        None => "-".into(),
        Some(..0.005) => "0".into(),
        Some(count) => figure(count),
    }
}
