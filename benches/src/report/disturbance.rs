//! The warning that a run's times may be off.

use sudoku_timer::Timing;

use super::ids;

/// What to say with a table of these `ids`, if the run was too short or the machine too busy for it.
pub fn warning(ids: &[String], timings: &[Timing]) -> Option<String> {
    if timings.iter().any(Timing::is_brief) {
        return Some(
            "This run had too few turns to know how far off its times are, so it shows no ±.\n\
             One slow spell can spoil any of them: take it as a first look."
                .into(),
        );
    }
    let disturbed = ids.iter().zip(timings).filter(|(_, timing)| timing.is_disturbed());
    let disturbed: Vec<&str> = disturbed.map(|(id, _)| id.as_str()).collect();
    if disturbed.is_empty() {
        return None;
    }
    let cells = ids::in_few_words(&disturbed, &ids.iter().map(String::as_str).collect::<Vec<_>>());
    Some(format!(
        "This run was disturbed. The time may be off by more than 10% in {cells}.\n\
         Close other programs, and run it again."
    ))
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;
    use std::time::Duration;

    use sudoku_timer::{Contender, Plan};

    use super::*;

    #[test]
    fn a_warning_names_the_disturbed_cells() {
        /// Is left alone for so many calls, and slow after them.
        struct Quiet(usize);
        impl Contender for Quiet {
            type Error = Infallible;

            fn inputs(&self) -> usize {
                1
            }

            fn time(&mut self, _: usize, _: usize) -> Result<Duration, Infallible> {
                self.0 = self.0.saturating_sub(1);
                Ok(Duration::from_millis(if self.0 > 0 { 1 } else { 2 }))
            }
        }
        let plan = Plan::short_turns(Duration::from_secs(20));
        let Ok(timings) = plan.run(&mut [Quiet(usize::MAX), Quiet(1000)], |_| {});
        let ids = ["puzzles/calm", "late/busy"].map(String::from);
        assert!(warning(&ids, &timings).unwrap().contains("10% in late/busy.\n"));
        assert_eq!(warning(&ids[..1], &timings[..1]), None);
    }
}
