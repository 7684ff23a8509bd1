//! One board for Arm's NEON: three by three, 16 lanes at a time.
//!
//! NEON's vectors have 16 bytes, but its table look-up reads up to four of them, or 64 bytes. So, as
//! in `bytes64`, cells are fetched straight into their lanes, and a unit is made of three triples.
//!
//! It does not share that kernel's text, where 128 bytes are one table. Here each such look-up
//! would be eight. And a look-up takes longer for each vector that it reads, so every table below
//! is as small as it can be. The test is that of `core-branchless`: the ORs of the 27 units add
//! up to three times the sum of all bits.

mod tables;

use core::arch::aarch64::{uint8x16x3_t, vqtbl3q_u8};
use core::hint::black_box;

use fearless_simd::{Neon, kernel, prelude::*};
use sudoku_board::Board;
use tables::{Parts, TABLES};

pub use crate::bytes32::validate_batch;

type Vector = fearless_simd::u8x16<Neon>;

#[inline]
pub fn is_valid(neon: Neon, board: &Board) -> bool {
    // The compiler would fetch each table by itself. Hidden, they come in pairs from one address.
    let tables = black_box(&TABLES);
    let [a, b, c, d, e, f] = load(neon, board.cells());

    // A lane for each triple, and its three cells in three vectors. A row's are neighbours.
    let early = from_three([a, b, c], &tables.early_triples);
    let late = from_three([d, e, f], &tables.late_triples);
    // A column's lie in the three bands, which are laid on top of each other.
    let front = [a, b.slide::<11>(c), d.slide::<6>(e)];
    let back = [b, c.slide::<11>(d), e.slide::<6>(f)];

    let zero = Vector::splat(neon, 0);
    let (mut bits, mut ors) = (zero, zero);
    for plane in &tables.planes {
        let plane = Vector::from_slice(neon, plane);
        let one_hot = |cells: [Vector; 3]| cells.map(|cells| plane.swizzle_dyn(cells));
        let (early, late) = (one_hot(early), one_hot(late));
        // Can't wrap: 6 cells × 16 = 96, since a cell has a bit in one plane only.
        bits += sum(early) + sum(late);

        // A lane for each unit, and its three triples in three vectors.
        let triples = [or(early), or(late)];
        let (front, back) = (or(one_hot(front)), or(one_hot(back)));
        let columns = [front, front.slide::<9>(back), back.slide::<2>(back)];
        // Can't wrap: 3 ORs × (31 + 15) = 138.
        ors += or(from_two(triples, &tables.rows))
            + or(from_two(triples, &tables.boxes))
            + or(columns);
    }
    // Only the first nine lanes are units.
    let is_unit = Vector::from_slice(neon, b"xxxxxxxxx.......").simd_eq(b'x');
    3 * total(bits) == total(is_unit.select(ors, zero))
}

/// The cells in six vectors. The last one has cell 80 in every lane.
#[inline(always)]
fn load(neon: Neon, board: &[u8; 81]) -> [Vector; 6] {
    let mut vectors = [Vector::splat(neon, board[80]); 6];
    for (vector, cells) in vectors.iter_mut().zip(board.as_chunks::<16>().0) {
        *vector = Vector::from_slice(neon, cells);
    }
    vectors
}

/// Three look-ups in a table of two vectors.
#[inline(always)]
fn from_two([a, b]: [Vector; 2], parts: &Parts) -> [Vector; 3] {
    parts.map(|places| a.concat_swizzle_dyn_precise(b, Vector::from_slice(a.simd, &places)))
}

/// Three look-ups in a table of three vectors, for which the portable API has no word.
#[inline(always)]
fn from_three(table: [Vector; 3], parts: &Parts) -> [Vector; 3] {
    kernel!(
        #[inline(always)]
        fn look_up(neon: Neon, table: [Vector; 3], places: Vector) -> Vector {
            let table = uint8x16x3_t(table[0].into(), table[1].into(), table[2].into());
            vqtbl3q_u8(table, places.into()).simd_into(neon)
        }
    );
    let neon = table[0].simd;
    parts.map(|places| look_up(neon, table, Vector::from_slice(neon, &places)))
}

#[inline(always)]
fn or([a, b, c]: [Vector; 3]) -> Vector {
    a | b | c
}

#[inline(always)]
fn sum([a, b, c]: [Vector; 3]) -> Vector {
    a + b + c
}

/// All lanes added up. Three times that still fits: 3 × 81 × 16 = 3,888.
#[inline(always)]
fn total(lanes: Vector) -> u16 {
    lanes.simd.pairwise_widening_add_u8x16(lanes).reduce_sum()
}
