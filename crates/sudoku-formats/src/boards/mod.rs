//! Rows to boards. `assembler` gathers rows into chains, `framings` and `even_gaps` say where a
//! `chain`'s boards are, and `columns` which fields of their rows are cells. `left_over` explains the
//! other rows, and `output` hands on the results. `only_board` and `long_rules` see each piece first.

pub mod assembler;
mod chain;
mod columns;
mod even_gaps;
mod framings;
mod left_over;
pub mod long_rules;
pub mod only_board;
mod output;
mod placed_row;
