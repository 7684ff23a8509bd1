#![doc = include_str!("../README.md")]

mod change;
mod cpu;
#[cfg(target_os = "linux")]
mod fastest_cpu;
mod pairs;
mod timing;

use std::time::Duration;

#[doc(hidden)]
pub use change::{Change, Verdict};
pub use cpu::pin_this_thread;
#[doc(hidden)]
pub use timing::{FEWEST_TURNS, MOST_SPREAD, Timing};

/// Something to time, with its inputs.
#[doc(hidden)]
pub trait Contender {
    /// Why a turn can fail.
    type Error;

    /// How many inputs it has. There is at least one.
    fn inputs(&self) -> usize;

    /// How long `count` inputs take, from number `first` on. The first follows the last.
    fn time(&mut self, first: usize, count: usize) -> Result<Duration, Self::Error>;
}

/// How to take turns.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Plan {
    /// A turn lasts at least this long, and less than twice as long unless one input does.
    pub turn: Duration,
    /// How many stretches are timed. They are spread evenly over the input.
    pub stretches: usize,
    /// When to stop, counting the time of all contenders. Every stretch is timed at least once.
    pub budget: Duration,
}

struct Turn {
    nanoseconds_per_input: f64,
    /// With the warm-up.
    spent: Duration,
}

impl Plan {
    /// Turns that are short enough to fit between interruptions.
    #[must_use]
    pub const fn short_turns(budget: Duration) -> Self {
        Self { turn: Duration::from_micros(250), stretches: 32, budget }
    }

    /// Times the contenders, and tells `progress` how much of the budget is spent.
    ///
    /// # Errors
    ///
    /// The first error of any contender.
    pub fn run<C: Contender>(
        self,
        contenders: &mut [C],
        mut progress: impl FnMut(Duration),
    ) -> Result<Vec<Timing>, C::Error> {
        self.run_while(contenders, |spent| {
            progress(spent);
            spent < self.budget
        })
    }

    /// As [`run`](Self::run), but `goes_on` decides after each round, and not the budget.
    ///
    /// # Errors
    ///
    /// The first error of any contender.
    pub fn run_while<C: Contender>(
        self,
        contenders: &mut [C],
        mut goes_on: impl FnMut(Duration) -> bool,
    ) -> Result<Vec<Timing>, C::Error> {
        let counts = contenders.iter_mut().map(|contender| self.inputs_per_turn(contender));
        let counts = counts.collect::<Result<Vec<_>, _>>()?;
        let mut turns = vec![vec![Vec::new(); self.stretches]; contenders.len()];

        let (mut round, mut spent) = (0, Duration::ZERO);
        while !contenders.is_empty() && (goes_on(spent) || round < self.stretches) {
            let stretch = round % self.stretches;
            for ((contender, &count), turns) in contenders.iter_mut().zip(&counts).zip(&mut turns) {
                let turn = self.take_turn(contender, stretch, count)?;
                turns[stretch].push(turn.nanoseconds_per_input);
                spent += turn.spent;
            }
            round += 1;
        }
        Ok(turns.into_iter().map(|turns| Timing::of(turns, spent)).collect())
    }

    fn take_turn<C: Contender>(
        self,
        contender: &mut C,
        stretch: usize,
        count: usize,
    ) -> Result<Turn, C::Error> {
        let inputs = contender.inputs();
        let first = stretch * inputs / self.stretches;
        // Others have had the caches since its last turn. Warm up on the inputs
        // before the stretch, so that the branch predictor can't learn the stretch.
        let warm_up = contender.time((first + inputs - count % inputs) % inputs, count)?;
        let turn = contender.time(first, count)?;
        Ok(Turn {
            nanoseconds_per_input: turn.as_secs_f64() * 1e9 / count as f64,
            spent: warm_up + turn,
        })
    }

    /// A power of two, so that turns are whole batches, and the next run picks the same.
    fn inputs_per_turn<C: Contender>(self, contender: &mut C) -> Result<usize, C::Error> {
        const TRIES: usize = 3;
        let (mut first, mut count, mut long_enough) = (0, 1, 0);
        // One long try may have been interrupted.
        while long_enough < TRIES {
            let time = contender.time(first, count)?;
            first = (first + count) % contender.inputs();
            if time >= self.turn {
                long_enough += 1;
            } else {
                (count, long_enough) = (2 * count, 0);
            }
        }
        Ok(count)
    }
}
