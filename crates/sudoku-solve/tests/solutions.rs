//! The solver, held against the definition and against a plain backtracker.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sudoku_gen::Kind;
use sudoku_solve::{Board, Solutions, solve};

fn is_valid(board: &Board) -> bool {
    board.conflicts().next().is_none()
}

fn solves(solution: &Board, puzzle: &Board) -> bool {
    let mut cells = puzzle.cells().iter().zip(solution.cells());
    is_valid(solution) && cells.all(|(&clue, &digit)| digit != 0 && (clue == 0 || clue == digit))
}

/// How many solutions `solve` claims, after checking the ones that it gives.
fn checked_count(puzzle: &Board) -> usize {
    let found = match solve(puzzle) {
        Solutions::None => vec![],
        Solutions::One(solution) => vec![solution],
        Solutions::Many(first, second) => {
            assert_ne!(first, second);
            vec![first, second]
        }
    };
    assert!(found.iter().all(|solution| solves(solution, puzzle)), "{puzzle}");
    found.len()
}

/// Tries every digit in every blank of a valid board, and stops counting at two.
fn count_by_backtracking(cells: &mut [u8; 81]) -> usize {
    let Some(at) = cells.iter().position(|&cell| cell == 0) else { return 1 };
    let sees = |i: usize| {
        i / 9 == at / 9 || i % 9 == at % 9 || (i / 27, i % 9 / 3) == (at / 27, at % 9 / 3)
    };
    let mut count = 0;
    for digit in 1..=9 {
        if count < 2 && !(0..81).any(|i| cells[i] == digit && sees(i)) {
            cells[at] = digit;
            count += count_by_backtracking(cells);
            cells[at] = 0;
        }
    }
    count.min(2)
}

#[test]
fn the_empty_board_has_many_solutions() {
    assert_eq!(checked_count(&Board::EMPTY), 2);
}

#[test]
fn valid_is_not_solvable() {
    let no_digit_fits = format!("{:.<44}{:.<37}", "12345678", "9");
    let norvig =
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
    for board in [&no_digit_fits, norvig].map(|text| text.parse().unwrap()) {
        assert!(is_valid(&board));
        assert_eq!(solve(&board), Solutions::None);
    }
}

#[test]
fn counts_agree_with_a_plain_backtracker() {
    let mut seen = [0; 3];
    for (n, board) in sudoku_gen::boards(Kind::Clues(36), 36, 0..3000).into_iter().enumerate() {
        // One more digit, which often fits and is often wrong.
        let mut cells = *board.cells();
        cells[n % 81] = (n / 81 % 9) as u8 + 1;
        let puzzle = Board::try_from(cells).unwrap();
        if is_valid(&puzzle) {
            let count = checked_count(&puzzle);
            assert_eq!(count, count_by_backtracking(&mut cells), "{puzzle}");
            seen[count] += 1;
        }
    }
    assert!(seen.iter().all(|&boards| boards > 50), "{seen:?}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(36),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_solution_is_complete_valid_and_keeps_the_clues(clues in 0..=81u8, seed: u64) {
        prop_assert_ne!(checked_count(&sudoku_gen::board(Kind::Clues(clues), seed, 0)), 0);
    }

    #[test]
    fn an_invalid_board_has_no_solution(seed: u64, at in 0..81usize, step in 1..9u8) {
        prop_assert_eq!(solve(&sudoku_gen::board(Kind::LateConflict, seed, 0)), Solutions::None);
        let mut cells = *sudoku_gen::board(Kind::Solved, seed, 0).cells();
        cells[at] = (cells[at] - 1 + step) % 9 + 1;
        prop_assert_eq!(solve(&cells.try_into().unwrap()), Solutions::None);
    }
}
