//! The ranked table that a race ends with.

use anyhow::Result;

use crate::chart::Dots;
use crate::estimate::{Estimate, figure};
use crate::page::Section;
use crate::table::Table;

/// Nanoseconds per board for one contender on one workload.
pub struct Timing {
    /// Who was timed.
    pub contender: String,
    /// On which boards.
    pub workload: &'static str,
    /// How long a board took.
    pub time: Estimate,
}

/// The timings of one run, ranked by its first workload.
pub struct Ranking {
    timings: Vec<Timing>,
    workloads: Vec<&'static str>,
    contenders: Vec<String>,
}

impl Ranking {
    /// Ranks the timings, if there are any.
    pub fn new(timings: Vec<Timing>) -> Option<Self> {
        timings.first()?;
        let workloads = distinct(timings.iter().map(|timing| timing.workload));
        let mut contenders = distinct(timings.iter().map(|timing| timing.contender.clone()));
        let mut ranking = Self { timings, workloads, contenders: Vec::new() };
        let median =
            |name: &str| ranking.ranked_time(name).map_or(f64::INFINITY, |time| time.value);
        contenders.sort_by(|a, b| median(a).total_cmp(&median(b)));
        ranking.contenders = contenders;
        Some(ranking)
    }

    fn time(&self, contender: &str, workload: &str) -> Option<Estimate> {
        let found =
            self.timings.iter().find(|t| t.contender == contender && t.workload == workload);
        found.map(|timing| timing.time)
    }

    fn ranked_time(&self, contender: &str) -> Option<Estimate> {
        self.time(contender, self.workloads[0])
    }

    /// The chart and the whole table.
    pub fn section(&self) -> Result<Section> {
        let (chart, caption) = (self.chart().svg()?, self.caption());
        Ok(Section { chart, caption, table: self.table() })
    }

    fn caption(&self) -> String {
        format!(
            "Nanoseconds per board. Rank, boards/s and speed-up are for `{}`.\n\
             Each figure is a median, and ± reaches over the middle half of the samples.\n\
             Contenders whose intervals overlap are tied.",
            self.workloads[0]
        )
    }

    fn table(&self) -> Table {
        let workloads = &self.workloads;
        let naive = self.ranked_time("naive");
        let mut table =
            Table::new(["contender", "rank"].iter().chain(workloads).chain(&["boards/s"]));
        table.header.extend(naive.map(|_| "vs naive".into()));

        let or_dash = |text: Option<String>| text.unwrap_or_else(|| "-".into());
        for (place, name) in self.contenders.iter().enumerate() {
            let ranked = self.ranked_time(name);
            let mut row = vec![name.clone(), or_dash(ranked.map(|time| self.rank(place, time)))];
            row.extend(
                workloads.iter().map(|w| or_dash(self.time(name, w).map(|t| t.to_string()))),
            );
            row.push(or_dash(ranked.map(|time| format!("{} M", figure(time.as_rate().value)))));
            row.extend(naive.map(|naive| {
                or_dash(ranked.map(|time| format!("{}×", figure(naive.value / time.value))))
            }));
            table.rows.push(row);
        }
        table
    }

    /// Overlap does not pass along a chain, so each contender names its own ties.
    fn rank(&self, place: usize, time: Estimate) -> String {
        let tied: Vec<String> = (0..self.contenders.len())
            .filter(|&other| other != place)
            .filter(|&other| {
                self.ranked_time(&self.contenders[other]).is_some_and(|t| t.ties_with(time))
            })
            .map(|other| (other + 1).to_string())
            .collect();
        if tied.is_empty() {
            (place + 1).to_string()
        } else {
            format!("{} (tied with {})", place + 1, tied.join(", "))
        }
    }

    /// The ranked workload as a chart.
    fn chart(&self) -> Dots {
        let timed =
            self.contenders.iter().filter_map(|name| Some((name.clone(), self.ranked_time(name)?)));
        Dots::new(&format!("Time to validate one board: {}", self.workloads[0]), timed.collect())
    }
}

/// Each item once, in the order of first appearance.
pub(crate) fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = Vec::new();
    for item in items {
        if !seen.contains(&item) {
            seen.push(item);
        }
    }
    seen
}

#[cfg(test)]
mod tests {
    use super::*;

    fn timing(contender: &str, workload: &'static str, median: f64) -> Timing {
        let time = Estimate { low: median - 1.0, value: median, high: median + 1.0 };
        Timing { contender: contender.into(), workload, time }
    }

    #[test]
    fn the_table_ranks_and_calls_ties() {
        let ranking = Ranking::new(vec![
            timing("naive", "puzzles", 100.0),
            timing("a", "puzzles", 21.5),
            timing("b", "puzzles", 20.0),
            timing("c", "solved", 5.0),
        ]);
        let table = ranking.unwrap().table();
        assert_eq!(
            table.header,
            ["contender", "rank", "puzzles", "solved", "boards/s", "vs naive"]
        );
        assert_eq!(table.rows[0], ["b", "1 (tied with 2)", "20.0 ±5%", "-", "50.0 M", "5.00×"]);
        assert_eq!(table.rows[2][..2], ["naive", "3"]);
        assert_eq!(table.rows[3], ["c", "-", "-", "5.00 ±20%", "-", "-"]);
    }

    #[test]
    fn there_is_no_speed_up_without_naive_and_no_table_without_timings() {
        let ranking = Ranking::new(vec![timing("a", "solved", 20.0)]).unwrap();
        assert_eq!(ranking.table().header, ["contender", "rank", "solved", "boards/s"]);
        assert!(Ranking::new(Vec::new()).is_none());
    }
}
