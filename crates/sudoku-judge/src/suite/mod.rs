//! Which boards are asked about, and in which order.

pub mod cases;
pub mod few_faults;
pub mod geometry;
pub mod oracle;
pub mod random;
#[cfg(test)]
mod tests;

use cases::{parse, with};
use geometry::cell;
use sudoku_board::Board;

/// A program is started once for this many boards.
const BOARDS_AT_A_TIME: usize = 8191;

/// How hard to look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Suite {
    /// About 34,000 boards: every one digit, every repeat, boards built to fool
    /// arithmetic and other short cuts, and random boards with their symmetries.
    Quick,
    /// About 1.6 million: also every board with two filled cells, and every
    /// multiset of digits in every unit.
    Thorough,
}

impl Suite {
    /// Its boards, in the order in which they are asked about. Some come more than once.
    pub fn boards(self) -> impl Iterator<Item = Board> {
        self.stages().flatten()
    }

    /// Small boards come first, so that a finding needs little shrinking.
    pub(crate) fn stages(self) -> impl Iterator<Item = Vec<Board>> {
        let one_digit = with([(cell(4, 2), 5)]);
        let mut named = vec![with([(0, 5), (1, 5)]), with([(0, 5)])];
        named.extend(cases::unsolvable().map(|(board, _)| board));
        named.extend([cases::EXAMPLE_1, cases::EXAMPLE_2, cases::SOLVED].map(parse));
        let opening = [vec![Board::EMPTY], vec![one_digit; 2], named, cases::one_cell()];

        let repeats = cases::peer_pairs()
            .flat_map(|(a, b)| (1..=9).map(move |digit| with([(a, digit), (b, digit)])));
        let any_two = cases::pairs().zip(0usize..).flat_map(|((a, b), n)| {
            let (digit, other) = ((n % 9) as u8 + 1, (n / 9 % 9) as u8 + 1);
            [with([(a, digit), (b, digit)]), with([(a, digit), (b, other)])]
        });
        let random = random::draw(random::symmetric_pair, 2000)
            .chain(random::draw(random::blanked_pair, 500))
            .flat_map(<[Board; 2]>::from);
        let exhaustive =
            (self == Self::Thorough).then(|| cases::two_cells().chain(cases::unit_multisets()));
        let mut rest = repeats
            .chain(any_two)
            .chain(cases::many_repeats())
            .chain(few_faults::boards())
            .chain(random)
            .chain(exhaustive.into_iter().flatten());

        let chunks = std::iter::repeat_with(move || {
            rest.by_ref().take(BOARDS_AT_A_TIME).collect::<Vec<_>>()
        });
        opening.into_iter().chain(chunks.take_while(|boards| !boards.is_empty()))
    }
}
