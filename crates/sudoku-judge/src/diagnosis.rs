//! Names a mistake from the pattern of wrong answers. It never sees the code.
//!
//! Each test asks both for what the mistake must get wrong and for what it must
//! get right, so that a solution that is wrong in some other way fits none.

use sudoku_board::Board;

use crate::cases::{self, SOLVED, every_unit_holding, parse, with, without};
use crate::solution::Solution;
use crate::{Mistake, pairs};

/// A mistake, and a board that shows it.
pub type Diagnosis = Option<(Mistake, Board)>;

pub fn diagnose(solution: &mut dyn Solution) -> Diagnosis {
    // The cheap tests come first: a solver may be slow on the thousands of pairs.
    let tests = [balanced_totals, blanks, nine, solvable, odd_repeats, pairs::diagnose];
    tests.into_iter().find_map(|test| test(solution))
}

/// Repeats pass if the totals come out right, and only then.
fn balanced_totals(solution: &mut dyn Solution) -> Diagnosis {
    let balanced = [cases::SAME_SUM_AND_PRODUCT, cases::SAME_XOR].map(every_unit_holding);
    let fooled_by = balanced.into_iter().find(|&board| solution.accepts(board))?;
    let fives = every_unit_holding([5; 9]);
    let unbalanced = every_unit_holding([9, 9, 9, 8, 8, 8, 7, 7, 6]);
    let witness = if solution.accepts(fives) { fives } else { fooled_by };
    (solution.accepts(parse(SOLVED)) && solution.rejects(unbalanced))
        .then_some((Mistake::Arithmetic, witness))
}

/// Only full boards pass.
fn blanks(solution: &mut dyn Solution) -> Diagnosis {
    let with_blanks = [Board::EMPTY, with([(38, 5)]), parse(cases::EXAMPLE_1)];
    let fits = with_blanks.into_iter().all(|board| !solution.accepts(board))
        && solution.accepts(parse(SOLVED));
    fits.then_some((Mistake::BlanksNotSkipped, Board::EMPTY))
}

/// Something goes wrong with 9 wherever it stands, and nothing with the digits up to 7.
/// An 8-bit mask loses 8 as well if it shifts by the digit itself.
fn nine(solution: &mut dyn Solution) -> Diagnosis {
    let probes = |digit: u8| {
        let twice = [(0, 8), (76, 80), (2, 74), (44, 80), (0, 10), (60, 80)]
            .map(|(a, b)| with([(a, digit), (b, digit)]));
        [vec![with([(1, digit)]), with([(79, digit)])], twice.to_vec()].concat()
    };
    let low_digits: Vec<Board> = (1..=7).flat_map(probes).collect();
    if solution.first_wrong(&low_digits).is_some() {
        return None;
    }
    // A shift that wraps round makes 9 the same bit as 1.
    let nines = [probes(9), vec![with([(1, 1), (7, 9)]), with([(73, 1), (79, 9)])]].concat();
    let (first, _) = solution.first_wrong(&nines)?;
    solution.first_wrong(&nines[first + 1..])?;
    Some((Mistake::NineLost, nines[first]))
}

/// Valid boards fail for the one cell that leaves them without a solution.
fn solvable(solution: &mut dyn Solution) -> Diagnosis {
    let boards = cases::unsolvable();
    let fits = |(board, culprit): (Board, usize)| {
        // The same 9 does no harm at r5c6.
        let harmless = with(
            (0..81)
                .map(|i| (if i == culprit { 41 } else { i }, board.cells()[i]))
                .filter(|cell| cell.1 != 0),
        );
        solution.rejects(board)
            && solution.accepts(without(&board, &[culprit]))
            && solution.accepts(harmless)
    };
    boards.into_iter().all(fits).then_some((Mistake::ValidTakenAsSolvable, boards[0].0))
}

/// Two of a digit are found, but a third cancels them out, as under XOR.
fn odd_repeats(solution: &mut dyn Solution) -> Diagnosis {
    let in_a_row = |digit, count| with([0, 4, 8].into_iter().take(count).map(|cell| (cell, digit)));
    let fits = [4, 7]
        .into_iter()
        .all(|digit| solution.rejects(in_a_row(digit, 2)) && solution.accepts(in_a_row(digit, 3)));
    fits.then_some((Mistake::Arithmetic, in_a_row(4, 3)))
}
