//! Every variant, and `Board::conflicts`, held against the oracle.

mod cases;
mod oracle;
mod strategies;
mod suite;

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use core_simd::InstructionSet;
use proptest::strategy::{Strategy, ValueTree};
use rayon::prelude::*;
use sudoku_board::{Board, Unit, Validator};
use sudoku_lineup::{VARIANTS, by_name};

#[test]
fn every_variant_passes_the_suite() {
    VARIANTS.par_iter().for_each(|&variant| suite::assert_passes(variant));
}

#[test]
fn every_instruction_set_of_this_cpu_passes_the_suite() {
    InstructionSet::available().for_each(|set| suite::assert_passes(&set));
}

#[test]
fn leetcode_example_1_is_valid() {
    for variant in VARIANTS {
        assert!(variant.is_valid(&cases::parse(cases::EXAMPLE_1)), "{}", variant.name());
    }
}

#[test]
fn leetcode_example_2_is_not_valid() {
    for variant in VARIANTS {
        assert!(!variant.is_valid(&cases::parse(cases::EXAMPLE_2)), "{}", variant.name());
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
    for variant in VARIANTS {
        for (boards, verdicts) in [(1, 0), (0, 1), (64, 63), (64, 65)] {
            let batch =
                || variant.validate_batch(&vec![Board::EMPTY; boards], &mut vec![true; verdicts]);
            assert!(catch_unwind(AssertUnwindSafe(batch)).is_err(), "{}", variant.name());
        }
    }
}

fn random_boards(count: usize) -> impl Iterator<Item = Board> {
    let (mut runner, strategy) = (strategies::runner(0), strategies::any_board());
    (0..count).map(move |_| strategy.new_tree(&mut runner).unwrap().current())
}

#[test]
fn the_cases_are_as_many_and_as_balanced_as_they_claim() {
    assert_eq!(cases::two_cells().count(), 262_440);
    assert_eq!(cases::unit_multisets().count(), 27 * 48_620);
    assert!(!cases::many_repeats().iter().any(oracle::is_valid));
    let valid = random_boards(2000).filter(oracle::is_valid).count();
    assert!((900..1100).contains(&valid), "{valid} of 2000 are valid");
}

#[test]
fn conflicts_are_the_oracles_pairs_once_for_each_shared_unit() {
    let units: Vec<[usize; 9]> = cases::units().collect();
    let listed = cases::two_cells().chain(cases::unit_multisets()).chain(cases::many_repeats());
    for board in listed.chain(random_boards(2000)) {
        let mut expected = Vec::new();
        for (a, b) in oracle::clashes(&board) {
            for (n, _) in
                (0..).zip(&units).filter(|(_, unit)| unit.contains(&a) && unit.contains(&b))
            {
                let unit = [Unit::Row, Unit::Column, Unit::Box][usize::from(n / 9)](n % 9);
                expected.push((unit, [a, b], board.cells()[a]));
            }
        }
        expected.sort();
        let found =
            board.conflicts().map(|c| (c.unit(), c.cells().map(|cell| cell.index()), c.digit()));
        assert_eq!(found.collect::<Vec<_>>(), expected, "{board}");
    }
}

/// The platform script says what each emulated CPU must pick, so that a vector
/// path can't pass its tests by never being taken.
#[test]
fn the_best_instruction_set_is_the_one_that_the_cpu_has() {
    let names: Vec<_> = InstructionSet::available().map(|set| set.name()).collect();
    assert_eq!(InstructionSet::best().name(), names[0]);
    assert_eq!(names.last(), Some(&"scalar"));
    #[cfg(target_arch = "x86_64")]
    assert_eq!(names.contains(&"avx2"), is_x86_feature_detected!("avx2"));
    if let Ok(expected) = std::env::var("EXPECTED_INSTRUCTION_SET") {
        assert_eq!(names[0], expected);
    }
}
