//! Vectors of 64 bytes, for AVX-512: three by three.
//!
//! A board fits in two of these vectors, and one *permute* can fetch any of its cells
//! into any lane. So there is nothing to line up. A unit is three triples of three
//! cells: first combine the cells of every triple, and then the triples of every unit.
//! Each time, a bit that is in two of the three is a repeat. Nothing is added, so
//! nothing can wrap.

mod load;
mod tables;

use fearless_simd::{Simd, prelude::*, u8x64};
use load::Loaded;
use sudoku_board::Board;
use tables::{PLANES, TRIPLES_OF_UNITS, Table};

use crate::cells::Cells;
use crate::inspection::{Inspection, are_cells};
use crate::majority::in_two_of;
use crate::prefetch::prefetch_after;

#[inline]
pub fn is_valid<S: Simd>(simd: S, board: &Board) -> bool {
    simd.vectorize(
        #[inline(always)]
        || three_by_three(simd, load::in_pieces(simd, board.cells())),
    )
}

/// A plain loop. The tables stay in registers, and the boards are loaded whole.
#[inline]
pub fn validate_batch<S: Simd, B: Cells>(simd: S, boards: &[B], verdicts: &mut [bool]) -> usize {
    simd.vectorize(
        #[inline(always)]
        || {
            // One for each vector of a board, so that neither waits for the other.
            let mut inspections = [Inspection::<S, B, _>::new(simd), Inspection::new(simd)];
            for (board, verdict) in boards.iter().zip(verdicts) {
                prefetch_after(simd, board.cells());
                let mut board = load::whole(simd, board.cells());
                for (cells, inspection) in board.cells.iter_mut().zip(&mut inspections) {
                    inspection.look_at(*cells);
                    *cells = B::as_indexes(*cells);
                }
                *verdict = three_by_three(simd, board);
            }
            // Asking once is quicker than asking after each board. Only a fault pays for the search.
            if inspections[0].saw_only_cells() && inspections[1].saw_only_cells() {
                return boards.len();
            }
            boards.iter().take_while(|&board| are_cells(simd, board)).count()
        },
    )
}

// ANCHOR: three_by_three
#[inline(always)]
fn three_by_three<S: Simd>(simd: S, board: Loaded<S>) -> bool {
    // A lane for each triple, and its three cells in three vectors.
    let cells = gather(board.cells, board.cells_of_triples);
    let mut repeats = u8x64::splat(simd, 0);
    let mut triples = [repeats; 2];
    for (triples, plane) in triples.iter_mut().zip(&PLANES) {
        let [a, b, c] = one_hot(plane, cells);
        repeats |= in_two_of([a, b, c]);
        *triples = a | b | c;
    }
    // A lane for each unit and plane, and its three triples in three vectors.
    repeats |= in_two_of(gather(triples, &TRIPLES_OF_UNITS));
    repeats.simd_eq(0).all_true()
}
// ANCHOR_END: three_by_three

/// Three permutes: lane `i` of each becomes byte `table[i]` of the 128.
#[inline(always)]
fn gather<S: Simd>([front, back]: [u8x64<S>; 2], tables: &[Table; 3]) -> [u8x64<S>; 3] {
    let mut gathered = [front; 3];
    for (gathered, table) in gathered.iter_mut().zip(tables) {
        *gathered = front.concat_swizzle_dyn(back, u8x64::from_slice(front.simd, table));
    }
    gathered
}

/// Each cell's bit in this plane.
#[inline(always)]
fn one_hot<S: Simd>(plane: &Table, mut cells: [u8x64<S>; 3]) -> [u8x64<S>; 3] {
    for cells in &mut cells {
        *cells = u8x64::from_slice(cells.simd, plane).swizzle_dyn_within_blocks(*cells);
    }
    cells
}
