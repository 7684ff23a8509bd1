//! Each mistake, written out as validators that make it.
//!
//! A mistake is named only if one of its models gives all of a solution's answers.
//! To teach the judge another form of a mistake, add a model.

mod digits;
mod indexes;
mod loops;
mod parts;

use sudoku_board::Board;

use super::evidence::Evidence;
use super::mistake::Mistake;
use crate::suite::geometry::Kind;
use parts::{CHOICES_OF_KINDS, each_unit, no_repeat};

type Model = Box<dyn Fn(&Board) -> bool>;

fn model(is_valid: impl Fn(&Board) -> bool + 'static) -> Model {
    Box::new(is_valid)
}

/// One model for each choice of passes, with `test` in those and the right test in the others.
fn in_some_passes(
    test: impl Fn(usize, [u8; 9]) -> bool + Copy + 'static,
) -> impl Iterator<Item = Model> {
    CHOICES_OF_KINDS.into_iter().map(move |kinds| {
        model(move |board| {
            each_unit(board, |kind, number, cells| {
                if kinds.contains(&kind) { test(number, cells) } else { no_repeat(cells) }
            })
        })
    })
}

/// The mistakes that explain every answer. Answers can't tell them apart if there are several.
pub fn fitting(evidence: &Evidence) -> Vec<Mistake> {
    // Many slips put a check out of action. This name is true of them all.
    if let Some(mistake) = never_checked(evidence) {
        return vec![mistake];
    }
    let families = [
        (Mistake::WrongBoxIndex, indexes::wrong_box_index()),
        (Mistake::BoxEdgesOffByOne, indexes::box_edges_off_by_one()),
        (Mistake::SetShared, indexes::set_shared()),
        (Mistake::KeysCollide, indexes::keys_collide()),
        (Mistake::RowAndColumnMixedUp, indexes::row_and_column_mixed_up()),
        (Mistake::EndsEarly, loops::ends_early()),
        (Mistake::StopsAtBlank, loops::stops_at_blank()),
        (Mistake::CellComparedWithItself, loops::cell_compared_with_itself()),
        (Mistake::Inverted, loops::inverted()),
        (Mistake::BlanksNotSkipped, digits::blanks_not_skipped()),
        (Mistake::NineLost, digits::nine_lost()),
        (Mistake::Arithmetic, digits::arithmetic()),
    ];
    families
        .into_iter()
        .filter(|(_, models)| models.iter().any(|model| evidence.fits(model)))
        .map(|(mistake, _)| mistake)
        .collect()
}

fn never_checked(evidence: &Evidence) -> Option<Mistake> {
    let unchecked = CHOICES_OF_KINDS.into_iter().find(|kinds| {
        evidence.fits(|board| {
            each_unit(board, |kind, _, cells| kinds.contains(&kind) || no_repeat(cells))
        })
    })?;
    let [rows, columns, boxes] = Kind::ALL.map(|kind| unchecked.contains(&kind));
    Some(Mistake::NeverChecked { rows, columns, boxes })
}
