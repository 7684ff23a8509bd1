//! The README's two ways to check a data set, each as a whole program on a file.

use std::cell::OnceCell;
use std::fmt::Write;
use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};
use sudoku_bench::measure::contender::examined;
use sudoku_bench::measure::estimate::thousands;
use sudoku_bench::report::page::Section;
use sudoku_bench::report::table::Table;
use sudoku_board::Board;
use sudoku_gen::Kind;

use crate::contenders::{self, PEER};
use crate::lab::{Lab, Turns};
use crate::programs::{build, build_sudoku, whole_run};

const FILE: &str = "puzzles.csv";

pub fn against_the_peer(lab: &Lab) -> Result<Section> {
    let (rows, solutions) = (lab.size(500_000), lab.boards(Kind::Solved));
    let pairs = lab.boards(Kind::Puzzle).into_iter().zip(solutions);
    let pairs: Vec<[Board; 2]> = pairs.map(|(blanks, solved)| pair(&blanks, solved)).collect();
    let folder = tempfile::tempdir()?;
    let (program, sudoku) = (build(lab, "data-set", "data-set")?, build_sudoku(lab)?);
    let commands = || {
        let mut both = [Command::new(&program), Command::new(&sudoku)];
        both[1].args(["check", "--pairs", FILE]);
        both.iter_mut().for_each(|command| _ = command.current_dir(&folder));
        both
    };

    // A program that checked nothing would be fast too.
    fs::write(folder.path().join(FILE), csv([pairs[0], [pairs[0][0], pairs[1][1]]].iter()))?;
    for mut command in commands() {
        ensure!(command.output()?.status.code() == Some(1), "{command:?} passes a wrong solution");
    }

    fs::write(folder.path().join(FILE), csv(pairs.iter().cycle().take(rows as usize)))?;
    let failure = OnceCell::new();
    let mut jobs = examined([&contenders::peer()], pairs.as_flattened())?;
    jobs.extend(commands().map(|command| whole_run(command, 0, &failure)));
    let all = lab.measure(Turns::Long, jobs)?;
    failure.into_inner().map_or(Ok(()), Err)?;

    let peer = all[0].time.times(2);
    let mut table = Table::new(["what", "ns per row", "times the peer's time"]);
    for (name, time) in [
        (format!("{PEER}, on two ready boards"), peer),
        ("the README's program".into(), all[1].time.per(rows)),
        ("sudoku check --pairs".into(), all[2].time.per(rows)),
    ] {
        table.rows.push(vec![name, time.to_string(), time.over(peer).to_string()]);
    }
    let caption = format!(
        "On {} rows of `id,puzzle,solution,clues,difficulty`. The two programs are timed from their\n\
         start to their end, on a file in the page cache.",
        thousands(rows)
    );
    Ok(Section { chart: None, caption, table })
}

/// A puzzle with this `solution`, which is blank where `blanks` is, and the solution.
fn pair(blanks: &Board, solution: Board) -> [Board; 2] {
    let cell = |at: usize| if blanks.cells()[at] == 0 { 0 } else { solution.cells()[at] };
    let puzzle = Board::try_from(std::array::from_fn::<u8, 81, _>(cell));
    [puzzle.expect("its cells come from a board"), solution]
}

fn csv<'a>(pairs: impl Iterator<Item = &'a [Board; 2]>) -> String {
    let mut text = String::from("id,puzzle,solution,clues,difficulty\n");
    for (id, [puzzle, solution]) in pairs.enumerate() {
        let clues = puzzle.cells().iter().filter(|&&cell| cell != 0).count();
        writeln!(text, "{id},{puzzle},{solution},{clues},2.5").expect("a string takes any text");
    }
    text
}
