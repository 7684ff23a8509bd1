//! From 128 boards of 81 cells to 81 vectors of 64 pairs.
//!
//! Moving bytes within a block of 16 lanes is cheap, and so is moving whole blocks.
//! The transpose does first the one and then the other.

use fearless_simd::{Simd, prelude::*, u8x16, u8x64, u16x32};

use super::lanes::{unzip_blocks, zip_bytes};
use super::{BOARDS, PAIRS};
use crate::cells::{Cells, Kind};
use crate::inspection::Inspection;
use crate::prefetch::Prefetcher;

/// `array::from_fn`, but surely unrolled, so that the sixteen vectors stay in registers.
macro_rules! sixteen {
    (|$i:ident| $row:expr) => { sixteen!($i, $row, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15) };
    ($i:ident, $row:expr, $($n:literal)*) => { [$({ let $i: usize = $n; $row }),*] };
}

/// Makes lane `p` of `cells[i]` cell `i` of pair `p`. Returns whether every byte was a cell.
#[inline(always)]
pub fn pack_and_transpose<S: Simd, B: Cells>(
    simd: S,
    boards: &[B; BOARDS],
    cells: &mut [u8x64<S>; 81],
    prefetcher: &mut Prefetcher,
) -> bool {
    let mut inspection = Inspection::<S, B, _>::new(simd);
    let mut last_cells = [0; PAIRS];
    let (tiles, _) = cells.as_chunks_mut::<16>();

    // Cells 0 to 63 fill a vector. Cell 80 of both boards is collected on the way.
    for group in 0..4 {
        tiles[group] = transpose_within_blocks(sixteen!(|i| {
            prefetcher.next_lines(simd, 1);
            let pair = 16 * group + i;
            let (low, high) = (boards[pair].cells(), boards[PAIRS + pair].cells());
            last_cells[pair] = u16::from_ne_bytes([low[80], high[80]]);
            pack(front(simd, low), front(simd, high), &mut inspection)
        }));
    }

    // Cells 64 to 79 fill a block, which can be loaded straight into its place.
    tiles[4] = transpose_within_blocks(sixteen!(|i| {
        pack(blocks(simd, boards, i), blocks(simd, boards, PAIRS + i), &mut inspection)
    }));

    // The blocks of the first four tiles still have to change places.
    for i in 0..16 {
        prefetcher.next_lines(simd, 1);
        let column = [tiles[0][i], tiles[1][i], tiles[2][i], tiles[3][i]];
        [tiles[0][i], tiles[1][i], tiles[2][i], tiles[3][i]] = transpose_blocks(column);
    }
    prefetcher.next_lines(simd, 1);
    let (first, second) = (as_bytes(simd, &last_cells[..32]), as_bytes(simd, &last_cells[32..]));
    cells[80] = pack(first.unzip_low(second), first.unzip_high(second), &mut inspection);
    inspection.saw_only_cells()
}

#[inline(always)]
fn as_bytes<S: Simd>(simd: S, words: &[u16]) -> u8x64<S> {
    u16x32::from_slice(simd, words).bitcast()
}

#[inline(always)]
fn front<S: Simd>(simd: S, bytes: &[u8]) -> u8x64<S> {
    u8x64::from_slice(simd, &bytes[..64])
}

#[inline(always)]
fn pack<S: Simd, B: Cells>(
    low: u8x64<S>,
    high: u8x64<S>,
    inspection: &mut Inspection<S, B, u8x64<S>>,
) -> u8x64<S> {
    inspection.look_at(low);
    inspection.look_at(high);
    // x86 shifts no lanes narrower than 16 bits. Only characters have bits that cross over.
    let high = (high.bitcast::<u16x32<S>>() << 4).bitcast::<u8x64<S>>();
    if B::KIND == Kind::Characters { (low & 0x0F) | (high & 0xF0) } else { low | high }
}

/// Cells 64 to 79 of boards 0, 16, 32 and 48.
#[inline(always)]
fn blocks<S: Simd>(simd: S, boards: &[impl Cells; BOARDS], first: usize) -> u8x64<S> {
    let mut blocks = [u8x16::splat(simd, 0); 4];
    for (i, block) in blocks.iter_mut().enumerate() {
        *block = u8x16::from_slice(simd, &boards[first + 16 * i].cells()[64..80]);
    }
    let [a, b, c, d] = blocks;
    a.combine(b).combine(c.combine(d))
}

/// Four 16×16 squares of bytes, side by side.
#[inline(always)]
fn transpose_within_blocks<S: Simd>(rows: [u8x64<S>; 16]) -> [u8x64<S>; 16] {
    riffle(riffle(riffle(riffle(rows))))
}

/// One round: cuts the vectors like a deck of cards, and zips the two piles.
#[inline(always)]
fn riffle<S: Simd>(rows: [u8x64<S>; 16]) -> [u8x64<S>; 16] {
    let mut riffled = rows;
    for i in 0..8 {
        (riffled[2 * i], riffled[2 * i + 1]) = zip_bytes(rows[i], rows[i + 8]);
    }
    riffled
}

/// One 4×4 square of blocks.
#[inline(always)]
fn transpose_blocks<S: Simd>([a, b, c, d]: [u8x64<S>; 4]) -> [u8x64<S>; 4] {
    let ((even_ab, odd_ab), (even_cd, odd_cd)) = (unzip_blocks(a, b), unzip_blocks(c, d));
    let (first, third) = unzip_blocks(even_ab, even_cd);
    let (second, fourth) = unzip_blocks(odd_ab, odd_cd);
    [first, second, third, fourth]
}
