//! Boards with the same number of *fillers* between each two, as a program writes them.
//! A filler is a row that is no part of a board: a title, a header or an empty row.

use std::ops::Range;

use super::chain::{Chain, Doubt, Filler, Reading, nine_from};

/// Even gaps are looked for up to this many rows.
const LONGEST_GAP: usize = 40;

/// Fillers, and then such boards, and then empty rows.
pub fn readings(chain: &Chain) -> Vec<Reading> {
    let (fillers, length) = (&chain.fillers[..], chain.rows.len());
    let leading = fillers.iter().take_while(|filler| filler.is_some()).count();
    let trailing = (0..length).rev().take_while(|&at| chain.is_empty(at)).count();
    let longest_gap = fillers.split(Option::is_none).map(<[_]>::len).max().unwrap_or(0);

    let mut readings = Vec::new();
    // A board that is not wholly empty has at most eight empty rows at either end.
    for before in leading.saturating_sub(9)..=leading {
        for after in trailing.saturating_sub(9)..=trailing.min(length - before) {
            for gap in 0..=longest_gap.min(LONGEST_GAP) {
                let spacing = Spacing { chain, span: before..length - after, gap };
                let all = [spacing.all_sound(), spacing.one_damaged(8), spacing.one_damaged(10)];
                readings.extend(
                    all.into_iter().flatten().filter_map(|it| spacing.given_rows_above(it)),
                );
            }
        }
    }
    readings
}

/// The first board starts where `span` does, the last ends there, and `gap` rows stand between two.
struct Spacing<'a> {
    chain: &'a Chain<'a>,
    span: Range<usize>,
    gap: usize,
}

impl Spacing<'_> {
    fn all_sound(&self) -> Option<Reading> {
        let boards = self.boards_if_one_has(9)?;
        let has_all_gaps = self.gaps_from_the_front(boards) == boards - 1;
        has_all_gaps.then(|| Reading {
            boards,
            doubt: Doubt::None,
            certain: (0..boards).map(|n| nine_from(self.start_from_the_front(n))).collect(),
        })
    }

    /// One board has so many `rows`. The gaps before it are in step with the front, and those
    /// after it with the back. A gap may be in step with both, so several boards may be suspects.
    fn one_damaged(&self, rows: usize) -> Option<Reading> {
        // With no gaps, nothing shows which one it is.
        let boards = self.boards_if_one_has(rows).filter(|_| self.gap > 0)?;
        let first_suspect = boards - 1 - self.gaps_from_the_back(boards);
        let last_suspect = self.gaps_from_the_front(boards);
        let before = (0..first_suspect).map(|n| self.start_from_the_front(n));
        let after = (last_suspect + 1..boards).map(|n| self.start_from_the_back(boards - 1 - n));
        (first_suspect <= last_suspect).then(|| Reading {
            boards,
            doubt: Doubt::DamagedBoard,
            certain: before.chain(after).map(nine_from).collect(),
        })
    }

    /// How many boards fill the span exactly, if one has so many `rows` and the others nine.
    fn boards_if_one_has(&self, rows: usize) -> Option<usize> {
        let rows_of_the_others = self.span.len().checked_sub(rows)?;
        let others = rows_of_the_others / self.period();
        let needs_its_gap = others > 0 || self.gap == 0;
        (rows_of_the_others.is_multiple_of(self.period()) && needs_its_gap).then_some(others + 1)
    }

    fn period(&self) -> usize {
        9 + self.gap
    }

    fn start_from_the_front(&self, boards_before: usize) -> usize {
        self.span.start + boards_before * self.period()
    }

    fn start_from_the_back(&self, boards_after: usize) -> usize {
        self.span.end - 9 - boards_after * self.period()
    }

    /// How many gaps in a row are where they would be if all boards before them had nine rows.
    fn gaps_from_the_front(&self, boards: usize) -> usize {
        (0..boards - 1).take_while(|&n| self.is_a_gap(self.start_from_the_front(n) + 9)).count()
    }

    fn gaps_from_the_back(&self, boards: usize) -> usize {
        (0..boards - 1)
            .take_while(|&n| self.is_a_gap(self.start_from_the_back(n) - self.gap))
            .count()
    }

    /// It has only fillers. And what labels the first board labels them all, unless it is the file's own title.
    fn is_a_gap(&self, start: usize) -> bool {
        let (here, first) = (self.labels(start..start + self.gap), self.labels(self.first_gap()));
        let has_only_fillers =
            self.chain.fillers[start..start + self.gap].iter().all(Option::is_some);
        let is_labelled_alike = here.all == first.all || here.all == 0 && first.numbers == 0;
        has_only_fillers && here.numbers <= 1 && is_labelled_alike
    }

    /// The rows above the first board that stand where a gap would.
    fn first_gap(&self) -> Range<usize> {
        self.span.start.saturating_sub(self.gap)..self.span.start
    }

    /// A row with one number, above all that, may be a title or the first board's first row.
    /// So no board is certain then. Beside other labels, it is neither.
    fn given_rows_above(&self, reading: Reading) -> Option<Reading> {
        let top = self.labels(0..self.first_gap().start);
        if top.numbers == 0 {
            return Some(reading);
        }
        let may_be_a_title =
            top.all == 1 && (0..self.span.start).any(|at| self.chain.is_numbered(at));
        may_be_a_title.then_some(Reading { certain: Vec::new(), ..reading })
    }

    fn labels(&self, rows: Range<usize>) -> Labels {
        let count = |is_counted: fn(&&Option<Filler>) -> bool| {
            self.chain.fillers[rows.clone()].iter().filter(is_counted).count()
        };
        Labels {
            all: count(|&&filler| filler != Some(Filler::Empty)),
            numbers: count(|&&filler| filler == Some(Filler::Number)),
        }
    }
}

/// How many of some rows are not empty, and how many of those are one number.
struct Labels {
    all: usize,
    numbers: usize,
}
