//! How a benchmark flatters: by leaving out the making of the input, or by an easy input.

use std::hint::black_box;

use anyhow::Result;
use sudoku_bench::measure::contender::{Contender, Takes, examined};
use sudoku_bench::measure::job::Job;
use sudoku_bench::measure::workloads::SIZE;
use sudoku_bench::report::page::Section;
use sudoku_board::Board;
use sudoku_gen::Kind;

use crate::contenders::{BATCH, leetcode_rows};
use crate::lab::{Lab, Measured, Turns, dots, time_of};

pub fn making_the_board(lab: &Lab) -> Result<Section> {
    let all = lab.on_puzzles(&from_each_input())?;
    let share = |measured: &Measured| {
        let variant = measured.name.split(',').next().unwrap_or_default();
        let checking = time_of(&all, &format!("{variant}, from a Board"))?.over(measured.time);
        Ok(format!("{:.0}%", 100.0 * (1.0 - checking.value).max(0.0)))
    };
    let caption = format!(
        "On {}. The last column is the part of the time that goes on making the `Board`.",
        lab.puzzles_label()
    );
    dots(
        "End to end: making the Board, and checking it",
        caption,
        &all,
        ("share of making the Board", share),
    )
}

fn from_each_input() -> Vec<Contender> {
    let mut contenders = Vec::new();
    for variant in sudoku_lineup::VARIANTS
        .iter()
        .filter(|v| ["bitmask", "branchless", "simd"].contains(&v.name()))
    {
        let name = |from: &str| format!("{}, from {from}", variant.name());
        contenders.extend([
            Contender::each(&name("a Board"), |board| variant.is_valid(board)),
            Contender::converted(&name("text"), Board::to_string, |text| {
                text.parse().is_ok_and(|b| variant.is_valid(&b))
            }),
            Contender::converted(&name("Vec<Vec<char>>"), leetcode_rows, |rows| {
                Board::from_rows(rows).is_ok_and(|b| variant.is_valid(&b))
            }),
        ]);
    }
    contenders.extend([
        Contender::batch(&format!("{BATCH}, from a Board"), core_simd::validate_batch),
        Contender::new(&format!("{BATCH}, from bytes"), Takes::Batches, |name, boards| {
            let bytes: Vec<[u8; 81]> = boards.iter().map(|board| *board.cells()).collect();
            Job::new(name, boards.len(), move |range, verdicts| {
                core_simd::validate_cells(&bytes[range], verdicts).expect("they come from boards");
            })
        }),
    ]);
    contenders
}

/// The same variant, timed fairly and in three ways that flatter it.
pub fn pitfalls(lab: &Lab) -> Result<Section> {
    let puzzles = lab.boards(Kind::Puzzle);
    let one_board = vec![puzzles[0]; 64];
    // Cell `i` of each comes from a different solved grid, so the cells are independent.
    let grids = sudoku_gen::boards(Kind::Solved, 1, 0..lab.size(SIZE) + 81);
    let noise =
        grids.windows(81).map(|grids| std::array::from_fn::<u8, 81, _>(|i| grids[i].cells()[i]));
    let noise = noise.map(Board::try_from).collect::<Result<Vec<_>, _>>()?;

    let mut jobs = Vec::new();
    for (name, boards) in [
        ("distinct puzzles", &puzzles),
        ("one board in a loop", &one_board),
        ("random digits", &noise),
    ] {
        let bitmask = Contender::each(&format!("bitmask, {name}"), core_bitmask::is_valid);
        jobs.extend(examined([&bitmask], boards)?);
    }
    jobs.extend(examined([&Contender::each("simd, answer used", core_simd::is_valid)], &puzzles)?);
    jobs.push(Job::new("simd, answer dropped", puzzles.len(), |range, _| {
        for board in &puzzles[range] {
            // The loop is kept. Whether the call is kept is up to the compiler.
            let _ = core_simd::is_valid(black_box(board));
        }
    }));
    let all = lab.measure(Turns::Short, jobs)?;
    let flattery = |measured: &Measured| {
        let simd = measured.name.starts_with("simd");
        let fair = if simd { "simd, answer used" } else { "bitmask, distinct puzzles" };
        Ok(time_of(&all, fair)?.over(measured.time).to_string())
    };
    let caption = "The first row of each variant is the fair one.".into();
    dots("How a benchmark misleads", caption, &all, ("seems this many times as fast", flattery))
}
