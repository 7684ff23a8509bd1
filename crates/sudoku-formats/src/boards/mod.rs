//! Rows to boards. `assembler` gathers rows into chains, `framings` says where a chain's
//! boards are, and `columns` which fields of their rows are cells.

pub mod assembler;
mod columns;
mod framings;
mod placed_row;
