//! The ranked table that a race ends with.

use anyhow::Result;
use itertools::Itertools;

use super::chart::Dots;
use super::comparison::{Baseline, Outcome};
use super::page::Section;
use super::table::Table;
use crate::measure::estimate::{Estimate, figure};
use crate::measure::workloads::Workload;

/// Nanoseconds per board for one contender on one workload.
pub struct Cell<'a> {
    /// Who was timed.
    pub contender: String,
    /// On which boards.
    pub workload: &'a Workload,
    /// How long a board took.
    pub time: Estimate,
    /// How it compares with the baseline.
    pub outcome: Option<Outcome>,
}

impl<'a> Cell<'a> {
    /// A cell with no baseline.
    pub fn new(contender: &str, workload: &'a Workload, time: Estimate) -> Self {
        Self { contender: contender.into(), workload, time, outcome: None }
    }

    /// What the old code takes by this cell's measure: its time without the change that the pairs
    /// showed. The figure that was saved is from another run, and may not fit either.
    pub(crate) fn old_time(&self) -> Option<f64> {
        let Outcome::Timed(change, _) = self.outcome? else { return None };
        Some(self.time.value / (1.0 + change.value))
    }

    /// Its benchmark id, such as `puzzles/bitmask`.
    pub fn id(&self) -> String {
        format!("{}/{}", self.workload.name, self.contender)
    }
}

/// The cells of one run, ranked by its first workload.
pub struct Ranking<'a> {
    /// Workload by workload, and the fastest first.
    pub(crate) columns: Vec<Vec<Cell<'a>>>,
    pub(crate) baseline: Option<Baseline<'a>>,
}

impl<'a> Ranking<'a> {
    /// Ranks the `cells`, which come workload by workload. There must be at least one.
    pub fn new(cells: Vec<Cell<'a>>, baseline: Option<Baseline<'a>>) -> Self {
        let by_time = |a: &Cell, b: &Cell| a.time.value.total_cmp(&b.time.value);
        let columns = cells.into_iter().chunk_by(|cell| cell.workload.name);
        let columns = columns.into_iter().map(|(_, cells)| cells.sorted_by(by_time).collect());
        Self { columns: columns.collect(), baseline }
    }

    /// The first workload's chart, under this `title`, and the whole table.
    pub fn section(&self, title: &str) -> Result<Section> {
        let chart = Some(chart(title, &self.columns[0])?);
        Ok(Section { chart, caption: self.caption(), table: self.table() })
    }

    /// The caption and the table, for a terminal.
    pub fn text(&self) -> String {
        Section { chart: None, caption: self.caption(), table: self.table() }.text()
    }

    /// What the percentages of a comparison are of, if it has any.
    pub fn legend(&self) -> Option<String> {
        self.baseline.as_ref()?.legend(&self.outcomes())
    }

    /// What goes under the table: why some ids have no verdict.
    pub fn notes(&self) -> Vec<String> {
        self.baseline.iter().flat_map(|baseline| baseline.notes(&self.outcomes())).collect()
    }

    fn outcomes(&self) -> Vec<(String, Outcome)> {
        self.columns.iter().flatten().filter_map(|cell| Some((cell.id(), cell.outcome?))).collect()
    }

    pub(crate) fn caption(&self) -> String {
        let ranked_by = self.columns[0][0].workload.name;
        let mut caption = format!(
            "Nanoseconds per board when the machine leaves it alone, ranked by `{ranked_by}`."
        );
        if self.columns[0][0].time.spread() > 0.0 {
            caption += "\n± is how far a second run is likely to differ. Contenders that overlap are tied.";
        }
        if let Some(baseline) = &self.baseline {
            caption += &format!("\n{}", baseline.caption(&self.outcomes()));
        }
        caption
    }

    fn table(&self) -> Table {
        self.table_of(str::to_owned, |cell, _| match cell.outcome {
            Some(outcome) => format!("{} {outcome}", cell.time),
            None => cell.time.to_string(),
        })
    }

    /// The table, as `write_name` and `write_cell` fill it. The second is told whether its cell
    /// is the workload's fastest, or tied with that.
    pub(crate) fn table_of(
        &self,
        write_name: fn(&str) -> String,
        write_cell: fn(&Cell, bool) -> String,
    ) -> Table {
        let ranked = &self.columns[0];
        let workloads = self.columns.iter().map(|column| column[0].workload.name);
        let mut table = Table::new(["contender", "rank"].into_iter().chain(workloads));
        // A comparison needs the room of these two columns.
        let naive = ranked.iter().find(|cell| cell.contender == "naive");
        let extras = if self.baseline.is_some() { 0 } else { 1 + naive.iter().len() };
        table.header.extend(["boards/s", "vs naive"].map(String::from).into_iter().take(extras));

        for name in self.columns.iter().flatten().map(|cell| &cell.contender).unique() {
            let place = |column: &[Cell]| column.iter().position(|cell| cell.contender == *name);
            let times = self.columns.iter().map(|column| {
                let cell = &column[place(column)?];
                Some(write_cell(cell, cell.time.ties_with(column[0].time)))
            });
            let time = place(ranked).map(|place| ranked[place].time);
            let rate = time.map(|time| format!("{} M", figure(time.as_rate().value)));
            let speed_up = naive.zip(time).map(|(naive, time)| naive.time.over(time).value);
            let speed_up = speed_up.map(|times| format!("{}×", figure(times)));

            let row = [Some(write_name(name)), place(ranked).map(|place| rank(ranked, place))];
            let row = row.into_iter().chain(times).chain([rate, speed_up].into_iter().take(extras));
            table.rows.push(row.map(|text| text.unwrap_or_else(|| "-".into())).collect());
        }
        table
    }
}

