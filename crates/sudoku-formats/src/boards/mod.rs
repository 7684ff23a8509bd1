//! Rows to boards. `assembler` gathers rows into chains, `framings` and `even_gaps` say where a
//! `chain`'s boards are, and `columns` which fields of their rows are cells. `left_over` explains the
//! other rows, and `output` hands on the results.

pub mod assembler;
mod chain;
mod columns;
mod even_gaps;
mod framings;
mod left_over;
mod output;
mod placed_row;
