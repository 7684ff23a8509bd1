//! The fast variants, called directly as an importer calls them.

use anyhow::Result;
use core_simd::{Board, InstructionSet, Simd, Validator};
use sudoku_bench::measure::contender::{Contender, examined};
use sudoku_bench::report::chart::{Curves, Scale};
use sudoku_bench::report::page::Section;

use crate::contenders::{self, BATCH, PEER};
use crate::lab::{Lab, Measured, Turns, curves, dots, time_of};

pub fn against_the_peer(lab: &Lab) -> Result<Section> {
    let contenders = [
        contenders::peer(),
        Contender::each("branchless", core_branchless::is_valid),
        Contender::each("simd", core_simd::is_valid),
        Contender::of_batch(&Simd),
    ];
    let all = lab.on_puzzles(&contenders)?;
    let caption = format!(
        "On {}, on one thread. The peer's boards are converted beforehand.",
        lab.puzzles_label()
    );
    let speed_up = |measured: &Measured| Ok(time_of(&all, PEER)?.over(measured.time).to_string());
    dots(
        "The fast variants against the outside peer",
        caption,
        &all,
        ("times as fast as the peer", speed_up),
    )
}

pub fn instruction_sets(lab: &Lab) -> Result<Section> {
    let single = InstructionSet::available().map(|set| {
        Contender::each(&format!("simd, {}", set.name()), move |board| set.is_valid(board))
    });
    let batch = InstructionSet::available().map(|set| {
        Contender::batch(&format!("{BATCH}, {}", set.name()), move |boards, verdicts| {
            set.validate_batch(boards, verdicts);
        })
    });
    let all = lab.on_puzzles(&single.chain(batch).collect::<Vec<_>>())?;
    let scalar = time_of(&all, "simd, scalar")?;
    let caption =
        format!("On {}, with each instruction set that this CPU has.", lab.puzzles_label());
    let speed_up = |measured: &Measured| Ok(scalar.over(measured.time).to_string());
    dots("core-simd by instruction set", caption, &all, ("times as fast as scalar", speed_up))
}

pub fn batch_length(lab: &Lab) -> Result<Section> {
    fn in_pieces(
        name: &str,
        length: usize,
        validate: impl Fn(&[Board], &mut [bool]) + Clone + 'static,
    ) -> Contender {
        Contender::batch(name, move |boards, verdicts| {
            for (boards, verdicts) in boards.chunks(length).zip(verdicts.chunks_mut(length)) {
                validate(boards, verdicts);
            }
        })
    }
    let lengths: &[usize] = if lab.is_testing() {
        &[1, 48]
    } else {
        &[1, 2, 4, 8, 16, 31, 32, 48, 64, 96, 127, 128, 192, 256, 1024]
    };
    let steps = lengths.iter().map(|&length| {
        let looped = in_pieces("simd, in a loop", length, |boards, verdicts| {
            for (board, verdict) in boards.iter().zip(verdicts) {
                *verdict = core_simd::is_valid(board);
            }
        });
        let batch = in_pieces(BATCH, length, |b, v| Simd.validate_batch(b, v));
        Ok((length as u64, examined(&[looped, batch], &lab.puzzles)?))
    });
    let chart = Curves {
        title: "A batch against a loop over is_valid",
        x: ("boards per call", Scale::Log),
        y: ("ns per board", Scale::Linear),
        points: lab.sweep(Turns::Short, steps)?,
    };
    curves(
        format!("Nanoseconds per board, on {} cut into short batches.", lab.puzzles_label()),
        chart,
    )
}
