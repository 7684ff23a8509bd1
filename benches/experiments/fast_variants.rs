//! The fast variants, called directly as an importer calls them.

use anyhow::Result;
use core_simd::{Board, InstructionSet, Simd, Validator};
use sudoku_bench::measure::contenders::{self, BATCH, PEER, checked};
use sudoku_bench::measure::job::Job;
use sudoku_bench::report::chart::{Curves, Scale};
use sudoku_bench::report::page::Section;

use crate::lab::{Lab, Measured, Turns, curves, dots, time_of};

pub fn against_the_peer(lab: &Lab) -> Result<Section> {
    let jobs = checked(&lab.puzzles, |boards| {
        [
            contenders::peer(boards),
            Job::each("branchless", boards, core_branchless::is_valid),
            Job::each("simd", boards, core_simd::is_valid),
            contenders::batch(&Simd, boards),
        ]
    });
    let all = lab.measure(Turns::Short, jobs?)?;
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
    let jobs = checked(&lab.puzzles, |boards| {
        let single = InstructionSet::available().map(move |set| {
            Job::each(&format!("simd, {}", set.name()), boards, move |b| set.is_valid(b))
        });
        let batch = InstructionSet::available().map(move |set| {
            Job::new(&format!("{BATCH}, {}", set.name()), boards.len(), move |range, verdicts| {
                set.validate_batch(&boards[range], verdicts);
            })
        });
        single.chain(batch)
    });
    let all = lab.measure(Turns::Short, jobs?)?;
    let scalar = time_of(&all, "simd, scalar")?;
    let caption =
        format!("On {}, with each instruction set that this CPU has.", lab.puzzles_label());
    let speed_up = |measured: &Measured| Ok(scalar.over(measured.time).to_string());
    dots("core-simd by instruction set", caption, &all, ("times as fast as scalar", speed_up))
}

pub fn batch_length(lab: &Lab) -> Result<Section> {
    fn in_pieces<'a>(
        name: &str,
        boards: &'a [Board],
        length: usize,
        validate: impl Fn(&[Board], &mut [bool]) + 'a,
    ) -> Job<'a> {
        Job::new(name, boards.len(), move |range, verdicts| {
            for (boards, verdicts) in boards[range].chunks(length).zip(verdicts.chunks_mut(length))
            {
                validate(boards, verdicts);
            }
        })
    }
    let steps = [1, 2, 4, 8, 16, 31, 32, 48, 64, 96, 127, 128, 192, 256, 1024].map(|length| {
        let jobs = checked(&lab.puzzles, |boards| {
            let looped = in_pieces("simd, in a loop", boards, length, |boards, verdicts| {
                for (board, verdict) in boards.iter().zip(verdicts) {
                    *verdict = core_simd::is_valid(board);
                }
            });
            let batch = in_pieces(BATCH, boards, length, |b, v| Simd.validate_batch(b, v));
            [looped, batch]
        });
        Ok((length as u64, jobs?))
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
