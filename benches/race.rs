//! `cargo bench`: every contender on every workload, and then one ranked table.

mod contenders;

fn main() -> std::process::ExitCode {
    sudoku_bench::race::main(&contenders::roster(), env!("CARGO_TARGET_TMPDIR"))
}
