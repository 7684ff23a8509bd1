//! The steps of the guide's chapter on SIMD, each against the best before it.

use anyhow::Result;
use core_simd::{InstructionSet, Validator};
use itertools::Itertools;
use sudoku_bench::measure::contender::Contender;
use sudoku_bench::report::page::Section;

use crate::lab::{Lab, Measured, dots};

pub fn one_by_one(lab: &Lab) -> Result<Section> {
    // With AVX-512, a long batch would take the last step already.
    let transposing = InstructionSet::available().find(|set| set.name() != "avx512");
    let transposing = transposing.expect("every CPU has the scalar set");
    let all = lab.on_puzzles(&[
        Contender::each("the branchless word", core_branchless::is_valid),
        Contender::each("a lane per unit", lane_per_unit::is_valid_tuned),
        Contender::each("three by three", core_simd::is_valid),
        Contender::batch("a lane per board", move |boards, verdicts| {
            transposing.validate_batch(boards, verdicts);
        }),
        Contender::batch("two boards to a byte", core_simd::validate_in_pairs),
    ])?;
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
