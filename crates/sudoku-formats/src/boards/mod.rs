//! Rows to boards. `assembler` gathers rows into chains, `framings` says where a chain's
//! boards are, and `columns` which fields of their rows are cells. `left_over` explains the
//! other rows, and `outlet` hands on the results.

pub mod assembler;
mod columns;
mod framings;
mod left_over;
mod outlet;
mod placed_row;
