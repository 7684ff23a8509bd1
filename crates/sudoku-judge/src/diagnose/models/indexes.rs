//! Slips in which cells are taken to belong together.

use std::collections::HashSet;
use std::hash::Hash;

use itertools::Itertools;
use sudoku_board::Board;

use super::parts::{all_differ, at, clues, no_repeat, transposed, valid_in};
use super::{Model, model};
use crate::suite::geometry::{Kind, box_of};

const LINES: &[Kind] = &[Kind::Row, Kind::Column];

/// Rows and columns are right, and cells with the same `index` stand for a box.
fn with_box_index<K: Hash + Eq>(index: impl Fn(usize, usize) -> K + 'static) -> Model {
    model(move |board| {
        all_differ(clues(board).map(|(r, c, digit)| (index(r, c), digit))) && valid_in(board, LINES)
    })
}

/// Rows and columns are right, and the squares with these top left corners stand for the boxes.
fn with_box_corners(corners: Vec<(usize, usize)>) -> Model {
    model(move |board| {
        let square_is_valid = |&(top, left): &(usize, usize)| {
            no_repeat((0..9).map(|i| at(board, top + i / 3, left + i % 3)))
        };
        corners.iter().all(square_is_valid) && valid_in(board, LINES)
    })
}

pub fn wrong_box_index() -> Vec<Model> {
    // Any slip in `(r / 3) * 3 + c / 3`: a `%` for a `/`, another factor, a missing division.
    let parts: [fn(usize) -> usize; 3] = [|n| n / 3, |n| n % 3, |n| n];
    let terms =
        || parts.into_iter().flat_map(|part| (1..=3).map(move |factor| move |n| part(n) * factor));
    let mut models = Vec::new();
    for of_row in terms() {
        models
            .extend(terms().map(|of_column| with_box_index(move |r, c| of_row(r) + of_column(c))));
    }
    models.extend([
        with_box_index(|r, c| (r / 3) * (c / 3)),
        with_box_index(|r, c| (r + c) / 3),
        // In JavaScript and Python, `/` keeps the fraction.
        with_box_index(|r, c| (r as f64 / 3.0 * 3.0 + c as f64 / 3.0).to_bits()),
        with_box_index(|r, _| r / 3),
        with_box_index(|_, c| c / 3),
    ]);

    // Corners that step by 1, or that move down and across together. Corners that never move have
    // no model: many other slips check only the first box too, and `symptoms` says just that.
    let grid = |side| (0..side).flat_map(|top| (0..side).map(move |left| (top, left))).collect();
    let corners = [grid(3), grid(7), vec![(0, 0), (3, 3), (6, 6)]];
    models.extend(corners.map(with_box_corners));
    models
}

pub fn box_edges_off_by_one() -> Vec<Model> {
    // Which third of the board a row or column is taken to be in. The first is right.
    let thirds: [fn(usize) -> usize; 8] = [
        |n| n / 3,
        |n| (n + 1) / 3,
        |n| ((n + 1) / 3).min(2),
        |n| n.div_ceil(3),
        // `(n - 1) / 3` as it rounds towards zero, and as Python wraps its -1 round. `n <= 3` is like the first.
        |n| n.saturating_sub(1) / 3,
        |n| (n + 8) / 3 % 3,
        // Only one of the two edges has slipped.
        |n| usize::from(n > 3) + usize::from(n >= 6),
        |n| usize::from(n >= 3) + usize::from(n > 6),
    ];
    let mut models = Vec::new();
    for (of_row, of_column) in thirds.into_iter().cartesian_product(thirds).skip(1) {
        models.push(with_box_index(move |r, c| (of_row(r), of_column(c))));
        models.push(with_box_index(move |r, c| of_row(r) * 3 + of_column(c)));
    }

    // Loops over a box that stop one short, or go one too far as long as the board lasts.
    for (height, width) in [(2, 2), (2, 3), (3, 2), (4, 4), (4, 3), (3, 4)] {
        models.push(model(move |board| {
            let box_is_valid = |(top, left): (usize, usize)| {
                let places = (top..9).take(height).cartesian_product((left..9).take(width));
                no_repeat(places.map(|(r, c)| at(board, r, c)))
            };
            [0, 3, 6].into_iter().cartesian_product([0, 3, 6]).all(box_is_valid)
                && valid_in(board, LINES)
        }));
    }
    models
}

pub fn set_shared() -> Vec<Model> {
    vec![
        // It makes no difference which kinds of unit share their set.
        model(|board| no_repeat(*board.cells())),
        // A set made between the two loops over the boxes serves three of them.
        with_box_index(|r, _| r / 3),
        with_box_index(|_, c| c / 3),
    ]
}

pub fn keys_collide() -> Vec<Model> {
    /// Added to a number to keep it clear of all rows, columns and digits.
    const APART: usize = 10;
    type Keys = fn(usize, usize, usize) -> [(usize, usize); 3];
    let schemes: [Keys; 3] = [
        |r, c, digit| [(r, digit), (c, digit), (APART + box_of(r, c), digit)],
        |r, c, digit| [(r, digit), (c, digit), (box_of(r, c), digit)],
        |r, c, digit| [(r, digit), (digit, c), (APART + box_of(r, c), digit)],
    ];
    let mut models = Vec::new();
    for scheme in schemes {
        let keys = move |(r, c, digit): (usize, usize, u8)| scheme(r, c, digit.into());
        models.push(model(move |board| all_differ(clues(board).flat_map(keys))));
        // If all three keys are looked up before any is added, they can't hit each other.
        models.push(model(move |board| {
            all_differ(clues(board).flat_map(|clue| HashSet::from(keys(clue))))
        }));
    }
    models
}

pub fn row_and_column_mixed_up() -> Vec<Model> {
    let column_checks: [fn(&Board) -> bool; 5] = [
        // Tests `board[i][j]` for a blank, and then reads `board[j][i]`.
        |board| {
            (0..9).all(|i| {
                no_repeat((0..9).filter(|&j| at(board, i, j) != 0).map(|j| at(board, j, i)))
            })
        },
        |board| looks_and_adds(board, |r, c| (c, r)),
        |board| looks_and_adds(board, |r, c| (r, c)),
        // Skips row `c` in place of row `r`, going down the column.
        |board| clues(board).all(|(_, c, d)| (0..9).all(|k| k == c || at(board, k, c) != d)),
        |board| clues(board).all(|(r, c, digit)| at(board, c, r) != digit),
    ];
    let mut models = Vec::new();
    for check in column_checks {
        models.push(model(move |board| check(board) && valid_in(board, &[Kind::Row, Kind::Box])));
        // The same slip in the check of the rows.
        models.push(model(move |board| {
            check(&transposed(board)) && valid_in(board, &[Kind::Column, Kind::Box])
        }));
    }
    models
}

/// Nine sets, where `sets` says which one a cell is looked up in and which it is added to.
fn looks_and_adds(board: &Board, sets: fn(usize, usize) -> (usize, usize)) -> bool {
    let mut seen = HashSet::new();
    clues(board).all(|(r, c, digit)| {
        let (looked_in, added_to) = sets(r, c);
        let is_new = !seen.contains(&(looked_in, digit));
        seen.insert((added_to, digit));
        is_new
    })
}
