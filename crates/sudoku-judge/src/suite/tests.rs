//! The suite's own parts: its cases, its oracle, and the explanation in a finding.

use sudoku_board::{Board, Cell, Unit};

use super::cases;
use super::oracle;
use super::random;

fn random_boards(count: usize) -> impl Iterator<Item = Board> {
    random::draw(random::any_board, count)
}

#[test]
fn the_cases_are_as_many_and_as_balanced_as_they_claim() {
    assert_eq!(cases::two_cells().count(), 262_440);
    assert_eq!(cases::unit_multisets().count(), 27 * 48_620);
    assert!(!cases::many_repeats().iter().any(oracle::is_valid));
    let valid = random_boards(2000).filter(oracle::is_valid).count();
    assert!((900..1100).contains(&valid), "{valid} of 2000 are valid");
}

#[test]
fn conflicts_are_the_oracles_pairs_once_for_each_shared_unit() {
    let units: Vec<u128> = cases::units().map(|unit| unit.iter().map(|at| 1 << at).sum()).collect();
    let listed = cases::two_cells().chain(cases::unit_multisets()).chain(cases::many_repeats());
    for board in listed.chain(random_boards(2000)) {
        let mut expected = Vec::new();
        for (a, b) in oracle::clashes(&board) {
            for (n, _) in (0..).zip(&units).filter(|&(_, unit)| unit >> a & unit >> b & 1 == 1) {
                let unit = [Unit::Row, Unit::Column, Unit::Box][usize::from(n / 9)](n % 9);
                expected.push((unit, [a, b], board.cells()[a]));
            }
        }
        expected.sort();
        let found =
            board.conflicts().map(|c| (c.unit(), c.cells().map(|cell| cell.index()), c.digit()));
        assert_eq!(found.collect::<Vec<_>>(), expected, "{board}");
    }
}

#[test]
fn peers_and_moves_are_the_oracles() {
    for (cell, board) in Cell::all().cycle().zip(random_boards(2000)) {
        let at = cell.index();
        let peers: Vec<usize> =
            (0..81).filter(|&i| i != at && oracle::see_each_other(at, i)).collect();
        assert_eq!(cell.peers().map(Cell::index).collect::<Vec<_>>(), peers);

        let fits = |&digit: &u8| {
            let mut after = board;
            after.set(cell, Some(digit)).is_ok()
                && oracle::clashes(&after).all(|(a, b)| a != at && b != at)
        };
        let allowed: Vec<u8> = (0..=255).filter(fits).collect();
        assert_eq!(board.candidates(cell).collect::<Vec<_>>(), allowed, "{cell} of {board}");
        assert!((0..=255).all(|digit| board.can_place(cell, digit) == allowed.contains(&digit)));
    }
}

/// The suite asks about both boards of such pairs, so what passes it has this property too.
#[test]
fn symmetries_keep_the_verdict() {
    for (board, moved) in random::draw(random::symmetric_pair, 2000) {
        assert_eq!(oracle::is_valid(&board), oracle::is_valid(&moved), "{board} {moved}");
    }
}

#[test]
fn blanking_a_cell_keeps_a_valid_board_valid() {
    for (board, blanked) in random::draw(random::blanked_pair, 2000) {
        assert!(oracle::is_valid(&board) && oracle::is_valid(&blanked), "{board} {blanked}");
    }
}

#[test]
fn a_total_is_fooled_in_each_unit_alone() {
    let fooled_alone = |unit: Unit| {
        cases::with_the_right_totals()
            .filter(|board| board.conflicts().all(|c| c.unit() == unit))
            .count()
    };
    assert!(Unit::all().all(|unit| fooled_alone(unit) == 3));
}
