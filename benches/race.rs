//! `cargo bench`: every contender on every workload, and then one ranked table.
//!
//! Benchmark ids are `WORKLOAD/CONTENDER`, and one iteration is one board. The
//! table is made from the samples that this process hands to criterion, so
//! nothing that an earlier run left on disk can get into it.

use std::env;
use std::time::Duration;

use anyhow::Result;
use criterion::{Criterion, SamplingMode, Throughput};
use sudoku_bench::estimate::Estimate;
use sudoku_bench::ranking::{Ranking, Timing};
use sudoku_bench::{contenders, machine, page, workloads};

fn main() -> Result<()> {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(1800))
        .sample_size(40)
        .nresamples(10_000)
        .configure_from_args();

    let file = workloads::from_environment()?;
    let mut workloads = workloads::generated(workloads::SIZE);
    workloads.extend(file);
    let jobs: Vec<_> =
        workloads.iter().map(|w| contenders::all(&w.boards)).collect::<Result<_>>()?;

    let mut timings = Vec::new();
    for (workload, jobs) in workloads.iter().zip(jobs) {
        let mut group = criterion.benchmark_group(workload.name);
        group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(1));
        for mut job in jobs {
            let contender = job.name.clone();
            let mut calls = Vec::new();
            group.bench_function(&contender, |bencher| {
                bencher.iter_custom(|boards| {
                    let time = job.time(boards);
                    calls.push((boards, time));
                    time
                });
            });
            timings.extend(estimate(&calls).map(|time| Timing {
                contender,
                workload: workload.name,
                time,
            }));
        }
        group.finish();
    }

    let Some(ranking) = Ranking::new(timings) else {
        if !env::args().any(|arg| arg == "--list") {
            println!("Nothing was timed, so there is no table. Ids look like puzzles/bitmask.");
        }
        return Ok(());
    };
    let section = ranking.section()?;
    let text = section.text();
    let path = page::path(env!("CARGO_TARGET_TMPDIR"), "race");
    page::write(&path, &[section])?;
    println!("\nWith a chart: {}\n\n{}\n{text}", path.display(), machine::describe());
    Ok(())
}

/// Nanoseconds per board, or nothing for a test run, which makes a single call.
///
/// Criterion's samples are all of one size. It warms up with doubling sizes, and
/// `--quick` does only that, so then the last three calls have to do.
fn estimate(calls: &[(u64, Duration)]) -> Option<Estimate> {
    let [_, .., (size, _)] = calls else { return None };
    let samples = calls.iter().rev().take_while(|(boards, _)| boards == size).count().max(3);
    let per_board = |&(boards, time): &(u64, Duration)| time.as_secs_f64() * 1e9 / boards as f64;
    Some(Estimate::of(calls.iter().rev().take(samples).map(per_board)))
}
