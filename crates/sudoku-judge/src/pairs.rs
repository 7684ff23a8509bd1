//! Mistakes of geometry. Putting one digit into every two cells draws a map of
//! which cells a solution thinks see each other, and each mistake has its shape.

use sudoku_board::{Board, Cell};

use crate::Mistake;
use crate::cases::{self, with};
use crate::diagnosis::Diagnosis;
use crate::solution::Solution;

const DIGIT: u8 = 4;
/// Fewer wrong pairs than this are a quirk, and no pattern.
const ENOUGH: usize = 8;

/// Two cells in reading order, and whether the solution takes them for a repeat.
#[derive(Clone, Copy)]
struct Pair {
    a: Cell,
    b: Cell,
    rejected: bool,
}

/// A cell's row, column and box.
fn units(cell: Cell) -> [u8; 3] {
    [cell.row(), cell.column(), cell.box_index()]
}

impl Pair {
    /// Whether they share a row, a column and a box.
    fn shares(&self) -> [bool; 3] {
        std::array::from_fn(|kind| units(self.a)[kind] == units(self.b)[kind])
    }

    fn are_peers(&self) -> bool {
        self.shares().contains(&true)
    }

    fn share_only(&self, kind: usize) -> bool {
        self.shares() == std::array::from_fn(|other| other == kind)
    }

    /// Whether one's row has the number of the other's column.
    fn cross(&self) -> bool {
        self.a.row() == self.b.column() || self.a.column() == self.b.row()
    }

    fn board(&self) -> Board {
        with([(self.a.index(), DIGIT), (self.b.index(), DIGIT)])
    }
}

struct Map {
    all: Vec<Pair>,
    missed: Vec<Pair>,
    false_alarms: Vec<Pair>,
}

pub fn diagnose(solution: &mut dyn Solution) -> Diagnosis {
    let singles = cases::one_cell();
    let accepted = solution.verdicts(&singles)?;
    let refused: Vec<usize> = (0..singles.len()).filter(|&n| !accepted[n]).collect();

    // A cell that is refused by itself says nothing in a pair.
    let cells = || Cell::all().filter(|cell| accepted[cell.index() * 9 + usize::from(DIGIT - 1)]);
    let pairs = cells()
        .flat_map(|a| cells().filter(move |&b| a < b).map(move |b| Pair { a, b, rejected: false }));
    let mut all: Vec<Pair> = pairs.collect();
    let verdicts = solution.verdicts(&all.iter().map(Pair::board).collect::<Vec<_>>())?;
    all.iter_mut().zip(verdicts).for_each(|(pair, valid)| pair.rejected = !valid);
    let wrong = |peers| {
        all.iter().filter(|p| p.are_peers() == peers && p.rejected != peers).copied().collect()
    };
    let map = Map { missed: wrong(true), false_alarms: wrong(false), all };

    if let Some(&first) = refused.first() {
        let on_diagonal = refused.iter().filter(|&&n| (n / 9).is_multiple_of(10)).count();
        let mistake = match (on_diagonal, refused.len() - on_diagonal) {
            (81, _) if map.keys_collide() => Mistake::KeysCollide,
            // Keys such as "row + digit" and "digit + column" collide for some digits only.
            (ENOUGH..81, 0) if map.missed.is_empty() && !map.false_alarms.is_empty() => {
                Mistake::KeysCollide
            }
            (81, 0) | (0, 648) => Mistake::RowAndColumnMixedUp,
            _ => return None,
        };
        return Some((mistake, singles[first]));
    }

    let witness = map.false_alarms.first().or(map.missed.last())?.board();
    let mistake = if let Some(unchecked) = map.unchecked_kinds() {
        never_or_sometimes(solution, unchecked)?
    } else if map.ends_early() {
        Mistake::EndsEarly
    } else if map.keys_collide() {
        Mistake::KeysCollide
    } else if map.false_alarms.len() >= ENOUGH && map.false_alarms.iter().all(Pair::cross) {
        Mistake::RowAndColumnMixedUp
    } else if map.boxes_are_wrong() {
        Mistake::WrongBoxIndex
    } else {
        return None;
    };
    Some((mistake, witness))
}

