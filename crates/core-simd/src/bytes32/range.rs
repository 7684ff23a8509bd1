//! Noticing a byte that is no cell, with as little work as the batch can spare.
//!
//! `Inspection` looks each character up, which takes three instructions with AVX2, and one is a
//! shuffle that the transpose is short of. But the characters from `.` to `9` are all cells,
//! except `/`. So the least and the greatest byte will do, and `/` is left to the planes.

use std::marker::PhantomData;

use fearless_simd::{Simd, prelude::*, u8x32};

use crate::cells::{Cells, Kind};

/// The least and the greatest byte of some `B` that each lane has seen.
pub struct InRange<S: Simd, B> {
    least: u8x32<S>,
    greatest: u8x32<S>,
    of: PhantomData<B>,
}

impl<S: Simd, B: Cells> InRange<S, B> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self {
            least: u8x32::splat(simd, u8::MAX),
            greatest: u8x32::splat(simd, 0),
            of: PhantomData,
        }
    }

    /// The compiler drops whatever [`Self::all`] does not read for this kind.
    #[inline(always)]
    pub fn look_at(&mut self, bytes: u8x32<S>) {
        self.least = self.least.min(bytes);
        self.greatest = self.greatest.max(bytes);
    }

    #[inline(always)]
    pub fn all(&self) -> bool {
        match B::KIND {
            Kind::Trusted => true,
            Kind::Numbers => self.greatest.simd_le(9).all_true(),
            Kind::Characters => (self.least.simd_ge(b'.') & self.greatest.simd_le(b'9')).all_true(),
        }
    }
}
