//! Two ways to get 81 cells into two vectors.

use core::hint::black_box;

use fearless_simd::{Simd, prelude::*, u8x16, u8x32, u8x64};

use super::tables::{Table, cells_of_triples};

/// A board in two vectors, and where in them each triple finds its cells.
pub struct Loaded<S: Simd> {
    pub cells: [u8x64<S>; 2],
    pub cells_of_triples: &'static [Table; 3],
}

/// Two loads that overlap: the first 64 cells, and the last 64.
#[inline(always)]
pub fn whole<S: Simd>(simd: S, cells: &[u8; 81]) -> Loaded<S> {
    const SHIFT: usize = 128 - 81;
    const TABLES: [Table; 3] = cells_of_triples([0, 16, 32, 48, 64 + SHIFT, 80 + SHIFT]);
    let (first, last) = (&cells[..64], &cells[81 - 64..]);
    let cells = [u8x64::from_slice(simd, first), u8x64::from_slice(simd, last)];
    Loaded { cells, cells_of_triples: &TABLES }
}

/// No load wider than 16 bytes, for a board that may just have been written.
///
/// A parser or a copy leaves a board in 16-byte stores that are still on their way to
/// the cache. A load can take its bytes from one such store, but if it needs several
/// it waits for them all, and that takes longer than the whole kernel.
///
/// The compiler would undo this. It merges neighbouring loads, so neighbours are kept
/// apart, and it widens a load where it knows the bytes after it, so `black_box` hides them.
#[inline(always)]
pub fn in_pieces<S: Simd>(simd: S, cells: &[u8; 81]) -> Loaded<S> {
    const TABLES: [Table; 3] = cells_of_triples([0, 32, 16, 48, 64, 80]);
    let hidden = black_box(cells).as_chunks::<16>().0;
    let mut pieces = [u8x16::splat(simd, cells[80]); 6];
    for (piece, bytes) in pieces.iter_mut().zip(hidden) {
        *piece = u8x16::from_slice(simd, bytes);
    }
    let [a, b, c, d, e, f] = pieces;
    let cells = [a.combine(c).combine(b.combine(d)), e.combine(f).combine(u8x32::splat(simd, 0))];
    Loaded { cells, cells_of_triples: &TABLES }
}
