//! Beyond the 9×9 question: solving, and larger boards.

use std::hint::black_box;
use std::time::Instant;

use any_size::Grid;
use anyhow::{Result, ensure};
use sudoku_bench::measure::contender::right_answers;
use sudoku_bench::measure::estimate::{Estimate, thousands};
use sudoku_bench::measure::job::Job;
use sudoku_bench::measure::workloads::SEED;
use sudoku_bench::report::chart::{Curves, Dots, Scale};
use sudoku_bench::report::page::Section;
use sudoku_bench::report::table::Table;
use sudoku_board::Board;
use sudoku_gen::Kind;
use sudoku_judge::Suite;
use sudoku_solve::{Solutions, solve};

use crate::lab::{Lab, TIME, Turns, curves};

/// Peter Norvig's valid board with no solution, on which a plain search stalls.
const NORVIG: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

pub fn board_size(lab: &Lab) -> Result<Section> {
    fn jobs<const H: usize, const W: usize, const N: usize>() -> Result<(u64, Vec<Job<'static>>)> {
        let grids: Vec<_> = (0..N).map(Grid::<H, W, N>::solved).collect();
        let jobs = |grids: &[Grid<H, W, N>]| {
            let pairwise = Job::each("pairwise", grids.to_vec(), Grid::is_valid_pairwise);
            [pairwise, Job::each("bitmask", grids.to_vec(), Grid::is_valid)]
        };
        // A second 1 in the row alone, the column alone, and the box alone.
        let with_repeats = [(0, W), (H, 0), (1, 1)].map(|(r, c)| {
            let mut rows = [[0; N]; N];
            (rows[0][0], rows[r][c]) = (1, 1);
            Grid::new(rows).expect("1 is a digit at any size")
        });
        jobs(&with_repeats).into_iter().try_for_each(|job| job.checked(&[false; 3]).map(drop))?;
        let [pairwise, bitmask] = jobs(&grids).map(|job| job.checked(&[true; N]));
        Ok((N as u64, vec![pairwise?, bitmask?]))
    }
    let sizes = [
        jobs::<2, 2, 4>(),
        jobs::<2, 3, 6>(),
        jobs::<3, 3, 9>(),
        jobs::<4, 4, 16>(),
        jobs::<5, 5, 25>(),
        jobs::<6, 6, 36>(),
        jobs::<8, 8, 64>(),
    ];
    let points = lab.sweep(Turns::Long, sizes)?;

    let exponent = |name: &str| {
        let at = |n| {
            points
                .iter()
                .find(|point| point.0 == n && point.1 == name)
                .map_or(f64::NAN, |point| point.2.value)
        };
        (at(64) / at(16)).log(4.0)
    };
    let caption = format!(
        "Nanoseconds per solved N×N grid. From 16 to 64, the bitmask's time grows as N^{:.1}, and the\npairwise check's as N^{:.1}.",
        exponent("bitmask"),
        exponent("pairwise")
    );
    curves(
        caption,
        Curves {
            title: "Time against the size of the board",
            x: ("N", Scale::Log),
            y: TIME,
            points,
        },
    )
}

/// A solver's exam: it finds the solution of a solved grid, and none for a board with a repeat.
pub fn refuses_repeats(solver: impl Fn(&[Board]) -> Job<'static>) -> Result<()> {
    let mut boards = sudoku_gen::boards(Kind::Solved, SEED, 0..9);
    boards.extend(Suite::Quick.boards().filter(|board| board.check().is_err()));
    solver(&boards).checked(&right_answers(&boards)).map(drop)
}

pub fn solver_worst_case(lab: &Lab) -> Result<Section> {
    refuses_repeats(|boards| {
        Job::each("sudoku-solve", boards.to_vec(), |board| solve(board) != Solutions::None)
    })?;
    let norvig: Board = NORVIG.parse()?;
    let grids = sudoku_gen::boards(Kind::Solved, SEED, 0..lab.size(200_000) + 81);
    // Any row of a random grid is a random order of the digits.
    let disguised = grids.iter().zip(0..lab.size(10_000)).map(|(grid, n)| {
        let digit = |i: usize| norvig.cells()[if n % 2 == 0 { i } else { i % 9 * 9 + i / 9 }];
        Board::try_from(std::array::from_fn::<u8, 81, _>(|i| {
            digit(i).checked_sub(1).map_or(0, |d| grid.cells()[usize::from(d)])
        }))
    });
    let disguised = disguised.collect::<Result<Vec<_>, _>>()?;
    ensure!(disguised.iter().all(|board| solve(board) == Solutions::None), "solved the unsolvable");
    let sparse: Vec<Board> = grids
        .windows(81)
        .zip(0..)
        .map(|(grids, n)| sparse_board(grids, n))
        .collect::<Result<_>>()?;

    let mut table = Table::new(["boards", "how many", "unsolvable", "median ms", "worst ms"]);
    let mut dots = Vec::new();
    for (name, boards) in [
        ("Norvig's board", vec![norvig]),
        ("relabelled, transposed", disguised),
        ("random sparse", sparse),
    ] {
        let mut times: Vec<f64> = boards.iter().map(best_of_two).collect();
        times.sort_by(f64::total_cmp);
        let (typical, worst) = (times[times.len() / 2], times[times.len() - 1]);
        let unsolvable = boards.iter().filter(|board| solve(board) == Solutions::None).count();
        let [median_ms, worst_ms] = [typical, worst].map(|time| format!("{:.3}", time / 1e6));
        table.rows.push(vec![
            name.into(),
            thousands(boards.len() as u64),
            thousands(unsolvable as u64),
            median_ms,
            worst_ms,
        ]);
        dots.extend([
            (format!("{name}, median"), Estimate::new(typical, 0.0)),
            (format!("{name}, worst"), Estimate::new(worst, 0.0)),
        ]);
    }
    let caption = "Each board is timed twice and counts with its better time, so that the worst case is the\n\
                   solver's and not an interruption. Sparse boards are valid, with up to 25 independent digits.";
    Ok(Section {
        chart: Some(Dots::new("The solver on boards that make searches stall", dots).svg()?),
        caption: caption.into(),
        table,
    })
}

/// Takes its places from one board, and each digit from another grid, so it may have no solution.
fn sparse_board(grids: &[Board], number: u64) -> Result<Board> {
    let places = sudoku_gen::board(Kind::Clues(10 + (number % 16) as u8), SEED + 1, number);
    let mut cells = [0; 81];
    for at in (0..81).filter(|&at| places.cells()[at] != 0) {
        for grid in grids[at..].iter().chain(grids).take(4) {
            cells[at] = grid.cells()[at];
            if core_simd::is_valid(&cells.try_into()?) {
                break;
            }
            cells[at] = 0;
        }
    }
    Ok(cells.try_into()?)
}

fn best_of_two(board: &Board) -> f64 {
    let time = || {
        let start = Instant::now();
        black_box(solve(black_box(board)));
        start.elapsed().as_secs_f64() * 1e9
    };
    time().min(time())
}
