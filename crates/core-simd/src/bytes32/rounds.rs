//! Which triples make each row and box of one board, and which lanes they are in.
//!
//! Triple `t` is the three cells from `3 t` on, and lies in lane `3 t % 16`. A vector has room
//! for 16 of the 27, so the units are put together in two rounds. Each unit is built in the lane of
//! the triple that is listed first, which therefore need not be moved. No two share a lane.

/// Triples 0 to 15.
#[rustfmt::skip]
pub const EARLY: Round = Round::new(
    &[
        [0, 1, 2], [4, 3, 5], [8, 6, 7], // rows 1 to 3
        [3, 0, 6], [7, 1, 4], [2, 5, 8], // boxes 1 to 3
        [10, 9, 11], [12, 13, 14], [9, 12, 15], // rows 4 and 5, and box 4
    ],
    &BEGUN,
);

/// Row 6, box 5 and box 6, as far as the early triples go. An OR does not mind a triple twice.
const BEGUN: [[usize; 3]; 3] = [[15, 15, 15], [13, 10, 10], [14, 11, 11]];

/// The lanes of those three, marked `x`. No late triple needs them.
pub const CARRIED: [u8; 16] = Round::new(&BEGUN, &[]).finished;

/// Triples 16 to 26.
#[rustfmt::skip]
pub const LATE: Round = Round::new(
    &[
        [15, 16, 17], [13, 16, 16], [14, 17, 17], // the rest of row 6, box 5 and box 6
        [18, 19, 20], [22, 21, 23], [26, 24, 25], // rows 7 to 9
        [21, 18, 24], [25, 19, 22], [20, 23, 26], // boxes 7 to 9
    ],
    &[],
);

pub struct Round {
    /// For each lane, the lanes of its unit's other two triples.
    pub second: [u8; 16],
    pub third: [u8; 16],
    /// The lanes that then hold a whole unit, marked `x`.
    pub finished: [u8; 16],
}

impl Round {
    const fn new(finished: &[[usize; 3]], begun: &[[usize; 3]]) -> Self {
        let mut round = Self { second: [0; 16], third: [0; 16], finished: [b'.'; 16] };
        let mut unit = 0;
        while unit < finished.len() + begun.len() {
            let is_finished = unit < finished.len();
            let [first, second, third] =
                if is_finished { finished[unit] } else { begun[unit - finished.len()] };
            round.second[lane(first)] = lane(second) as u8;
            round.third[lane(first)] = lane(third) as u8;
            round.finished[lane(first)] = if is_finished { b'x' } else { b'.' };
            unit += 1;
        }
        round
    }
}

const fn lane(triple: usize) -> usize {
    3 * triple % 16
}
