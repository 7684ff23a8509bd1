//! `sudoku gen`.

use std::io;

use crate::Status;
use crate::args::{Gen, Kind};
use crate::output::Output;

const BOARDS_AT_A_TIME: u64 = 8192;

pub fn run(args: &Gen, output: &mut Output) -> io::Result<Status> {
    let kind = match args.kind {
        Kind::Puzzle => sudoku_gen::Kind::Puzzle,
        Kind::Solved => sudoku_gen::Kind::Solved,
        Kind::Early => sudoku_gen::Kind::EarlyConflict,
        Kind::Late => sudoku_gen::Kind::LateConflict,
        Kind::Mixed => sudoku_gen::Kind::Mixed,
    };
    for start in (0..args.count).step_by(BOARDS_AT_A_TIME as usize) {
        let end = args.count.min(start.saturating_add(BOARDS_AT_A_TIME));
        for board in sudoku_gen::boards(kind, args.seed, start..end) {
            output.end_line(&board.to_ascii())?;
        }
    }
    Ok(Status::AllIsWell)
}
