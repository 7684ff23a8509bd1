//! Other crates that answer the same question. Needs `--features other-crates`.

use anyhow::Result;
use rayon::prelude::*;
use rustoku_lib::Rustoku;
use sudoku_bench::measure::contender::Contender;
use sudoku_bench::measure::estimate::thousands;
use sudoku_bench::measure::job::Job;
use sudoku_bench::measure::workloads::SEED;
use sudoku_bench::report::page::Section;
use sudoku_board::{Board, Cell};
use sudoku_gen::Kind;
use sudoku_solve::Solutions;
use sudoku_variants::Sudoku;
use sudoku_variants::constraint::DefaultConstraint;

use crate::contenders;
use crate::follow_ups::refuses_repeats;
use crate::lab::{Lab, Measured, Turns, dots, time_of};

pub fn validators(lab: &Lab) -> Result<Section> {
    let all = lab.on_puzzles(&[
        Contender::of_batch(&core_simd::Simd),
        Contender::each("simd", core_simd::is_valid),
        contenders::peer(),
        Contender::converted("rustoku-lib (Rustoku::new)", for_rustoku, |&board| {
            Rustoku::new(board).is_ok()
        }),
        Contender::converted("sudoku-variants (is_valid)", for_sudoku_variants, Sudoku::is_valid),
    ])?;
    let caption = format!(
        "On {}, converted beforehand. `Rustoku::new` does more than the others: it also\n\
         builds every cell's candidates.",
        lab.puzzles_label()
    );
    let ratio = |measured: &Measured| Ok(measured.time.over(time_of(&all, "simd")?).to_string());
    dots(
        "Other crates that answer the same question",
        caption,
        &all,
        ("times the time of simd", ratio),
    )
}

fn for_rustoku(board: &Board) -> rustoku_lib::core::Board {
    rustoku_lib::core::Board::new(board.to_grid())
}

fn for_sudoku_variants(board: &Board) -> Sudoku<DefaultConstraint> {
    let mut sudoku = Sudoku::new_empty(3, 3, DefaultConstraint).expect("3×3 is a size");
    for (cell, digit) in Cell::all().filter_map(|cell| Some((cell, board.get(cell)?))) {
        sudoku
            .grid_mut()
            .set_cell(cell.column().into(), cell.row().into(), digit.into())
            .expect("the cell and the digit are in range");
    }
    sudoku
}

/// Both solvers must show that there is a solution, and no second one.
pub fn solvers(lab: &Lab) -> Result<Section> {
    const THEIRS: &str = "rustoku-lib (solve_until(2))";
    let (puzzles, label) = if lab.puzzles_are_from_file {
        (lab.puzzles.clone(), lab.puzzles_label())
    } else {
        let puzzles: Vec<Board> = (0..lab.size(4096)).into_par_iter().map(minimal_puzzle).collect();
        let label =
            format!("{} generated puzzles with no clue to spare", thousands(puzzles.len() as u64));
        (puzzles, label)
    };
    let unique: Vec<bool> = puzzles.iter().map(is_proper).collect();
    let ours = |boards: &[Board]| Job::each("sudoku-solve", boards.to_vec(), is_proper);
    let theirs = |boards: &[Board]| {
        Job::each(THEIRS, boards.iter().map(for_rustoku).collect::<Vec<_>>(), |&board| {
            Rustoku::new(board).is_ok_and(|mut solver| solver.solve_until(2).len() == 1)
        })
    };
    refuses_repeats(ours)?;
    refuses_repeats(theirs)?;
    let all =
        lab.measure(Turns::Broad, vec![ours(&puzzles), theirs(&puzzles).checked(&unique)?])?;
    let speed_up = |measured: &Measured| Ok(time_of(&all, THEIRS)?.over(measured.time).to_string());
    dots(
        "Proving that a puzzle has one solution",
        format!("On {label}."),
        &all,
        ("times as fast as rustoku-lib", speed_up),
    )
}

fn is_proper(board: &Board) -> bool {
    matches!(sudoku_solve::solve(board), Solutions::One(_))
}

/// Blanks each cell of a solved grid in a random order, unless that lets in a second solution.
fn minimal_puzzle(index: u64) -> Board {
    let [mut puzzle, order] =
        [SEED, SEED + 1].map(|seed| sudoku_gen::board(Kind::Solved, seed, index));
    let mut cells: Vec<Cell> = Cell::all().collect();
    cells.sort_by_key(|&cell| order.get(cell));
    for cell in cells {
        let mut smaller = puzzle;
        if smaller.set(cell, None).is_ok() && is_proper(&smaller) {
            puzzle = smaller;
        }
    }
    puzzle
}
