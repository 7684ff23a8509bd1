//! Other crates that answer the same question. Needs `--features other-crates`.

use anyhow::{Result, anyhow};
use rustoku_lib::Rustoku;
use sudoku_bench::contenders::{self, checked, grid};
use sudoku_bench::job::Job;
use sudoku_bench::page::Section;
use sudoku_board::{Board, Cell};
use sudoku_variants::Sudoku;
use sudoku_variants::constraint::DefaultConstraint;

use crate::lab::{Lab, Samples, dots};

pub fn validators(lab: &Lab) -> Result<Section> {
    // Puzzles are all valid, so first make sure that these crates can say no.
    let mixed = lab.boards(sudoku_gen::Kind::Mixed);
    checked(jobs(&mixed)?, &mixed)?;

    let all = lab.measure(checked(jobs(&lab.puzzles)?, &lab.puzzles)?);
    let caption = format!(
        "On {}, converted beforehand. `Rustoku::new` does more than the others: it also\n\
         builds every cell's candidates.",
        lab.puzzles_label
    );
    let ratio = |samples: &Samples| samples.over(&all[1]).to_string();
    dots(
        "Other crates that answer the same question",
        caption,
        &all,
        ("times the time of simd", ratio),
    )
}

fn jobs(boards: &[Board]) -> Result<Vec<Job<'_>>> {
    let variants: Vec<_> = boards.iter().map(for_sudoku_variants).collect::<Result<_>>()?;
    Ok(vec![
        contenders::batch(boards),
        Job::each("simd", boards, core_simd::is_valid),
        contenders::peer(boards),
        Job::each("rustoku-lib (Rustoku::new)", for_rustoku(boards), |&board| {
            Rustoku::new(board).is_ok()
        }),
        Job::each("sudoku-variants (is_valid)", variants, Sudoku::is_valid),
    ])
}

pub fn for_rustoku(boards: &[Board]) -> Vec<rustoku_lib::core::Board> {
    boards.iter().map(|board| rustoku_lib::core::Board::new(grid(board))).collect()
}

fn for_sudoku_variants(board: &Board) -> Result<Sudoku<DefaultConstraint>> {
    let failed = |error| anyhow!("sudoku-variants: {error:?}");
    let mut sudoku = Sudoku::new_empty(3, 3, DefaultConstraint).map_err(failed)?;
    for (cell, digit) in Cell::all().filter_map(|cell| Some((cell, board.get(cell)?))) {
        sudoku
            .grid_mut()
            .set_cell(cell.column().into(), cell.row().into(), digit.into())
            .map_err(failed)?;
    }
    Ok(sudoku)
}
