//! The generic validator against the pairwise oracle at every size, and against `core-bitmask`.

use any_size::Grid;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

fn agrees_with_the_oracle<const H: usize, const W: usize, const N: usize>() {
    let check = |rows| {
        let grid = Grid::<H, W, N>::new(rows).unwrap();
        assert_eq!(grid.is_valid(), grid.is_valid_pairwise(), "{grid:?}");
        grid.is_valid()
    };
    assert!(check(Grid::<H, W, N>::solved(1).rows()));

    // Every two cells: each is rejected together with exactly its peers.
    let stride = if N > 16 { 23 } else { 1 };
    for a in (0..N * N).step_by(stride) {
        let peers = (0..N * N).filter(|&b| {
            let mut rows = [[0; N]; N];
            (rows[a / N][a % N], rows[b / N][b % N]) = (N as u8, N as u8);
            !check(rows)
        });
        assert_eq!(peers.count(), 2 * (N - 1) + (H - 1) * (W - 1));
    }

    // Parts of a solved grid, half of them with one cell overwritten.
    let config =
        Config { rng_seed: RngSeed::Fixed(36), failure_persistence: None, ..Config::default() };
    let boards =
        (prop::collection::vec(any::<bool>(), N * N), prop::option::of((0..N, 0..N, 1..=N as u8)));
    let property = |(kept, overwrite): (Vec<bool>, Option<(usize, usize, u8)>)| {
        let mut rows = Grid::<H, W, N>::solved(0).rows();
        rows.as_flattened_mut()
            .iter_mut()
            .zip(kept)
            .for_each(|(cell, kept)| *cell *= u8::from(kept));
        if let Some((r, c, digit)) = overwrite {
            rows[r][c] = digit;
        }
        prop_assert!(check(rows) || overwrite.is_some());
        Ok(())
    };
    TestRunner::new(config).run(&boards, property).unwrap();
}

#[test]
fn every_size_agrees_with_the_oracle() {
    agrees_with_the_oracle::<2, 2, 4>();
    agrees_with_the_oracle::<2, 3, 6>();
    agrees_with_the_oracle::<3, 2, 6>();
    agrees_with_the_oracle::<3, 3, 9>();
    agrees_with_the_oracle::<4, 4, 16>();
    agrees_with_the_oracle::<5, 5, 25>();
}

#[test]
fn nine_by_nine_agrees_with_core_bitmask() {
    for board in sudoku_gen::boards(sudoku_gen::Kind::Mixed, 36, 0..5000) {
        let grid = Grid::<3, 3, 9>::new(board.cells().as_chunks().0.try_into().unwrap()).unwrap();
        assert_eq!(grid.is_valid(), core_bitmask::is_valid(&board), "{board}");
    }
}

#[test]
fn a_number_above_the_size_is_an_error() {
    let error = Grid::<2, 2, 4>::new([[0; 4], [0, 0, 5, 0], [0; 4], [0; 4]]).unwrap_err();
    assert_eq!(error.to_string(), "r2c3 holds a number above 4");
}
