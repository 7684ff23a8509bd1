//! Times the old and the new version of each contender in pairs of turns.

use std::time::Duration;

use crate::change::{Change, Verdict, median};
use crate::{Contender, Plan};

/// Each process gets its own layout in memory, which can make the same code a few percent
/// slower for as long as it runs. So a comparison is cut into *sittings*, each with new processes.
const SITTINGS: u32 = 12;
/// With fewer pairs in a sitting, an interrupted one could decide its median.
const FEWEST_PAIRS: usize = 4;
/// The part of the budget that is kept for a second look at the contenders with no verdict.
const SECOND_LOOK: f64 = 0.2;

/// What is known of one contender so far.
#[derive(Clone, Default)]
struct Record {
    inputs_per_turn: Option<usize>,
    pairs: usize,
    /// Each sitting's median of new time over old time.
    sittings: Vec<f64>,
}

impl Plan {
    /// How the time of each contender has changed. `progress` is told how much time is spent.
    ///
    /// `start` is called for each sitting, and returns the old and the new version of every
    /// contender, in the same order each time. `threshold` is that of [`Change::verdict`].
    ///
    /// # Errors
    ///
    /// The first error of `start` or of any contender.
    pub fn compare<C: Contender>(
        self,
        threshold: f64,
        mut start: impl FnMut() -> Result<Vec<[C; 2]>, C::Error>,
        mut progress: impl FnMut(Duration),
    ) -> Result<Vec<Change>, C::Error> {
        let (mut records, mut spent) = (Vec::<Record>::new(), Duration::ZERO);
        let mut is_settled = Vec::new();
        for share in [1.0 - SECOND_LOOK, SECOND_LOOK] {
            let sitting = Self { budget: self.budget.mul_f64(share) / SITTINGS, ..self };
            for _ in 0..SITTINGS {
                let versions = start()?;
                records.resize(versions.len(), Record::default());
                is_settled.resize(versions.len(), false);
                let all = versions.into_iter().zip(&mut records).zip(&is_settled);
                let open = all.filter_map(|(entry, &is_settled)| (!is_settled).then_some(entry));
                spent += sitting.sit(open.collect())?;
                progress(spent);
            }
            let verdict = |record: &Record| Change::of(&record.sittings).verdict(threshold);
            is_settled = records.iter().map(|record| verdict(record) != Verdict::Unsure).collect();
            if !is_settled.contains(&false) {
                break;
            }
        }
        Ok(records.iter().map(|record| Change::of(&record.sittings)).collect())
    }

    /// Adds one sitting to each record, and returns how long its turns took.
    fn sit<C: Contender>(
        self,
        mut entries: Vec<([C; 2], &mut Record)>,
    ) -> Result<Duration, C::Error> {
        let mut ratios = vec![Vec::new(); entries.len()];
        let (mut rounds, mut spent) = (0, Duration::ZERO);
        while !entries.is_empty() && (spent < self.budget || rounds < FEWEST_PAIRS) {
            // Going first may be a gain or a loss, so each version does so once on each stretch.
            for order in [[0, 1], [1, 0]] {
                for ((versions, record), ratios) in entries.iter_mut().zip(&mut ratios) {
                    let count = match record.inputs_per_turn {
                        Some(count) => count,
                        None => *record.inputs_per_turn.insert(self.inputs_per_pair(versions)?),
                    };
                    let stretch = record.pairs / 2 % self.stretches;
                    let mut times = [0.0; 2];
                    for version in order {
                        let turn = self.take_turn(&mut versions[version], stretch, count)?;
                        times[version] = turn.nanoseconds_per_input;
                        spent += turn.spent;
                    }
                    ratios.push(times[1] / times[0]);
                    record.pairs += 1;
                }
                rounds += 1;
            }
        }
        for ((_, record), ratios) in entries.iter_mut().zip(ratios) {
            record.sittings.push(median(&ratios));
        }
        Ok(spent)
    }

    /// Both versions get the same inputs: as many as suit the slower one.
    fn inputs_per_pair<C: Contender>(self, [old, new]: &mut [C; 2]) -> Result<usize, C::Error> {
        Ok(self.inputs_per_turn(old)?.min(self.inputs_per_turn(new)?))
    }
}
