//! An ordinary criterion benchmark, to copy: `cargo bench --bench criterion`.

#![expect(missing_docs, reason = "`criterion_group!` makes a public function")]

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use rayon::prelude::*;
use sudoku_gen::Kind;
use sudoku_lineup::{Board, VARIANTS};

// ANCHOR: benchmark
/// Too many for a branch predictor to learn.
const BOARDS: u64 = 16_384;
const SEED: u64 = 36;

/// A 5 in the first cell, and another in this one.
fn two_fives(cell: usize) -> Board {
    Board::from_cells((0..81).map(|n| if n == 0 || n == cell { 5 } else { 0 })).unwrap()
}

fn validate(criterion: &mut Criterion) {
    // The input is made once, outside the timed part, and is the same on every run.
    let boards: Vec<Board> =
        (0..BOARDS).into_par_iter().map(|n| sudoku_gen::board(Kind::Puzzle, SEED, n)).collect();

    let mut group = criterion.benchmark_group("plain");
    // One iteration checks all boards, so criterion can report boards per second.
    group.throughput(Throughput::Elements(BOARDS)).sample_size(20);
    for variant in VARIANTS {
        let count_valid = || black_box(&boards).iter().filter(|b| variant.is_valid(b)).count();
        // Wrong code is often fast, so check the answers first.
        assert_eq!(count_valid(), boards.len(), "{} refuses a puzzle", variant.name());
        // All puzzles are valid, so code that accepts everything has passed so far.
        for (unit, cell) in [("row", 3), ("column", 27), ("box", 10)] {
            assert!(!variant.is_valid(&two_fives(cell)), "{} skips a {unit}", variant.name());
        }
        // `iter` keeps what the closure returns, so the work can't be optimised away.
        group.bench_function(variant.name(), |bencher| bencher.iter(count_valid));
    }
    group.finish();
}

criterion_group!(benches, validate);
criterion_main!(benches);
// ANCHOR_END: benchmark
