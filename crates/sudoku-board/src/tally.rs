/// How often each number from 0 to 9 stands in one unit.
///
/// Ten counters of four bits share one word, so in hexadecimal each is one figure, with that
/// of the blanks at the right. `0x00_0020_0016` is two 5s, a 1 and six blanks. A unit has
/// nine cells, so no counter overflows.
#[derive(Clone, Copy)]
pub struct Tally(u64);

impl Tally {
    pub const EMPTY: Tally = Tally(0);

    #[inline]
    pub fn count(&mut self, number: u8) {
        self.0 += 1 << (4 * number);
    }

    #[inline]
    pub fn has_a_repeat(self) -> bool {
        /// Each digit may stand once, and a blank any number of times.
        const ALLOWED: u64 = 0x11_1111_111F;
        self.0 & !ALLOWED != 0
    }
}
