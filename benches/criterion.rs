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

fn validate(criterion: &mut Criterion) {
    // The input is made once, outside the timed part, and is the same on every run.
    let boards: Vec<Board> =
        (0..BOARDS).into_par_iter().map(|n| sudoku_gen::board(Kind::Puzzle, SEED, n)).collect();

    let mut group = criterion.benchmark_group("plain");
    // One iteration checks all boards, so criterion can report boards per second.
    group.throughput(Throughput::Elements(BOARDS)).sample_size(20);
    for variant in VARIANTS {
        // Wrong code is often fast. Puzzles are no test, since `true` is right for all of them.
        if let Err(finding) = sudoku_judge::judge(|board| variant.is_valid(board)) {
            panic!("{} gives wrong answers.\n\n{finding}", variant.name());
        }
        let count_valid = || black_box(&boards).iter().filter(|b| variant.is_valid(b)).count();
        assert_eq!(count_valid(), boards.len(), "{} refuses a puzzle", variant.name());
        // `iter` keeps what the closure returns, so the work can't be optimised away.
        group.bench_function(variant.name(), |bencher| bencher.iter(count_valid));
    }
    group.finish();
}

criterion_group!(benches, validate);
criterion_main!(benches);
// ANCHOR_END: benchmark
