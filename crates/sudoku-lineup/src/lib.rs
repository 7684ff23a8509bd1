#![doc = include_str!("../README.md")]

pub use sudoku_board::{Board, Validator};

/// Every variant, in the order in which the guide teaches them.
pub static VARIANTS: &[&dyn Validator] = &[
    &core_naive::Naive,
    &core_hashset::HashSets,
    &core_bool::BoolTables,
    &core_bitmask::Bitmask,
    &core_branchless::Branchless,
    &core_simd::Simd,
];

/// The variants that have a [`Validator::validate_batch`] of their own, raced as `NAME-batch`.
#[rustfmt::skip] // A line for each, as `cargo new-variant` writes them.
pub static WITH_OWN_BATCH: &[&dyn Validator] = &[
    &core_simd::Simd,
];

/// The variant whose [`Validator::name`] is `name`.
pub fn by_name(name: &str) -> Option<&'static dyn Validator> {
    VARIANTS.iter().copied().find(|variant| variant.name() == name)
}
