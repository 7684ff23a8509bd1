//! The steps of the guide's chapters 6 and 7, each against the best before it.

use anyhow::Result;
use core_simd::{InstructionSet, Validator};
use fearless_simd::{Level, dispatch};
use itertools::Itertools;
use sudoku_bench::measure::contender::Contender;
use sudoku_bench::report::page::Section;

use crate::lab::{Lab, Measured, dots};
use crate::listings;

pub fn one_by_one(lab: &Lab) -> Result<Section> {
    // Two steps are made for vectors of 32 bytes. With AVX-512, a batch would take the last step.
    let narrow = InstructionSet::available().find(|set| set.name() != "avx512");
    let narrow = narrow.expect("every CPU has the scalar set");
    let level = without_avx512(Level::new());
    let all = lab.on_puzzles(&[
        Contender::each("bitmasks", core_bitmask::is_valid),
        listings::sum_and_or("sum and OR"),
        Contender::each("the packed word", core_branchless::is_valid),
        Contender::each("a lane per unit", lane_per_unit::is_valid_tuned),
        Contender::each(
            "a row per vector",
            move |board| dispatch!(level, simd => row_per_vector::kernel(simd, board.cells())),
        ),
        Contender::each("three by three", core_simd::is_valid),
        Contender::batch("a lane per board", move |boards, verdicts| {
            narrow.validate_batch(boards, verdicts);
        }),
        Contender::batch("two boards to a byte", core_simd::validate_in_pairs),
    ])?;
    let gain = |measured: &Measured| {
        let before =
            all.iter().take_while(|other| other.name != measured.name).map(|other| other.time);
        let before = before.min_by(|a, b| a.value.total_cmp(&b.value));
        Ok(before.map_or("-".into(), |before| before.over(measured.time).to_string()))
    };
    let codes = all.iter().zip(code_of_each_step(narrow));
    let codes = codes.map(|(step, code)| format!("- {}: {code}", step.name)).join("\n");
    let caption = format!(
        "On {}. Each step times this code, and the kernels are in `crates/core-simd/src`:\n\n{codes}",
        lab.puzzles_label()
    );
    let title = "From bitmasks to two boards in a byte";
    dots(title, caption, &all, ("times as fast as the best step before", gain))
}

fn without_avx512(level: Level) -> Level {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let Some(avx2) = level.as_avx2() {
        return Level::Avx2(avx2);
    }
    level
}

/// Which kernel a step runs depends on the CPU, and need not be the one that the chapter lists.
fn code_of_each_step(narrow: InstructionSet) -> [String; 8] {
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
        "`core-bitmask`".into(),
        "the Rust listing".into(),
        "`core-branchless`".into(),
        "the Rust listing with `nth_cell` as a table".into(),
        format!("the listing with `{}`", narrow.name()),
        kernel(single, best),
        kernel("bytes32/batch.rs", narrow.name()),
        kernel("pairs", best) + misfit,
    ]
}
