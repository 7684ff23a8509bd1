//! The steps of the guide's chapter on SIMD, each against the best before it.

use anyhow::Result;
use core_simd::{InstructionSet, Validator};
use itertools::Itertools;
use sudoku_bench::measure::contenders::checked;
use sudoku_bench::measure::job::Job;
use sudoku_bench::report::page::Section;

use crate::lab::{Lab, Measured, Turns, dots};

pub fn one_by_one(lab: &Lab) -> Result<Section> {
    // With AVX-512, a long batch would take the last step already.
    let transposing = InstructionSet::available().find(|set| set.name() != "avx512");
    let transposing = transposing.expect("every CPU has the scalar set");
    let jobs = checked(&lab.puzzles, |boards| {
        [
            Job::each("the branchless word", boards, core_branchless::is_valid),
            Job::each("a lane per unit", boards, lane_per_unit::is_valid_tuned),
            Job::each("three by three", boards, core_simd::is_valid),
            Job::new("a lane per board", boards.len(), move |range, verdicts| {
                transposing.validate_batch(&boards[range], verdicts);
            }),
            Job::new("two boards to a byte", boards.len(), |range, verdicts| {
                core_simd::validate_in_pairs(&boards[range], verdicts);
            }),
        ]
    });
    let all = lab.measure(Turns::Short, jobs?)?;
    let gain = |measured: &Measured| {
        let before =
            all.iter().take_while(|other| other.name != measured.name).map(|other| other.time);
        let before = before.min_by(|a, b| a.value.total_cmp(&b.value));
        Ok(before.map_or("-".into(), |before| before.over(measured.time).to_string()))
    };
    let codes = all.iter().zip(code_of_each_step(transposing));
    let codes = codes.map(|(step, code)| format!("- {}: {code}", step.name)).join("\n");
    let caption = format!(
        "On {}. Each step times this code, and the kernels are in `crates/core-simd/src`:\n\n{codes}",
        lab.puzzles_label()
    );
    let title = "From one word to two boards in a byte";
    dots(title, caption, &all, ("times as fast as the best step before", gain))
}

/// Which kernel a step runs depends on the CPU, and need not be the one that the chapter lists.
fn code_of_each_step(transposing: InstructionSet) -> [String; 5] {
    let best = InstructionSet::best().name();
    let kernel = |name: &str, set: &str| match set {
        "scalar" if name != "pairs" => "the fallback, `core-branchless`".into(),
        _ => format!("the kernel `{name}` with `{set}`"),
    };
    let single = match best {
        "avx512" => "bytes64",
        "neon" => "neon",
        _ => "bytes32/single.rs",
    };
    let misfit = if best == "avx512" { "" } else { " (it was made for `avx512`)" };
    [
        "`core-branchless`".into(),
        "the Rust listing with `nth_cell` as a table".into(),
        kernel(single, best),
        kernel("bytes32/batch.rs", transposing.name()),
        kernel("pairs", best) + misfit,
    ]
}
