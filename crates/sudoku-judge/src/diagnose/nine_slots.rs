//! A table of nine slots that is indexed by the digit itself.
//!
//! No model can say what lies past the end of a table: a crash, rubbish, or what the
//! last board left there. But only a 9 gets that far, and that can be tested.

use sudoku_board::Board;

use super::evidence::Evidence;
use super::finding::Finding;
use super::mistake::Mistake;
use super::survey;
use crate::run::Solution;
use crate::suite::cases::{from_fn, with};
use crate::suite::geometry::{LAST, cell};

/// In a table of tables, only the last row, column and box reach past the very end.
/// Here are two cells of each.
const PLACES: [usize; 6] =
    [cell(LAST, 0), cell(LAST, 4), cell(0, LAST), cell(4, LAST), cell(6, 6), cell(7, 7)];

/// A lone 9 that goes wrong, if it does so in several places and nothing goes wrong without a 9.
pub fn find(evidence: &mut Evidence) -> Option<Box<Finding>> {
    if !only_nines_go_wrong(evidence) {
        return None;
    }
    let mut findings = PLACES.into_iter().filter_map(|place| lone_nine(evidence, place));
    let (finding, _another) = (findings.next()?, findings.next()?);
    let without_nines: Vec<Board> = survey::boards().iter().map(without_nines).collect();
    (evidence.first_wrong(&without_nines).is_none() && only_nines_go_wrong(evidence))
        .then_some(finding)
}

/// Asks twice, since the second call finds what the first one wrote past the end.
fn lone_nine(evidence: &mut Evidence, place: usize) -> Option<Box<Finding>> {
    let board = with([(place, 9)]);
    let (at, got) = evidence.first_wrong(&[board, board])?;
    let mut finding = Finding::new(board, got);
    finding.mistake = Some(Mistake::NineLost);
    if at > 0 {
        finding.previous = Some(board);
        finding.note = Some(
            "The first time, it was answered rightly. What is written past the end of an array \
             can still be there for the next board."
                .into(),
        );
    }
    Some(finding)
}

fn only_nines_go_wrong(evidence: &Evidence) -> bool {
    evidence
        .wrong()
        .all(|(board, answer)| board.cells().contains(&9) && answer.is_verdict_or_crash())
}

fn without_nines(board: &Board) -> Board {
    from_fn(|index| match board.cells()[index] {
        9 => 0,
        digit => digit,
    })
}
