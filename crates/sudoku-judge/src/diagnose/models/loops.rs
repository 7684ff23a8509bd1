//! Slips in where a loop ends, and in what is returned.

use sudoku_board::Board;

use super::parts::{at, clues, each_unit, no_repeat, reading_only};
use super::{Model, in_some_passes, model};
use crate::suite::geometry::{Kind, LAST, cell};
use crate::suite::oracle::is_valid;

pub fn ends_early() -> Vec<Model> {
    let one_pass: [fn(usize, usize) -> bool; 6] = [
        |r, _| r < LAST,
        |_, c| c < LAST,
        |r, c| r < LAST && c < LAST,
        |r, c| (r, c) != (LAST, LAST),
        // `return true` at the end of the outer loop's body.
        |r, _| r == 0,
        |_, c| c == 0,
    ];
    let mut models: Vec<Model> =
        one_pass.map(|reads| model(move |board| is_valid(&reading_only(board, reads)))).into();

    models.extend(in_some_passes(|_, cells| no_repeat(cells.into_iter().take(LAST))));
    models.extend(in_some_passes(|number, cells| number == LAST || no_repeat(cells)));
    models.extend(in_some_passes(|number, cells| {
        number == LAST || no_repeat(cells.into_iter().take(LAST))
    }));

    // `return true` after the first unit of each kind, or inside the first or second of three passes.
    let units_reached: [fn(Kind, usize) -> bool; 3] = [
        |_, number| number == 0,
        |kind, number| (kind, number) <= (Kind::Row, 0),
        |kind, number| (kind, number) <= (Kind::Column, 0),
    ];
    models.extend(units_reached.map(|reached| {
        model(move |board| {
            each_unit(board, |kind, number, cells| !reached(kind, number) || no_repeat(cells))
        })
    }));
    models
}

pub fn stops_at_blank() -> Vec<Model> {
    // Whether a one-pass solution gets as far as this row and column.
    let one_pass: [fn(&Board, usize, usize) -> bool; 3] = [
        |board, r, c| (0..c).all(|before| at(board, r, before) != 0),
        |board, r, c| (0..r).all(|before| at(board, before, c) != 0),
        |board, r, c| !board.cells()[..cell(r, c)].contains(&0),
    ];
    let mut models: Vec<Model> = one_pass
        .map(|reaches| {
            model(move |board| is_valid(&reading_only(board, |r, c| reaches(board, r, c))))
        })
        .into();
    models.extend(in_some_passes(|_, cells| no_repeat(before_a_blank(&cells))));

    // In the two loops over a box, `break` leaves only the inner one.
    let box_passes = |cells: [u8; 9]| no_repeat(cells.chunks(3).flat_map(before_a_blank));
    for lines_too in [false, true] {
        models.push(model(move |board| {
            each_unit(board, |kind, _, cells| match kind {
                Kind::Box => box_passes(cells),
                _ if lines_too => no_repeat(before_a_blank(&cells)),
                _ => no_repeat(cells),
            })
        }));
    }
    models
}

fn before_a_blank(cells: &[u8]) -> impl Iterator<Item = u8> {
    cells.iter().copied().take_while(|&digit| digit != 0)
}

/// Every digit repeats itself, so only the empty board passes.
pub fn cell_compared_with_itself() -> Vec<Model> {
    vec![model(|board| clues(board).next().is_none())]
}

pub fn inverted() -> Vec<Model> {
    vec![model(|board| !is_valid(board))]
}
