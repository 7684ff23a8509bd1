//! How the size of the input, and the memory behind it, set the pace.

use std::hint::black_box;
use std::rc::Rc;

use anyhow::Result;
use core_simd::{Board, Simd, Validator};
use fearless_simd::{Level, dispatch};
use rayon::prelude::*;
use sudoku_bench::measure::contender::{Contender, examined};
use sudoku_bench::measure::estimate::thousands;
use sudoku_bench::measure::job::Job;
use sudoku_bench::report::chart::{Curves, Scale};
use sudoku_bench::report::page::Section;

use crate::contenders::{self, BATCH};
use crate::lab::{Lab, Measured, TIME, Turns, curves, dots, time_of};

/// The slow variants stop here. They are far from waiting for memory.
const SLOW_LIMIT: usize = 1 << 18;
const FAST: [&str; 3] = ["branchless", "simd", BATCH];
const SHARED_MEMORY: &str = "the last cache and the memory also serve every other program";

pub fn corpus_size(lab: &Lab) -> Result<Section> {
    let unsteady = lab.unsteady_by_nature(SHARED_MEMORY);
    let many = lab.many_puzzles();
    let words = as_words(many);
    // A handful of boards is repeated to 64, so that the batch has whole steps.
    let tiny: Vec<Vec<Board>> =
        [1, 4, 16].iter().map(|&n| many[..n].iter().cycle().take(64).copied().collect()).collect();
    let sizes = (0..=11).map(|power| 1 << (2 * power)).filter(|&size| size <= many.len());

    let contenders = contenders::all();
    let steps = sizes.enumerate().map(|(step, size)| {
        let boards = tiny.get(step).map_or(&many[..size], Vec::as_slice);
        let is_timed = |one: &&Contender| size <= SLOW_LIMIT || FAST.contains(&one.name.as_str());
        let mut jobs = examined(contenders.iter().filter(is_timed), boards)?;
        jobs.push(read("only reading", &words, boards.len(), Level::new()));
        Ok((size as u64, jobs))
    });
    let chart = Curves {
        title: "Time against the number of distinct boards",
        x: ("distinct boards", Scale::Log),
        y: TIME,
        points: lab.sweep(Turns::Long, steps)?,
    };
    let caption = "Nanoseconds per board, going round and round the same generated puzzles.";
    curves(format!("{caption}\n{unsteady}"), chart)
}

pub fn beyond_the_cache(lab: &Lab) -> Result<Section> {
    let unsteady = lab.unsteady_by_nature(SHARED_MEMORY);
    let boards = lab.many_puzzles();
    let words = as_words(boards);
    let mut jobs = vec![
        read("read, widest vectors", &words, boards.len(), Level::new()),
        read("read, default vectors", &words, boards.len(), Level::baseline()),
    ];
    jobs.extend(examined([&Contender::of_batch(&Simd)], boards)?);
    let all = lab.measure(Turns::Long, jobs)?;
    let (widest, default) =
        (time_of(&all, "read, widest vectors")?, time_of(&all, "read, default vectors")?);
    let fastest = if default.value < widest.value { default } else { widest };
    let caption = format!(
        "On {} generated puzzles. A read is a vectorised OR of as many bytes.\n{unsteady}",
        thousands(boards.len() as u64)
    );
    let ratio = |measured: &Measured| Ok(measured.time.over(fastest).to_string());
    dots("The batch against only reading memory", caption, &all, ("times the fastest read", ratio))
}

pub fn threads(lab: &Lab) -> Result<Section> {
    const PIECE: usize = 1024;
    let unsteady = lab.unsteady_by_nature("a turn is only left alone when all of the cores are");
    let boards = lab.many_puzzles();
    let cores = std::thread::available_parallelism()?.get();
    // Go past the number of cores, to show where more threads stop helping.
    let mut counts: Vec<usize> = (0..).map(|power| 1 << power).take_while(|&n| n < cores).collect();
    counts.extend([cores, 2 * cores]);
    let pools = counts.iter().map(|&n| rayon::ThreadPoolBuilder::new().num_threads(n).build());

    let validators: [(&str, &'static dyn Validator); 3] = [
        ("bitmask", &core_bitmask::Bitmask),
        ("branchless", &core_branchless::Branchless),
        (BATCH, &Simd),
    ];
    let steps = pools.map(|pool| {
        let pool = Rc::new(pool?);
        let contenders = validators.map(|(name, validator)| {
            let pool = pool.clone();
            Contender::batch(name, move |boards, verdicts| {
                let pieces = boards.par_chunks(PIECE).zip(verdicts.par_chunks_mut(PIECE));
                pool.install(|| pieces.for_each(|(b, v)| validator.validate_batch(b, v)));
            })
        });
        Ok((pool.current_num_threads() as u64, examined(&contenders, boards)?))
    });
    let points =
        lab.sweep(Turns::Long, steps)?.into_iter().map(|(x, name, time)| (x, name, time.as_rate()));
    let chart = Curves {
        title: "Throughput against threads",
        x: ("rayon threads", Scale::Linear),
        y: ("million boards per second", Scale::Linear),
        points: points.collect(),
    };
    let size = thousands(boards.len() as u64);
    let caption = format!("Millions of boards per second, on {size} generated puzzles");
    curves(format!("{caption} and {cores} cores.\n{unsteady}"), chart)
}

fn as_words(boards: &[Board]) -> Vec<u64> {
    let bytes: Vec<u8> = boards.iter().flat_map(Board::cells).copied().collect();
    bytes.as_chunks().0.iter().map(|&word| u64::from_ne_bytes(word)).collect()
}

/// Reads as many bytes as the boards have, and does next to nothing with them.
fn read<'a>(name: &str, words: &'a [u64], boards: usize, level: Level) -> Job<'a> {
    Job::new(name, boards, move |range, _| {
        let words = black_box(&words[range.start * 81 / 8..range.end * 81 / 8]);
        black_box(dispatch!(level, _ => words.iter().fold(0, |all, word| all | word)));
    })
}
