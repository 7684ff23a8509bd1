//! A faulty validator for each known mistake, which the judge must name.

use std::cell::RefCell;
use std::collections::HashSet;

use crate::{Answer, Board, Mistake, judge};

use super::{
    assert_names, box_of, clues, distinct, each_unit, filled, one_set, reading_only, right,
    up_to_a_blank_in_each_row, with_box_index,
};

#[test]
fn a_kind_of_unit_is_never_checked() {
    for skipped in 1..8 {
        let [rows, columns, boxes] = [1, 2, 4].map(|bit| skipped & bit != 0);
        let faulty = one_set(|r, c, d| {
            [(1, r, d), (2, c, d), (4, box_of(r, c), d)]
                .into_iter()
                .filter(|key| skipped & key.0 == 0)
                .collect()
        });
        assert_names(Mistake::NeverChecked { rows, columns, boxes }, 2, faulty);
    }
}

#[test]
fn the_box_index_is_wrong() {
    let indexes: [fn(usize, usize) -> usize; 5] = [
        |r, c| r / 3 + c / 3,
        |r, c| (r / 3) * (c / 3),
        |r, c| r / 3 * 3 + c % 3,
        |r, c| r % 3 * 3 + c % 3,
        |r, c| r + c / 3,
    ];
    for index in indexes {
        assert_names(Mistake::WrongBoxIndex, 2, with_box_index(index));
    }
    for origins in [3, 7] {
        let lines = one_set(|r, c, d| vec![(0, r, d), (1, c, d)]);
        let square = |b: &Board, top: usize, left: usize| {
            distinct((0..9).map(|i| b.cells()[(top + i / 3) * 9 + left + i % 3]))
        };
        assert_names(Mistake::WrongBoxIndex, 2, |b| {
            lines(b) && (0..origins).all(|top| (0..origins).all(|left| square(b, top, left)))
        });
    }
}

#[test]
fn blanks_are_not_skipped() {
    assert_names(Mistake::BlanksNotSkipped, 0, each_unit(|cells| HashSet::from(cells).len() == 9));
    assert_names(Mistake::BlanksNotSkipped, 0, |board| right(board) && filled(board) == 81);
}

#[test]
fn nine_is_lost() {
    let masked = |bit: fn(u32) -> u8| {
        each_unit(move |cells| {
            let mut bits = cells.into_iter().filter(|&d| d != 0).map(|d| bit(d.into()));
            bits.try_fold(0, |seen, bit| (seen & bit == 0).then_some(seen | bit)).is_some()
        })
    };
    assert_names(Mistake::NineLost, 2, masked(|d| (1u32 << (d - 1)) as u8));
    assert_names(Mistake::NineLost, 2, masked(|d| (1u32 << d) as u8));
    assert_names(Mistake::NineLost, 2, masked(|d| 1u8.wrapping_shl(d - 1)));

    let nine_slots = each_unit(|cells| {
        let mut seen = [false; 9];
        cells.into_iter().all(|d| d == 0 || !std::mem::replace(&mut seen[usize::from(d)], true))
    });
    let finding = assert_names(Mistake::NineLost, 1, nine_slots);
    assert!(matches!(&finding.got, Answer::Crashed(how) if how.contains("index out of bounds")));
}

#[test]
fn the_end_is_never_read() {
    let reads: [fn(usize, usize) -> bool; 5] =
        [|r, _| r < 8, |_, c| c < 8, |r, c| r < 8 && c < 8, |r, c| r + c < 16, |r, _| r == 0];
    for reads in reads {
        assert_names(Mistake::EndsEarly, 2, reading_only(reads));
    }
    let first_of_each_kind = one_set(|r, c, d| {
        [(0, r, d), (1, c, d), (2, box_of(r, c), d)].into_iter().filter(|key| key.1 == 0).collect()
    });
    assert_names(Mistake::EndsEarly, 2, first_of_each_kind);
    assert_names(Mistake::EndsEarly, 2, each_unit(|cells| distinct(cells[..8].to_vec())));
}

