//! Chapter 6's model of cost: a price for an instruction, and one for a wrong guess.

use std::hint::black_box;

use anyhow::{Context, Result};
use core_simd::{Board, InstructionSet, Validator};
use rayon::prelude::*;
use sudoku_bench::measure::contender::{Contender, examined};
use sudoku_bench::measure::counts::{self, Counts, rounded};
use sudoku_bench::measure::estimate::figure;
use sudoku_bench::measure::job::Job;
use sudoku_bench::measure::roster::Roster;
use sudoku_bench::measure::workloads::SIZE;
use sudoku_bench::report::page::Section;
use sudoku_bench::report::table::Table;
use sudoku_gen::Kind;

use crate::contenders::{self, BATCH};
use crate::lab::{Lab, Turns};
use crate::programs::require;
use crate::steps::{NO_BLANK_TEST, SUM_AND_OR};

/// The two contenders that the prices come from. The first makes no wrong guess, so it gives the
/// price of an instruction by itself, and a reader can do the sums by hand.
const FITTED: [&str; 2] = ["branchless", "bitmask"];
/// The contender that the chapter's exercise asks about, on solved boards.
const EXERCISE: &str = "bitmask";
const CYCLES_OF_A_CHAIN: u64 = 512;

/// In nanoseconds.
struct Prices {
    instruction: f64,
    wrong_guess: f64,
}

impl Prices {
    fn fitted_to([(no_guesses, its_time), (guesses, time)]: [(&Counts, f64); 2]) -> Self {
        // Rounded as they are printed, so that a reader's sum comes out as ours does.
        let instruction = rounded(its_time / no_guesses.instructions, 3);
        let wrong_guess = (time - instruction * guesses.instructions) / guesses.mispredictions;
        Self { instruction, wrong_guess: rounded(wrong_guess, 1) }
    }

    fn of(&self, work: &Counts) -> f64 {
        self.instruction * work.instructions + self.wrong_guess * work.mispredictions
    }
}

/// The race's contenders, and two steps of the chapter.
pub fn roster() -> Roster {
    let mut roster = contenders::roster();
    roster.contenders.extend([
        Contender::each(NO_BLANK_TEST, no_branches::no_blank_test),
        Contender::each(SUM_AND_OR, no_branches::sum_and_or),
    ]);
    roster
}

pub fn against_measured_times(lab: &Lab) -> Result<Section> {
    require("valgrind")?;
    let solved = lab.boards(Kind::Solved);
    let roster = roster();
    let names: Vec<String> = roster.contenders.iter().map(|one| one.name.clone()).collect();
    let mut rows: Vec<(&str, &[Board])> =
        names.iter().map(|name| (name.as_str(), &lab.puzzles[..])).collect();
    rows.push((EXERCISE, &solved));

    let count = if lab.is_testing() { 16 } else { SIZE as usize };
    let work = rows.par_iter().map(|(name, boards)| counts::per_board(name, boards, count));
    let work = work.collect::<Result<Vec<Counts>>>()?;

    let mut jobs = Vec::new();
    for ((name, boards), work) in rows.iter().zip(&work) {
        let pinned = as_counted(name, &work.level)?;
        jobs.extend(examined([pinned.as_ref().unwrap_or(roster.named(name)?)], boards)?);
    }
    jobs[names.len()].name += ", on solved boards";
    jobs.push(chain());
    let mut times = lab.measure(Turns::Short, jobs)?;
    let cycle = times.pop().context("the chain was timed")?.time.per(CYCLES_OF_A_CHAIN).value;

    let prices = Prices::fitted_to(FITTED.map(|wanted| {
        let row = names.iter().position(|name| name == wanted).expect("it is in the race");
        (&work[row], times[row].time.value)
    }));
    let mut table = Table::new([
        "contender",
        "instructions",
        "wrong guesses",
        "model, ns",
        "measured, ns",
        "model ÷ measured",
    ]);
    for (work, measured) in work.iter().zip(&times) {
        let is_fitted = FITTED.contains(&measured.name.as_str());
        let ratio = prices.of(work) / measured.time.value;
        table.rows.push(vec![
            measured.name.clone(),
            figure(work.instructions),
            format!("{:.*}", usize::from(work.mispredictions < 100.0), work.mispredictions),
            figure(prices.of(work)),
            measured.time.to_string(),
            if is_fitted { "fitted".into() } else { format!("{ratio:.2}") },
        ]);
    }
    let caption = caption(lab, &prices, cycle, &work[0].level);
    Ok(Section { chart: None, caption, table })
}

fn caption(lab: &Lab, prices: &Prices, cycle: f64, level: &str) -> String {
    format!(
        "Per board, on {}. `simd` is counted and timed with {level}.\n\n\
         - A cycle takes **{cycle:.2} ns**.\n\
         - An instruction costs **{:.3} ns**, since the CPU finishes {:.1} of them in a cycle.\n\
         - A wrong guess costs **{:.1} ns**, which is {:.0} cycles, or the time of {:.0} instructions.",
        lab.puzzles_label(),
        prices.instruction,
        cycle / prices.instruction,
        prices.wrong_guess,
        prices.wrong_guess / cycle,
        prices.wrong_guess / prices.instruction,
    )
}

/// Valgrind hides AVX-512. So `core-simd` is timed with the instruction set that was counted.
fn as_counted(name: &str, level: &str) -> Result<Option<Contender>> {
    let set = InstructionSet::available().find(|set| set.name() == level);
    let set = set.with_context(|| format!("this CPU lacks {level}"))?;
    Ok(match name {
        "simd" => Some(Contender::each(name, move |board| set.is_valid(board))),
        BATCH => {
            Some(Contender::batch(name, move |boards, valid| set.validate_batch(boards, valid)))
        }
        _ => None,
    })
}

/// A clock. Each addition and rotation takes one cycle, and has to wait for the one before it.
fn chain() -> Job<'static> {
    Job::new("a chain", 1024, |range, _| {
        let (mut link, step) = black_box((1u64, 3u64));
        for _ in range {
            for _ in 0..CYCLES_OF_A_CHAIN / 2 {
                link = link.wrapping_add(step).rotate_left(7);
            }
        }
        black_box(link);
    })
}
