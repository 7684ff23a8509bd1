//! Noticing a byte that is no cell, while a kernel has it in a vector anyway.

use std::marker::PhantomData;

use fearless_simd::{Simd, prelude::*, u8x16, u8x32};

use crate::cells::{Cells, Kind};

/// Each character of a cell, at the place of its low four bits. So a byte is such a
/// character exactly if it comes back as itself when it is looked up here.
const CHARACTERS: &[u8; 16] = b"0123456789\0\0\0\0.\0";

/// What has been seen so far in the bytes of some `B`, in the lanes of a vector `V`.
pub struct Inspection<S, B, V> {
    /// For numbers, the largest. For characters, the bits in which one did not come back as itself.
    seen: V,
    simd: S,
    of: PhantomData<B>,
}

impl<S: Simd, B: Cells, V> Inspection<S, B, V>
where
    V: SimdInt<S, Element = u8, Block = u8x16<S>, ByteVector = V>,
{
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self { seen: V::splat(simd, 0), simd, of: PhantomData }
    }

    #[inline(always)]
    pub fn look_at(&mut self, bytes: V) {
        match B::KIND {
            Kind::Trusted => {}
            Kind::Numbers => self.seen = self.seen.max(bytes),
            Kind::Characters => {
                let characters = V::block_splat(u8x16::from_slice(self.simd, CHARACTERS));
                self.seen |= characters.swizzle_dyn_within_blocks(B::as_indexes(bytes)) ^ bytes;
            }
        }
    }

    #[inline(always)]
    pub fn saw_only_cells(&self) -> bool {
        match B::KIND {
            Kind::Trusted => true,
            Kind::Numbers => self.seen.simd_le(9).all_true(),
            Kind::Characters => self.seen.simd_eq(0).all_true(),
        }
    }
}

/// Inspects one board by itself, in three loads that overlap.
#[inline]
pub fn are_cells<S: Simd, B: Cells>(simd: S, board: &B) -> bool {
    simd.vectorize(
        #[inline(always)]
        || {
            let mut inspection = Inspection::<S, B, _>::new(simd);
            for first in [0, 32, 81 - 32] {
                inspection.look_at(u8x32::from_slice(simd, &board.cells()[first..first + 32]));
            }
            inspection.saw_only_cells()
        },
    )
}