/// Units that are blind on sparse boards may see on full ones: testing
/// `board[i][j]` for a blank and then reading `board[j][i]` does that.
fn never_or_sometimes(solution: &mut dyn Solution, unchecked: [bool; 3]) -> Option<Mistake> {
    let full = cases::full_with_repeats_in_one_kind();
    if (0..3).all(|kind| !unchecked[kind] || solution.accepts(full[kind])) {
        let [rows, columns, boxes] = unchecked;
        return Some(Mistake::NeverChecked { rows, columns, boxes });
    }
    // r5c5 with r9c5 or with r5c9, and another digit in the mirror image of that cell.
    let mirrored =
        [(44, 76), (76, 44)].map(|(twin, mirror)| with([(40, 3), (twin, 3), (mirror, 7)]));
    let sees_again = (0..2).any(|kind| unchecked[kind] && solution.rejects(mirrored[kind]));
    sees_again.then_some(Mistake::RowAndColumnMixedUp)
}

impl Map {
    /// The kinds of unit without which the map is exactly right.
    fn unchecked_kinds(&self) -> Option<[bool; 3]> {
        let unchecked: [bool; 3] =
            std::array::from_fn(|kind| self.missed.iter().any(|pair| pair.share_only(kind)));
        let explained = |pair: &Pair| {
            pair.rejected == (0..3).any(|kind| pair.shares()[kind] && !unchecked[kind])
        };
        self.all.iter().all(explained).then_some(unchecked)
    }

    fn ends_early(&self) -> bool {
        let ends_a_unit = |cell: Cell| {
            cell.row() == 8 || cell.column() == 8 || cell.row() % 3 == 2 && cell.column() % 3 == 2
        };
        let only_ends_are_missed =
            self.missed.iter().all(|pair| ends_a_unit(pair.a) || ends_a_unit(pair.b))
                && self.missed.iter().any(|pair| pair.b.index() == 80);
        // Whether, in some order, nothing is missed up to a point and everything after it.
        let stops = |pairs: &[&Pair], place: &dyn Fn(&Pair) -> usize| {
            let first_missed =
                pairs.iter().filter(|pair| !pair.rejected).map(|pair| place(pair)).min();
            pairs
                .iter()
                .all(|pair| pair.rejected == first_missed.is_none_or(|first| place(pair) < first))
        };
        let peers: Vec<&Pair> = self.all.iter().filter(|pair| pair.are_peers()).collect();
        let each_pass_stops = (0..3).all(|kind| {
            let own: Vec<&Pair> =
                peers.iter().copied().filter(|pair| pair.share_only(kind)).collect();
            stops(&own, &|pair| units(pair.a)[kind].into())
        });
        self.false_alarms.is_empty()
            && self.missed.len() >= 4
            && (only_ends_are_missed || stops(&peers, &|pair| pair.b.index()) || each_pass_stops)
    }

    /// Units of different kinds are taken for one where their numbers are equal.
    fn keys_collide(&self) -> bool {
        let same_number =
            |pair: &Pair| units(pair.a).iter().any(|number| units(pair.b).contains(number));
        self.missed.is_empty()
            && self.all.iter().any(Pair::cross)
            && self.all.iter().filter(|pair| pair.cross()).all(|pair| pair.rejected)
            && self.false_alarms.iter().all(same_number)
    }

    /// Rows and columns are right, and what stands for the boxes has some regular shape.
    fn boxes_are_wrong(&self) -> bool {
        let (apart, in_line): (Vec<&Pair>, Vec<&Pair>) =
            self.all.iter().partition(|pair| pair.shares()[..2] == [false; 2]);

        let near = |pair: &Pair| {
            pair.a.row().abs_diff(pair.b.row()) < 3 && pair.a.column().abs_diff(pair.b.column()) < 3
        };
        let misplaced_squares = self.false_alarms.iter().all(near);

        let mut by_boxes = [[None; 9]; 9];
        let whole_boxes_merge = apart.iter().all(|pair| {
            let seen =
                &mut by_boxes[usize::from(pair.a.box_index())][usize::from(pair.b.box_index())];
            *seen.get_or_insert(pair.rejected) == pair.rejected
        });

        // Any slip in `(r / 3) * 3 + c / 3`: a `%` for a `/`, another factor, a missing division.
        let parts: [fn(u8) -> u8; 3] = [|n| n / 3, |n| n % 3, |n| n];
        let terms = || {
            parts.into_iter().flat_map(|part| (1..=3).map(move |factor| move |n| part(n) * factor))
        };
        let another_formula = terms().any(|of_row| {
            terms().any(|of_column| {
                let index = |cell: Cell| of_row(cell.row()) + of_column(cell.column());
                apart.iter().all(|pair| pair.rejected == (index(pair.a) == index(pair.b)))
            })
        });

        in_line.iter().all(|pair| pair.rejected)
            && self.missed.len() + self.false_alarms.len() >= ENOUGH
            && (misplaced_squares || whole_boxes_merge || another_formula)
    }
}
