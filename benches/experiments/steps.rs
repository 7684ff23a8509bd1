//! The steps of the guide's chapters 6 and 7, without AVX-512, so that any recent x86 can time them.
//!
//! The caption names the excerpt that each step times, and `cargo pages` refuses a chapter that
//! gives a step's time without printing that excerpt.

use std::any::type_name_of_val;

use anyhow::{Context, Result};
use core_simd::{Board, InstructionSet, Validator};
use fearless_simd::{Level, dispatch};
use itertools::Itertools;
use sudoku_bench::measure::contender::Contender;
use sudoku_bench::report::chart::Dots;
use sudoku_bench::report::page::Section;
use sudoku_bench::report::table::Table;

use crate::lab::{Lab, time_of};

const BITMASKS: &str = "the bitmasks";
pub const NO_BLANK_TEST: &str = "no blank test";
pub const SUM_AND_OR: &str = "sum and OR";
const PACKED: &str = "the packed word";
const ROWS: &str = "a row per vector";
const CELLS: &str = "a lane per cell";

struct Step {
    contender: Contender,
    /// The end of the excerpt's path, and its anchor.
    excerpt: String,
    /// The step that it sets out to beat.
    rival: &'static str,
}

impl Step {
    /// The function itself says where its excerpt is: in its crate, under its own name.
    fn of(name: &str, rival: &'static str, code: impl Fn(&Board) -> bool + Copy + 'static) -> Self {
        let (library, function) = type_name_of_val(&code).split_once("::").unwrap_or_default();
        let excerpt = format!("{}/src/lib.rs#{function}", library.replace('_', "-"));
        Self { contender: Contender::each(name, code), excerpt, rival }
    }
}

fn steps(set: InstructionSet) -> Vec<Step> {
    let level = without_avx512(Level::new());
    let row_per_vector =
        move |board: &Board| dispatch!(level, simd => row_per_vector::kernel(simd, board.cells()));
    let [single, batch] = match set.name() {
        "scalar" => ["core-branchless/src/lib.rs#is_valid"; 2],
        "neon" => ["core-simd/src/neon/mod.rs", "core-simd/src/bytes32/batch.rs"],
        _ => ["core-simd/src/bytes32/single.rs", "core-simd/src/bytes32/batch.rs"],
    };
    vec![
        Step::of(BITMASKS, "-", core_bitmask::is_valid),
        Step::of(NO_BLANK_TEST, BITMASKS, no_branches::no_blank_test),
        Step::of("no early exit either", NO_BLANK_TEST, no_branches::no_early_exit),
        Step::of(SUM_AND_OR, NO_BLANK_TEST, no_branches::sum_and_or),
        Step::of(
            "sum and OR with the blank test",
            BITMASKS,
            no_branches::sum_and_or_with_blank_test,
        ),
        Step::of(PACKED, SUM_AND_OR, core_branchless::is_valid),
        Step::of("a lane per unit", PACKED, lane_per_unit::is_valid),
        Step {
            contender: Contender::each(ROWS, row_per_vector),
            excerpt: "row-per-vector/src/lib.rs#all".into(),
            rival: PACKED,
        },
        Step {
            contender: Contender::each(CELLS, move |board| set.is_valid(board)),
            excerpt: single.into(),
            rival: ROWS,
        },
        Step {
            contender: Contender::batch("a lane per board", move |boards, verdicts| {
                set.validate_batch(boards, verdicts);
            }),
            excerpt: batch.into(),
            rival: CELLS,
        },
    ]
}

pub fn one_by_one(lab: &Lab) -> Result<Section> {
    let set = InstructionSet::available().find(|set| set.name() != "avx512");
    let set = set.context("every CPU has the scalar set")?;
    let steps = steps(set);
    let all = lab.on_puzzles(steps.iter().map(|step| &step.contender))?;

    let mut table = Table::new(["step", "ns per board", "against", "times as fast"]);
    for (step, measured) in steps.iter().zip(&all) {
        let gain = time_of(&all, step.rival).map(|rival| rival.over(measured.time).to_string());
        let (name, time) = (measured.name.clone(), measured.time.to_string());
        table.rows.push(vec![name, time, step.rival.into(), gain.unwrap_or("-".into())]);
    }
    let codes = steps.iter().map(|step| format!("- {}: `{}`", step.contender.name, step.excerpt));
    let caption = format!(
        "On {}, with `{set}` for the last three. Each step times this code, in `crates` or in `docs/examples`:\n\n{}",
        lab.puzzles_label(),
        codes.format("\n")
    );
    let rows = all.into_iter().map(|measured| (measured.name, measured.time)).collect();
    let chart = Dots::new("From bitmasks to a lane per board", rows);
    Ok(Section { chart: Some(chart.svg()?), caption, table })
}

fn without_avx512(level: Level) -> Level {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let Some(avx2) = level.as_avx2() {
        return Level::Avx2(avx2);
    }
    level
}
