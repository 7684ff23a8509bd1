//! What can be said of the answers when no mistake can be named.

use std::collections::HashSet;

use itertools::Itertools;
use sudoku_board::{Board, Unit};

use super::evidence::Evidence;
use crate::run::{Reply, Solution};
use crate::suite::cases::{filled, from_fn};
use crate::suite::oracle;

/// A sentence or two that hold for every answer seen, if all of them are verdicts.
pub fn describe(evidence: &mut Evidence) -> Option<String> {
    // This asks about more boards, for which the other sentences must hold too.
    let common_digit = common_digit(evidence);
    if evidence.all().iter().any(|(_, answer)| !matches!(answer, Reply::Verdict(_))) {
        return None;
    }
    if evidence.fits(|_| false) {
        return Some("It rejects every board, even the empty one.".into());
    }
    let place = units_checked(evidence).or_else(|| equal_pairs(evidence));
    let sentences: Vec<String> =
        [Some(direction(evidence).into()), place, common_digit].into_iter().flatten().collect();
    Some(sentences.join("\n"))
}

fn direction(evidence: &Evidence) -> &'static str {
    let wrongly_says = |verdict| evidence.wrong().any(|(_, got)| *got == Reply::Verdict(verdict));
    match (wrongly_says(true), wrongly_says(false)) {
        (true, true) => "It both misses repeats and rejects valid boards.",
        (true, false) => "It misses some repeats, but rejected no valid board.",
        (false, _) => "It rejects some valid boards, but missed no repeat.",
    }
}

/// Which units it checks, if it answers exactly as if it left out the others, and those are of one kind.
fn units_checked(evidence: &Evidence) -> Option<String> {
    let missed = evidence.wrong().flat_map(|(board, _)| board.conflicts());
    let unchecked: HashSet<Unit> = missed.map(|conflict| conflict.unit()).collect();
    let kinds =
        [("rows", Unit::Row as fn(u8) -> Unit), ("columns", Unit::Column), ("boxes", Unit::Box)];
    kinds.into_iter().find_map(|(kind, unit)| {
        let (skipped, checked): (Vec<Unit>, Vec<Unit>) =
            (0..9).map(unit).partition(|unit| unchecked.contains(unit));
        let fits = skipped.len() == unchecked.len()
            && evidence.fits(|board| {
                board.conflicts().all(|conflict| unchecked.contains(&conflict.unit()))
            });
        let what = match (&checked[..], &skipped[..]) {
            ([only], _) => format!("only {only} is checked"),
            (_, [only]) => format!("{only} is never checked"),
            _ => format!("only these are checked: {}", checked.iter().join(", ")),
        };
        (fits && !checked.is_empty() && !skipped.is_empty()).then(|| {
            format!("Of the {kind}, {what}. Look at which cells the loops over them reach.")
        })
    })
}

/// How it does on boards that hold one digit twice, and nothing else.
fn equal_pairs(evidence: &Evidence) -> Option<String> {
    // A digit that is rejected by itself says nothing in a pair.
    if evidence.wrong().any(|(board, _)| filled(board).len() < 2) {
        return None;
    }
    let pairs = || evidence.all().iter().filter(|(board, _)| equal_pair(board).is_some());
    let is_rejected = |(_, answer): &(Board, Reply)| *answer == Reply::Verdict(false);
    if pairs().all(is_rejected) {
        return Some("It rejects any two equal digits, wherever they are.".into());
    }
    if !pairs().any(is_rejected) {
        return Some("It accepts any two equal digits on an otherwise empty board.".into());
    }
    let missed: Vec<[usize; 2]> = evidence
        .wrong()
        .filter(|(board, _)| !oracle::is_valid(board))
        .filter_map(|(board, _)| equal_pair(board))
        .collect();
    let in_a_row = |[a, b]: &[usize; 2]| a / 9 == b / 9;
    let in_a_column = |[a, b]: &[usize; 2]| a % 9 == b % 9;
    let unit = if missed.is_empty() {
        return None;
    } else if missed.iter().all(in_a_row) {
        "row"
    } else if missed.iter().all(in_a_column) {
        "column"
    } else if !missed.iter().any(|pair| in_a_row(pair) || in_a_column(pair)) {
        "box"
    } else {
        return None;
    };
    Some(format!("With just two digits on the board, each repeat that it missed was in a {unit}."))
}

fn equal_pair(board: &Board) -> Option<[usize; 2]> {
    let [a, b] = filled(board).try_into().ok()?;
    (board.cells()[a] == board.cells()[b]).then_some([a, b])
}

/// The one digit that is on every board that went wrong, if that board is right with another digit.
fn common_digit(evidence: &mut Evidence) -> Option<String> {
    // Crowded boards hold nearly every digit, so they may have one in common by chance.
    let (small, _) = *evidence.wrong().find(|(board, _)| filled(board).len() <= 2)?;
    let everywhere = |digit: &u8| evidence.wrong().all(|(board, _)| board.cells().contains(digit));
    let [digit] = (1..=9).filter(everywhere).collect::<Vec<u8>>().try_into().ok()?;

    let cells = small.cells();
    let others = (1..=9).filter(|other| !cells.contains(other));
    let with = |other| from_fn(|at| if cells[at] == digit { other } else { cells[at] });
    let is_right_without_it = evidence.first_wrong(&others.map(with).collect_vec()).is_none();
    is_right_without_it.then(|| format!("Every board that it got wrong holds the digit {digit}."))
}
