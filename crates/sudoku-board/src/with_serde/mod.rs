//! The `serde` feature. It needs no allocator either.

pub mod as_text;
mod read;
mod write;
