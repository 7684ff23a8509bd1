//! The `serde` feature. It needs no allocator either.

mod read;
mod write;
