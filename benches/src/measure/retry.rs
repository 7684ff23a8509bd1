//! Measuring again while the machine is too busy.

use anyhow::Result;

/// Calls `measure` with each of the `lengths`, until its outcome's `spread` is within `limit`.
/// Returns the outcome with the least spread, so the figures themselves play no part in the choice.
pub fn calmest<T>(
    lengths: &[u32],
    limit: f64,
    spread: impl Fn(&T) -> f64,
    mut measure: impl FnMut(u32) -> Result<T>,
) -> Result<T> {
    let mut calmest = measure(lengths[0])?;
    for &length in &lengths[1..] {
        if spread(&calmest) <= limit {
            break;
        }
        eprintln!(
            "Disturbed, by ±{:.0}%: measuring for {length} times as long",
            100.0 * spread(&calmest)
        );
        let again = measure(length)?;
        if spread(&again) < spread(&calmest) {
            calmest = again;
        }
    }
    Ok(calmest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_stops_when_calm_and_else_keeps_the_calmest() {
        let run = |spreads: [f64; 3]| {
            let mut lengths = Vec::new();
            let measure = |length| {
                lengths.push(length);
                Ok(spreads[lengths.len() - 1])
            };
            (calmest(&[1, 2, 4], 0.1, |&spread| spread, measure).unwrap(), lengths)
        };
        assert_eq!(run([0.05, 0.02, 0.02]), (0.05, vec![1]));
        assert_eq!(run([0.3, 0.08, 0.02]), (0.08, vec![1, 2]));
        assert_eq!(run([0.3, 0.2, 0.4]), (0.2, vec![1, 2, 4]));
    }
}
