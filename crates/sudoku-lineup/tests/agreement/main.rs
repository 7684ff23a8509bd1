//! Every variant, held against the judge's oracle.

mod properties;

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use rayon::prelude::*;
use sudoku_judge::Suite;
use sudoku_lineup::{Board, VARIANTS, Validator, by_name};

const EXAMPLE_1: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const EXAMPLE_2: &str =
    "83..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// All of them, or only the one that `SUDOKU_VARIANT` names.
fn variants() -> Vec<&'static dyn Validator> {
    match std::env::var("SUDOKU_VARIANT") {
        Ok(name) => vec![by_name(&name).unwrap_or_else(|| panic!("VARIANTS has no `{name}`"))],
        Err(_) => VARIANTS.to_vec(),
    }
}

#[test]
fn every_variant_passes_the_suite() {
    variants().par_iter().for_each(|&variant| {
        if let Err(finding) = Suite::Thorough.judge_validator(variant) {
            panic!("{}: {finding}", variant.name());
        }
    });
}

#[test]
fn leetcode_example_1_is_valid() {
    for variant in variants() {
        assert!(variant.is_valid(&EXAMPLE_1.parse().unwrap()), "{}", variant.name());
    }
}

#[test]
fn leetcode_example_2_is_not_valid() {
    for variant in variants() {
        assert!(!variant.is_valid(&EXAMPLE_2.parse().unwrap()), "{}", variant.name());
    }
}

#[test]
fn variants_are_found_by_their_names() {
    for name in ["naive", "hashset", "bool", "bitmask", "branchless", "simd"] {
        assert_eq!(by_name(name).unwrap().name(), name);
    }
    let names: BTreeSet<_> = VARIANTS.iter().map(|variant| variant.name()).collect();
    assert_eq!(names.len(), VARIANTS.len());
}

#[test]
fn a_batch_panics_unless_there_is_one_verdict_per_board() {
    for variant in variants() {
        for (boards, verdicts) in [(1, 0), (0, 1), (64, 63), (64, 65)] {
            let batch =
                || variant.validate_batch(&vec![Board::EMPTY; boards], &mut vec![true; verdicts]);
            assert!(catch_unwind(AssertUnwindSafe(batch)).is_err(), "{}", variant.name());
        }
    }
}
