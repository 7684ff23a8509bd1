//! Faults that the judge must find, and must not blame on one known mistake.

use std::cell::RefCell;
use std::collections::HashSet;

use crate::{Board, Mistake, Suite, Validator, judge};

use super::{
    assert_names, box_of, clues, distinct, each_unit, filled, one_set, reading_only, right,
    up_to_a_blank_in_each_row, with_box_index,
};

#[test]
fn a_box_index_past_the_end_is_not_taken_for_kept_state() {
    let past_the_end = RefCell::new(HashSet::new());
    let in_bounds = with_box_index(|r, c| r * 3 + c / 3);
    let finding = judge(|board| {
        let keys = clues(board).map(|(r, c, d)| (r * 3 + c / 3, d));
        in_bounds(board)
            && keys.filter(|key| key.0 >= 9).all(|key| past_the_end.borrow_mut().insert(key))
    })
    .unwrap_err();
    assert_eq!(finding.mistake, None, "{finding}");
}

#[test]
fn chance_is_not_taken_for_kept_state() {
    for period in [2, 7, 100] {
        let calls = RefCell::new(0);
        let finding = judge(|board| right(board) != (calls.replace_with(|n| *n + 1) % period == 1));
        let finding = finding.unwrap_err();
        assert_eq!(finding.mistake, None, "{finding}");
    }
}

#[test]
fn a_name_must_explain_dense_boards_too() {
    let wrong_boxes = with_box_index(|r, c| r / 3 + c / 3);
    assert_names(
        None,
        2,
        |board| if filled(board) < 30 { wrong_boxes(board) } else { right(board) },
    );
    assert_names(None, 2, |board| filled(board) < 3 || right(board));
}

#[test]
fn two_slips_at_once_get_no_name() {
    let wrong_boxes = with_box_index(|r, c| r / 3 + c / 3);
    assert_names(None, 81, |board| wrong_boxes(&up_to_a_blank_in_each_row(board)));
    assert_names(None, 0, |board| !wrong_boxes(board));
}

#[test]
fn mistakes_that_behave_alike_are_all_listed() {
    let text = assert_names(None, 2, with_box_index(|r, _| r / 3)).to_string();
    for mistake in [Mistake::WrongBoxIndex, Mistake::SetShared] {
        assert!(text.contains(&mistake.to_string()), "{text}");
    }
}

#[test]
fn what_was_seen_is_told_when_there_is_no_name() {
    fn assert_says(sentence: &str, faulty: impl Fn(&Board) -> bool) {
        let text = assert_names(None, 2, faulty).to_string();
        assert!(text.contains(sentence), "{text}");
    }
    assert_says("It rejects every board", |_| false);
    assert_says("It rejects any two equal digits, wherever they are", |board| {
        distinct(*board.cells()) || filled(board) == 81
    });
    assert_says("holds the digit 7", |board| right(board) && board.cells()[33] != 7);
    let skips_a_column = one_set(|r, c, d| {
        let column = (c != 4).then_some((1, c, d));
        [(0, r, d), (2, box_of(r, c), d)].into_iter().chain(column).collect()
    });
    assert_says("Of the columns, column 5 is never checked.", skips_a_column);
    let skips_a_cell = one_set(|r, c, d| {
        let column = ((r, c) != (4, 4)).then_some((1, c, d));
        [(0, r, d), (2, box_of(r, c), d)].into_iter().chain(column).collect()
    });
    assert_says("each repeat that it missed was in a column", skips_a_cell);
}

#[test]
fn a_solution_that_checks_only_the_first_box_is_told_that_and_no_cause() {
    let first_box = one_set(|r, c, d| {
        let own_box = (box_of(r, c) == 0).then_some((2, 0, d));
        [(0, r, d), (1, c, d)].into_iter().chain(own_box).collect()
    });
    let text = assert_names(None, 2, first_box).to_string();
    assert!(text.contains("Of the boxes, only box 1 is checked."), "{text}");
    assert!(!text.contains("index") && !text.contains("return"), "{text}");
}

#[test]
fn a_digit_that_has_no_part_in_the_slip_is_not_blamed() {
    // Only the few boards with equal digits in these two cells, and nothing else, go wrong.
    // The suite gives each pair of cells one digit, and for one of these that is the survey's 4.
    for (a, b) in (30..36).chain(39..42).map(|b| (0, b)) {
        let clash = |board: &Board| board.cells()[a] != 0 && board.cells()[a] == board.cells()[b];
        let finding = judge(|board| right(board) && !(filled(board) == 2 && clash(board)));
        let text = finding.unwrap_err().to_string();
        assert!(!text.contains("holds the digit"), "{text}");
    }
}

#[test]
fn what_fits_no_pattern_is_shown_and_not_named() {
    assert_names(None, 0, |_| false);
    assert_names(None, 1, |board| right(board) && board.cells()[33] != 7);
    assert_names(None, 1, |board| right(board) && board.cells()[80] != 9);
    assert_names(None, 41, |board| right(board) && filled(board) <= 40);
    assert_names(None, 2, each_unit(|cells| distinct(cells.map(|d| if d == 5 { 0 } else { d }))));
    assert_names(None, 2, reading_only(|r, c| (r, c) != (4, 4)));
    let diagonal_rule =
        |board: &Board| right(board) && distinct((0..9).map(|i| board.cells()[i * 10]));
    assert!(
        assert_names(None, 2, diagonal_rule)
            .to_string()
            .contains("no mistake that the judge knows.")
    );
}

#[test]
fn a_batch_that_skips_its_tail_is_found() {
    struct Chunky;
    impl Validator for Chunky {
        fn name(&self) -> &'static str {
            "chunky"
        }
        fn is_valid(&self, board: &Board) -> bool {
            right(board)
        }
        fn validate_batch(&self, boards: &[Board], verdicts: &mut [bool]) {
            let done = if boards.len() == 97 { 96 } else { boards.len() };
            verdicts
                .iter_mut()
                .zip(&boards[..done])
                .for_each(|(verdict, board)| *verdict = right(board));
        }
    }
    let finding = Suite::Quick.judge_validator(&Chunky).unwrap_err();
    assert!(finding.to_string().contains("at index 96 in a batch of 97"));
    assert_eq!((finding.board, finding.mistake), (Board::EMPTY, Some(Mistake::RestOfBatch)));
}

#[test]
fn a_batch_that_skips_its_first_or_last_board_is_not_said_to_skip_its_rest() {
    for (first, last) in [(1, 0), (0, 1)] {
        let finding = Suite::Quick.judge_batch(|boards, verdicts| {
            for at in first..boards.len().saturating_sub(last) {
                verdicts[at] = right(&boards[at]);
            }
        });
        assert_eq!(finding.unwrap_err().mistake, None);
    }
}

#[test]
fn repeats_that_cancel_across_units_are_found() {
    assert_names(None, 3, |board| {
        let mut masks = [[0u16; 9]; 3];
        clues(board).all(|(r, c, d)| {
            let seen = masks[0][r] ^ masks[1][c] | masks[2][box_of(r, c)];
            [r, c, box_of(r, c)]
                .into_iter()
                .enumerate()
                .for_each(|(kind, n)| masks[kind][n] |= 1 << d);
            seen >> d & 1 == 0
        })
    });
}
