//! Gives the files, and `core-simd`, their turns.

use std::hint::black_box;
use std::io;
use std::time::{Duration, Instant};

use sudoku_board::Board;
use sudoku_judge::Runner;
use sudoku_timer::{Contender, Plan, Timing};

/// Before this, a JIT has not settled.
const WARM_UP: Duration = Duration::from_millis(700);
/// The race outlasts a slow spell, and gives each file enough turns.
const SHORTEST_RACE: Duration = Duration::from_secs(10);
const TIME_PER_FILE: Duration = Duration::from_secs(2);

pub struct Entrant<'a> {
    pub boards: &'a [Board],
    /// A file's place among the arguments and its process, or `None` for `core-simd`.
    pub file: Option<(usize, Runner)>,
}

impl Contender for Entrant<'_> {
    /// With the file's place.
    type Error = (usize, io::Error);

    fn inputs(&self) -> usize {
        self.boards.len()
    }

    fn time(&mut self, first: usize, count: usize) -> Result<Duration, Self::Error> {
        if let Some((place, runner)) = &mut self.file {
            return runner.time(first, count).map_err(|error| (*place, error));
        }
        let boards = self.boards[first..].iter().chain(self.boards.iter().cycle()).take(count);
        let start = Instant::now();
        black_box(boards.filter(|board| core_simd::is_valid(black_box(board))).count());
        Ok(start.elapsed())
    }
}

/// Tells `progress` how much of its time has passed, and how much it has in all.
pub fn race(
    entrants: &mut [Entrant],
    length: Option<Duration>,
    mut progress: impl FnMut(Duration, Duration),
) -> Result<Vec<Timing>, (usize, io::Error)> {
    for entrant in entrants.iter_mut().filter(|entrant| entrant.file.is_some()) {
        let (start, mut first) = (Instant::now(), 0);
        while start.elapsed() < WARM_UP {
            entrant.time(first, 64)?;
            first = (first + 64) % entrant.inputs();
        }
    }
    // Building the boards takes time that is not counted, so the clock on the wall says when to stop.
    let start = Instant::now();
    let length = length.unwrap_or(SHORTEST_RACE.max(TIME_PER_FILE * entrants.len() as u32));
    Plan::short_turns(length).run_while(entrants, |_| {
        progress(start.elapsed(), length);
        start.elapsed() < length
    })
}
