//! A line to tokens: the one place that says what a cell, a field and a comment are.

pub mod cells;
pub mod comments;
pub mod decoration;
pub mod lexer;
