//! `cargo bench --bench work`: what each contender does for one board. It counts, and times nothing.

mod contenders;

use std::alloc::System;
use std::process::ExitCode;

use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

fn main() -> ExitCode {
    let only_on_request = contenders::lines("simd-lines", "\n");
    sudoku_bench::work::main(contenders::roster(), only_on_request, ALLOCATOR)
}