/// Overlap does not pass along a chain, so each contender names its own ties.
fn rank(ranked: &[Cell], place: usize) -> String {
    let ties = ranked.iter().positions(|other| other.time.ties_with(ranked[place].time));
    match ties.filter(|&other| other != place).map(|other| other + 1).join(", ").as_str() {
        "" => (place + 1).to_string(),
        tied => format!("{} (tied with {tied})", place + 1),
    }
}

pub(crate) fn chart(title: &str, column: &[Cell]) -> Result<String> {
    let rows = column.iter().map(|cell| (cell.contender.clone(), cell.time)).collect();
    Dots::new(title, rows).svg()
}

#[cfg(test)]
pub(crate) mod tests {
    use sudoku_timer::Change;

    use super::*;

    static PUZZLES: Workload = Workload { name: "puzzles", about: "Some.", boards: Vec::new() };
    static SOLVED: Workload = Workload { name: "solved", about: "Some.", boards: Vec::new() };

    fn cells() -> Vec<Cell<'static>> {
        let puzzles = [("naive", 100.0), ("a", 21.5), ("b", 20.0)].map(|cell| (&PUZZLES, cell));
        let all = puzzles.into_iter().chain([(&SOLVED, ("c", 5.0))]);
        all.map(|(on, (name, time))| Cell::new(name, on, Estimate::new(time, 0.05))).collect()
    }

    #[test]
    fn the_table_ranks_and_calls_ties() {
        let table = Ranking::new(cells(), None).table();
        assert_eq!(table.header.join("|"), "contender|rank|puzzles|solved|boards/s|vs naive");
        assert_eq!(table.rows[0], ["b", "1 (tied with 2)", "20.0 ±5%", "-", "50.0 M", "5.00×"]);
        assert_eq!(table.rows[2][..2], ["naive", "3"]);
        assert_eq!(table.rows[3], ["c", "-", "-", "5.00 ±5%", "-", "-"]);

        let without_naive = Ranking::new(cells().split_off(3), None).table();
        assert_eq!(without_naive.header, ["contender", "rank", "solved", "boards/s"]);
    }

    fn timed(low: f64, value: f64, high: f64) -> Outcome {
        let change = Change { low, value, high };
        Outcome::Timed(change, change.verdict(0.05))
    }

    fn compared(outcomes: [Outcome; 4]) -> Ranking<'static> {
        let cells = cells().into_iter().zip(outcomes);
        let cells = cells.map(|(cell, outcome)| Cell { outcome: Some(outcome), ..cell });
        let baseline =
            Baseline { name: "old", threshold: 0.05, only_there: vec!["late/<d>".into()] };
        Ranking::new(cells.collect(), Some(baseline))
    }

    /// `naive` is slower, `a` the same, `b` faster and `c` unsure.
    pub fn with_verdicts() -> Ranking<'static> {
        compared([
            timed(0.2, 0.25, 0.3),
            timed(-0.01, 0.0, 0.04),
            timed(-0.5, -0.5, -0.5),
            timed(0.01, 0.06, 0.09),
        ])
    }

    fn said(ranking: &Ranking) -> [String; 4] {
        let rows = ranking.table().rows;
        [&rows[0][2], &rows[1][2], &rows[2][2], &rows[3][3]].map(String::clone)
    }

    #[test]
    fn every_cell_says_what_changed() {
        let ranking = with_verdicts();
        assert_eq!(
            said(&ranking),
            ["20.0 ±5% faster 50%", "21.5 ±5% same", "100 ±5% slower 25%", "5.00 ±5% unsure"]
        );
        assert!(ranking.notes()[0].contains("solved/c (+1.0% to +9.0%)."));
    }

    #[test]
    fn a_cell_with_no_verdict_says_why() {
        let was = Outcome::OnlyFigure(Estimate::new(80.0, 0.02));
        let ranking = compared([was, Outcome::New, was, Outcome::OtherBoards]);
        assert_eq!(
            said(&ranking),
            ["20.0 ±5% was 80.0", "21.5 ±5% new", "100 ±5% was 80.0", "5.00 ±5% other boards"]
        );
        let notes = ranking.notes();
        assert_eq!(notes.len(), 4);
        for (note, part) in notes.iter().zip([
            "`old`: puzzles/a.",
            "run: late/<d>.",
            "generated boards, so `solved` is not",
            "--save-baseline old",
        ]) {
            assert!(note.contains(part), "{note}");
        }
    }
}
