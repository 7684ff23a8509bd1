//! Faulty validators, which the judge must catch. Here are the parts that they are built from.

mod named;
#[cfg(unix)]
mod programs;
mod unnamed;

use std::collections::HashSet;

use crate::{Answer, Board, Finding, Mistake, judge};

/// Row, column and digit.
fn clues(board: &Board) -> impl Iterator<Item = (usize, usize, u8)> {
    (0..81).map(|i| (i / 9, i % 9, board.cells()[i])).filter(|clue| clue.2 != 0)
}

fn right(board: &Board) -> bool {
    board.conflicts().next().is_none()
}

fn box_of(r: usize, c: usize) -> usize {
    r / 3 * 3 + c / 3
}

/// The one-set solution, with the keys that `keys` makes of each clue.
fn one_set<K: std::hash::Hash + Eq>(
    keys: impl Fn(usize, usize, u8) -> Vec<K>,
) -> impl Fn(&Board) -> bool {
    move |board| {
        let mut seen = HashSet::new();
        clues(board).flat_map(|(r, c, d)| keys(r, c, d)).all(|key| seen.insert(key))
    }
}

fn with_box_index(index: fn(usize, usize) -> usize) -> impl Fn(&Board) -> bool {
    one_set(move |r, c, d| vec![(0, r, d), (1, c, d), (2, index(r, c), d)])
}

fn reading_only(reads: fn(usize, usize) -> bool) -> impl Fn(&Board) -> bool {
    one_set(
        move |r, c, d| {
            if reads(r, c) { vec![(0, r, d), (1, c, d), (2, box_of(r, c), d)] } else { vec![] }
        },
    )
}

/// The three-pass solution, with `test` for each unit's nine cells.
fn each_unit(test: impl Fn([u8; 9]) -> bool) -> impl Fn(&Board) -> bool {
    move |board| {
        let unit =
            |at: &dyn Fn(usize) -> usize| test(std::array::from_fn(|i| board.cells()[at(i)]));
        (0..9).all(|n| {
            unit(&|i| n * 9 + i)
                && unit(&|i| i * 9 + n)
                && unit(&|i| n / 3 * 27 + n % 3 * 3 + i / 3 * 9 + i % 3)
        })
    }
}

fn distinct(digits: impl IntoIterator<Item = u8>) -> bool {
    let mut seen = HashSet::new();
    digits.into_iter().filter(|&digit| digit != 0).all(|digit| seen.insert(digit))
}

fn filled(board: &Board) -> usize {
    clues(board).count()
}

/// Also checks that the finding is true, and that no cell of it can be blanked.
#[track_caller]
fn assert_names(
    mistake: impl Into<Option<Mistake>>,
    most_cells: usize,
    faulty: impl Fn(&Board) -> bool,
) -> Box<Finding> {
    let finding = judge(&faulty).unwrap_err();
    assert_eq!(finding.mistake, mistake.into(), "{finding}");
    assert!(filled(&finding.board) <= most_cells, "{finding}");
    assert_eq!(finding.expected, right(&finding.board));
    if let Answer::Verdict(got) = finding.got {
        assert_eq!((got, faulty(&finding.board)), (!finding.expected, !finding.expected));
    }
    for (r, c, _) in clues(&finding.board) {
        let mut cells = *finding.board.cells();
        cells[r * 9 + c] = 0;
        let smaller = Board::try_from(cells).unwrap();
        assert_eq!(faulty(&smaller), right(&smaller), "{finding}");
    }
    finding
}

/// The board as a loop sees it that leaves each row at its first blank.
fn up_to_a_blank_in_each_row(board: &Board) -> Board {
    let mut cells = *board.cells();
    for row in cells.chunks_mut(9) {
        let blank = row.iter().position(|&d| d == 0).unwrap_or(9);
        row[blank..].fill(0);
    }
    Board::try_from(cells).unwrap()
}

#[test]
fn right_solutions_pass() {
    assert!((30_000..36_000).contains(&judge(right).unwrap().boards));
    judge(with_box_index(box_of)).unwrap();
    judge(each_unit(distinct)).unwrap();
}
