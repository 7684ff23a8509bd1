//! Contenders with the slips that the author of a variant makes. All are right on every puzzle.

use sudoku_board::{Cell, Unit};

use super::*;

fn refusal(contender: Contender, boards: &[Board]) -> String {
    examined([&contender], boards).err().expect("it is refused").to_string()
}

fn clues(board: &Board) -> usize {
    Cell::all().filter_map(|cell| board.get(cell)).count()
}

#[test]
fn one_digit_that_is_missed_in_one_unit_is_found() {
    for (missed, digit, place) in [(0, 9, "row 1"), (13, 2, "column 5"), (26, 7, "box 9")] {
        let missed = (Unit::all().nth(missed).unwrap(), digit);
        let slip = move |board: &Board| board.conflicts().all(|c| (c.unit(), c.digit()) == missed);
        let said = refusal(Contender::each("mine", slip), &[]);
        assert!(said.starts_with("mine gives wrong answers"), "{said}");
        assert!(said.contains(&format!("because {digit} appears twice in {place}")), "{said}");
    }
}

#[test]
fn a_batch_that_skips_the_boards_after_its_last_whole_step_is_found() {
    for step in [8, 32, 128] {
        let slip = move |boards: &[Board], verdicts: &mut [bool]| {
            let whole = boards.len() - boards.len() % step;
            core_simd::validate_batch(&boards[..whole], &mut verdicts[..whole]);
            verdicts[whole..].fill(true);
        };
        let said = refusal(Contender::batch("mine-batch", slip), &[]);
        assert!(said.contains("Likely mistake: the boards after the batch's last whole"), "{said}");
    }
}

#[test]
fn a_slip_in_the_kernel_of_a_batch_is_named() {
    let slip = |boards: &[Board], verdicts: &mut [bool]| {
        for (board, verdict) in boards.iter().zip(verdicts) {
            let is_skipped = |unit| boards.len() >= 32 && matches!(unit, Unit::Box(_));
            *verdict =
                core_simd::is_valid(board) || board.conflicts().all(|c| is_skipped(c.unit()));
        }
    };
    let said = refusal(Contender::batch("mine-batch", slip), &[]);
    assert!(said.contains("Likely mistake: boxes are never checked"), "{said}");
}

#[test]
fn a_board_of_the_workload_that_the_suite_lacks_is_shrunk_too() {
    let puzzle = sudoku_gen::board(sudoku_gen::Kind::Clues(30), 1, 0);
    let mut needed = puzzle;
    Cell::all().skip(60).for_each(|cell| needed.set(cell, None).unwrap());
    let slip = move |board: &Board| {
        core_simd::is_valid(board) && board.cells()[..60] != needed.cells()[..60]
    };
    assert!(clues(&needed) < clues(&puzzle));
    assert!(examined([&Contender::each("mine", slip)], &[Board::EMPTY]).is_ok());
    assert!(refusal(Contender::each("mine", slip), &[puzzle]).contains(&needed.to_string()));
}
