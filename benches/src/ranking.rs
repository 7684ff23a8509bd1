//! The ranked table that a race ends with.

use std::path::Path;

use anyhow::Result;

use crate::chart::Dots;
use crate::estimate::{Estimate, figure};
use crate::page::{self, Section};
use crate::table::{BEST, Table};

/// Nanoseconds per board for one contender on one workload.
pub struct Timing {
    /// Who was timed.
    pub contender: String,
    /// On which boards.
    pub workload: &'static str,
    /// What those boards are, in one line.
    pub about: &'static str,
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
        let value = |name: &str| ranking.ranked_time(name).map_or(f64::INFINITY, |time| time.value);
        contenders.sort_by(|a, b| value(a).total_cmp(&value(b)));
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
        let (chart, caption) = (self.chart(self.workloads[0]).svg()?, self.caption());
        Ok(Section { chart, caption, table: self.table() })
    }

    /// Writes a page with the table, the `warning` under it, and a chart for every workload.
    pub fn write_page(&self, path: &Path, warning: Option<&str>) -> Result<()> {
        page::write_body(path, &self.html(warning)?)
    }

    fn html(&self, warning: Option<&str>) -> Result<String> {
        let legend = format!("{BEST}marks the fastest on each workload, and any that tie with it.");
        let mut html =
            page::captioned(&format!("{}\n{legend}", self.caption()), &self.marked_table());
        if let Some(warning) = warning {
            html += &format!("<p class=warning>{}</p>\n", page::prose(warning));
        }
        html += "<main class=charts>\n";
        for &workload in &self.workloads {
            let about = self.timings_on(workload).next().map_or("", |timing| timing.about);
            let (name, about) = (page::prose(workload), page::prose(about));
            let chart = self.chart(workload).svg()?;
            html += &format!("<section><h2>{name}</h2>\n<p>{about}</p>\n{chart}</section>\n");
        }
        Ok(html + "</main>\n")
    }

    fn timings_on(&self, workload: &str) -> impl Iterator<Item = &Timing> {
        self.timings.iter().filter(move |timing| timing.workload == workload)
    }

    /// The table, with a mark on each workload's fastest time and on those tied with it.
    fn marked_table(&self) -> Table {
        let mut table = self.table();
        // The workloads follow the columns for the name and the rank.
        for (column, workload) in (2..).zip(&self.workloads) {
            let times = self.timings_on(workload).map(|timing| timing.time);
            let Some(fastest) = times.min_by(|a, b| a.value.total_cmp(&b.value)) else { continue };
            for (row, name) in table.rows.iter_mut().zip(&self.contenders) {
                if self.time(name, workload).is_some_and(|time| time.ties_with(fastest)) {
                    row[column].insert_str(0, BEST);
                }
            }
        }
        table
    }

    fn caption(&self) -> String {
        format!(
            "Nanoseconds per board. Rank, boards/s and speed-up are for `{}`.\n\
             Each figure is the time when left alone, and ± is how far a second run is likely to differ.\n\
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

    /// One workload as a chart, with the fastest on top.
    fn chart(&self, workload: &str) -> Dots {
        let mut rows: Vec<_> =
            self.timings_on(workload).map(|t| (t.contender.clone(), t.time)).collect();
        rows.sort_by(|a, b| a.1.value.total_cmp(&b.1.value));
        Dots::new(&format!("Time to validate one board: {workload}"), rows)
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

    fn timing(contender: &str, workload: &'static str, value: f64) -> Timing {
        let time = Estimate { low: value - 1.0, value, high: value + 1.0 };
        Timing { contender: contender.into(), workload, about: "Some boards.", time }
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

    #[test]
    fn the_page_charts_every_workload_and_marks_the_fastest() {
        let ranking = Ranking::new(vec![
            timing("a", "puzzles", 20.0),
            timing("b", "puzzles", 21.5),
            timing("c", "puzzles", 23.0),
            timing("a", "early", 20.0),
            timing("c", "early", 5.0),
        ])
        .unwrap();
        let rows = ranking.marked_table().rows;
        let marks: Vec<_> =
            rows.iter().map(|row| [2, 3].map(|c| row[c].starts_with(BEST))).collect();
        assert_eq!(marks, [[true, false], [true, false], [false, true]]);

        let html = ranking.html(Some("Too <busy>")).unwrap();
        let counts = ["<svg", "Some boards.", "class=best"].map(|part| html.matches(part).count());
        assert_eq!(counts, [2, 2, 3]);
        assert!(html.contains("</table></div>\n<p class=warning>Too &lt;busy></p>"));
    }
}
