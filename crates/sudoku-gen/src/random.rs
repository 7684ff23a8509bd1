//! Random numbers that no update of a library can change.
//!
//! ChaCha's words are fixed by its specification. How `rand` turns words into a range
//! may change from one minor version to the next, so that part is done here.

use std::ops::Range;

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

pub struct Random(ChaCha8Rng);

impl Random {
    /// One of the seed's independent streams.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut chacha = ChaCha8Rng::seed_from_u64(seed);
        chacha.set_stream(stream);
        Self(chacha)
    }

    pub fn pick(&mut self, range: Range<usize>) -> usize {
        range.start + below(range.len() as u64, || self.0.next_u32()) as usize
    }
}

/// Stephen Canon's method: take the words as the digits of a fraction, multiply it by
/// `bound`, and round down. The second word is drawn only if it could carry into the result.
fn below(bound: u64, mut next_word: impl FnMut() -> u32) -> u64 {
    let mut scaled = u64::from(next_word()) * bound;
    if (scaled + bound - 1) >> 32 != scaled >> 32 {
        scaled += (u64::from(next_word()) * bound) >> 32;
    }
    scaled >> 32
}

#[cfg(test)]
mod tests {
    /// This happens too rarely for the checksum of a seed's boards to pin it.
    #[test]
    fn a_second_word_is_drawn_exactly_when_it_could_carry() {
        let below_3 = |words: &[u32]| {
            let mut words = words.iter();
            let result = super::below(3, || *words.next().unwrap());
            assert_eq!(words.next(), None);
            result
        };
        let a_third = u32::MAX / 3;
        assert_eq!(
            [below_3(&[a_third - 1]), below_3(&[a_third + 1]), below_3(&[u32::MAX])],
            [0, 1, 2]
        );
        assert_eq!([below_3(&[a_third, a_third]), below_3(&[a_third, a_third + 1])], [0, 1]);
    }
}
