//! `cargo bench`: every contender on every workload, and then one ranked table.
//!
//! Benchmark ids are `WORKLOAD/CONTENDER`, and one iteration is one board. Criterion
//! would time one benchmark after another, so our timer goes first and takes them in
//! turns. Criterion then gets its samples, for statistics and baselines, and the
//! table is made from the same ones.

mod launch;
mod options;

use std::time::Duration;

use anyhow::Result;
use criterion::{Criterion, SamplingMode, Throughput};
use options::{Mode, Options};
use sudoku_bench::job::{self, Job};
use sudoku_bench::ranking::{self, Ranking};
use sudoku_bench::workloads::{self, Workload};
use sudoku_bench::{baselines, contenders, machine, page};
use sudoku_timer::{Plan, Timing};

/// Runs differ by a few percent with no change to the code, which criterion's 1% would report.
const NOISE_THRESHOLD: f64 = 0.08;

struct Benchmark<'a> {
    workload: &'a Workload,
    job: Job<'a>,
    /// Set once the timer has measured it.
    timing: Option<Timing>,
}

impl Benchmark<'_> {
    fn id(&self) -> String {
        format!("{}/{}", self.workload.name, self.job.name)
    }
}

fn main() -> Result<()> {
    let home = launch::prepare()?;
    let mut criterion = Criterion::default()
        .noise_threshold(NOISE_THRESHOLD)
        .nresamples(10_000)
        .configure_from_args();
    let options = Options::from_arguments()?;

    let needs_boards = matches!(options.mode, Mode::Measure | Mode::Live);
    let mut workloads = workloads::generated(if needs_boards { workloads::SIZE } else { 0 });
    workloads.extend(if needs_boards {
        workloads::from_environment()?
    } else {
        workloads::unread_file()
    });
    let mut benchmarks = Vec::new();
    for workload in &workloads {
        let jobs = contenders::unchecked(&workload.boards).into_iter();
        benchmarks.extend(jobs.map(|job| Benchmark { workload, job, timing: None }));
    }

    if options.mode != Mode::List {
        let selected = launch::selected_ids(&options.rest)?;
        benchmarks.retain(|benchmark| selected.contains(&benchmark.id()));
        if benchmarks.is_empty() {
            println!("The filter selects nothing. Ids look like puzzles/bitmask: see --list.");
        }
        if options.mode != Mode::Live {
            baselines::require(&home, &options.needed_baselines, &selected)?;
        }
    }
    if needs_boards {
        for group in benchmarks.chunk_by_mut(same_workload) {
            let expected = contenders::right_answers(&group[0].workload.boards);
            group.iter_mut().try_for_each(|benchmark| benchmark.job.check(&expected))?;
        }
    }
    if options.mode == Mode::Measure {
        measure(options.plan(benchmarks.len()), &mut benchmarks);
    }
    for group in benchmarks.chunk_by_mut(same_workload) {
        hand_to_criterion(&mut criterion, group);
    }
    report(&benchmarks)
}

fn same_workload(a: &Benchmark, b: &Benchmark) -> bool {
    a.workload.name == b.workload.name
}

fn measure(plan: Plan, benchmarks: &mut [Benchmark]) {
    let timings = job::time_in_turns(plan, benchmarks.iter_mut().map(|b| &mut b.job));
    for (benchmark, timing) in benchmarks.iter_mut().zip(timings) {
        benchmark.timing = Some(timing);
    }
}

fn hand_to_criterion(criterion: &mut Criterion, benchmarks: &mut [Benchmark]) {
    let mut group = criterion.benchmark_group(benchmarks[0].workload.name);
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(1));
    for Benchmark { job, timing, .. } in benchmarks {
        let name = job.name.clone();
        let Some(timing) = timing else {
            let mut next = 0;
            group.bench_function(name, |bencher| {
                bencher.iter_custom(|boards| {
                    let first = next;
                    next += boards as usize;
                    job.time(first, boards as usize)
                });
            });
            continue;
        };
        // A sample is a stretch. However many calls criterion spends on warming up,
        // the calls after them go round the cycle once, so its mean is the table's.
        let mut samples = timing.stretches().iter().cycle();
        group
            .sample_size(timing.stretches().len())
            .warm_up_time(Duration::from_nanos(1))
            .measurement_time(Duration::from_secs(5))
            .bench_function(name, |bencher| {
                let nanoseconds = samples.next().expect("a cycle has no end");
                bencher.iter_custom(|boards| {
                    Duration::from_secs_f64(nanoseconds * boards as f64 / 1e9)
                });
            });
    }
    group.finish();
}

/// Shows what this run measured. A run that measured nothing leaves the last report alone.
fn report(benchmarks: &[Benchmark]) -> Result<()> {
    let measured = || benchmarks.iter().filter_map(|b| Some((b, b.timing.as_ref()?)));
    let cells = measured().map(|(benchmark, timing)| ranking::Timing {
        contender: benchmark.job.name.clone(),
        workload: benchmark.workload.name,
        about: benchmark.workload.about,
        time: timing.into(),
    });
    let Some(ranking) = Ranking::new(cells.collect()) else { return Ok(()) };
    let warning = job::disturbance(measured().map(|(_, timing)| timing));

    let path = page::path(env!("CARGO_TARGET_TMPDIR"), "race");
    ranking.write_page(&path, warning.as_deref())?;
    println!("With charts: {}\n\n{}", path.display(), machine::describe());
    println!("{}", ranking.section()?.text());
    if let Some(warning) = warning {
        println!("\n{warning}");
    }
    Ok(())
}