#[test]
fn keys_collide() {
    assert_names(
        Mistake::KeysCollide,
        1,
        one_set(|r, c, d| vec![(r, d), (c, d), (10 + box_of(r, c), d)]),
    );
    assert_names(
        Mistake::KeysCollide,
        1,
        one_set(|r, c, d| vec![(r, d), (c, d), (box_of(r, c), d)]),
    );
    assert_names(
        Mistake::KeysCollide,
        1,
        one_set(|r, c, d| {
            vec![format!("{r}{d}"), format!("{d}{c}"), format!("{d}b{}", box_of(r, c))]
        }),
    );
    // Looking for all keys before adding any lets a digit on the diagonal pass.
    assert_names(
        Mistake::KeysCollide,
        2,
        one_set(|r, c, d| Vec::from_iter(HashSet::from([(r, d), (c, d), (10 + box_of(r, c), d)]))),
    );
}

#[test]
fn rows_and_columns_are_mixed_up() {
    let rows_and_boxes = one_set(|r, c, d| vec![(0, r, d), (2, box_of(r, c), d)]);
    let at = |board: &Board, r: usize, c: usize| board.cells()[r * 9 + c];

    let blank_test_on_the_mirror_cell = |b: &Board| {
        rows_and_boxes(b)
            && (0..9).all(|i| distinct((0..9).filter(|&j| at(b, i, j) != 0).map(|j| at(b, j, i))))
    };
    assert_names(Mistake::RowAndColumnMixedUp, 2, blank_test_on_the_mirror_cell);

    let reads_one_and_writes_the_other = |b: &Board| {
        let mut columns = [[false; 10]; 9];
        rows_and_boxes(b)
            && clues(b).all(|(r, c, d)| {
                let repeat = columns[c][usize::from(d)];
                columns[r][usize::from(d)] = true;
                !repeat
            })
    };
    assert_names(Mistake::RowAndColumnMixedUp, 2, reads_one_and_writes_the_other);

    let skips_the_wrong_cell = |b: &Board| {
        rows_and_boxes(b) && clues(b).all(|(_, c, d)| (0..9).all(|k| k == c || at(b, k, c) != d))
    };
    assert_names(Mistake::RowAndColumnMixedUp, 1, skips_the_wrong_cell);

    let compares_with_its_mirror =
        |b: &Board| rows_and_boxes(b) && clues(b).all(|(r, c, d)| at(b, c, r) != d);
    assert_names(Mistake::RowAndColumnMixedUp, 1, compares_with_its_mirror);
}

#[test]
fn arithmetic_stands_in_for_looking() {
    let total = |cells: [u8; 9]| cells.into_iter().map(u32::from).sum::<u32>();
    let fives = assert_names(Mistake::Arithmetic, 81, each_unit(|cells| total(cells) == 45));
    assert_eq!(fives.board.cells(), &[5; 81]);
    assert_names(
        Mistake::Arithmetic,
        81,
        each_unit(|cells| if cells.contains(&0) { distinct(cells) } else { total(cells) == 45 }),
    );
    assert_names(
        Mistake::Arithmetic,
        81,
        each_unit(|cells| cells.into_iter().map(u32::from).product::<u32>() == 362_880),
    );
    assert_names(
        Mistake::Arithmetic,
        81,
        each_unit(|cells| cells.into_iter().fold(0, |all, d| all ^ d) == 1),
    );
    let toggled = each_unit(|cells| {
        let bits = || cells.into_iter().filter(|&d| d != 0).map(|d| 1u16 << d);
        bits().fold(0, |all, bit| all ^ bit) == bits().fold(0, |all, bit| all | bit)
    });
    assert_names(Mistake::Arithmetic, 3, toggled);
}

#[test]
fn state_is_kept() {
    for clears_after_success in [false, true] {
        let seen = RefCell::new(HashSet::new());
        let finding = judge(|board| {
            let mut seen = seen.borrow_mut();
            let valid = clues(board)
                .flat_map(|(r, c, d)| [(0, r, d), (1, c, d), (2, box_of(r, c), d)])
                .all(|key| seen.insert(key));
            if valid && clears_after_success {
                seen.clear();
            }
            valid
        })
        .unwrap_err();
        assert_eq!(
            (finding.mistake, finding.expected, filled(&finding.board)),
            (Some(Mistake::StateKept), true, 1),
            "{finding}"
        );
        assert!(clears_after_success || finding.previous == Some(finding.board));
        assert!(finding.to_string().starts_with("After this board"));
    }
}

#[test]
fn valid_is_taken_for_solvable() {
    let every_blank_has_a_candidate = |board: &Board| {
        let fits = |r, c, d| {
            !clues(board).any(|(y, x, other)| {
                other == d && (y == r || x == c || box_of(y, x) == box_of(r, c))
            })
        };
        right(board)
            && (0..81).all(|i| board.cells()[i] != 0 || (1..=9).any(|d| fits(i / 9, i % 9, d)))
    };
    let finding = assert_names(Mistake::ValidTakenAsSolvable, 9, every_blank_has_a_candidate);
    assert_eq!(finding.board.to_string(), format!("12345678{}9{}", ".".repeat(36), ".".repeat(36)));
}

#[test]
fn one_set_serves_all_units() {
    for shared in 1..8 {
        let faulty = one_set(|r, c, d| {
            let unit = |kind, number| (kind, if shared & kind == 0 { number } else { 0 }, d);
            vec![unit(1, r), unit(2, c), unit(4, box_of(r, c))]
        });
        assert!(assert_names(Mistake::SetShared, 2, faulty).expected);
    }
}

#[test]
fn break_stands_for_continue() {
    assert_names(Mistake::StopsAtBlank, 2, |board| right(&up_to_a_blank_in_each_row(board)));
    let three_passes = each_unit(|cells| distinct(cells.into_iter().take_while(|&d| d != 0)));
    assert_names(Mistake::StopsAtBlank, 2, three_passes);
}

#[test]
fn a_cell_is_compared_with_itself() {
    let faulty = |b: &Board| clues(b).all(|(r, _, d)| (0..9).all(|k| b.cells()[r * 9 + k] != d));
    assert_names(Mistake::CellComparedWithItself, 1, faulty);
}

#[test]
fn the_answer_is_inverted() {
    assert_names(Mistake::Inverted, 0, |board| !right(board));
}

/// As in C, where the slot past the end of a table is some memory that nothing clears.
#[test]
fn nine_slots_are_not_taken_for_kept_state() {
    let past_the_end = RefCell::new([false; 3]);
    let finding = judge(|board| {
        let mut tables = [[false; 81]; 3];
        let mut past_the_end = past_the_end.borrow_mut();
        clues(board).all(|(r, c, d)| {
            [r, c, box_of(r, c)].into_iter().enumerate().all(|(kind, number)| {
                let slot = tables[kind].get_mut(number * 9 + usize::from(d));
                !std::mem::replace(slot.unwrap_or(&mut past_the_end[kind]), true)
            })
        })
    })
    .unwrap_err();
    assert_eq!(finding.mistake, Some(Mistake::NineLost), "{finding}");
    assert_eq!(clues(&finding.board).map(|clue| clue.2).collect::<Vec<_>>(), [9]);
}

#[test]
fn box_edges_that_are_off_by_one() {
    let slips: [fn(usize, usize) -> usize; 3] = [
        |r, c| (r + 1) / 3 * 10 + (c + 1) / 3,
        |r, c| r.saturating_sub(1) / 3 * 3 + c.saturating_sub(1) / 3,
        |r, c| r / 3 * 3 + usize::from(c > 3) + usize::from(c > 6),
    ];
    for slip in slips {
        assert_names(Mistake::BoxEdgesOffByOne, 2, with_box_index(slip));
    }
}
