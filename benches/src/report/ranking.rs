//! The ranked table that a race ends with.

use anyhow::Result;
use itertools::Itertools;

use super::chart::Dots;
use super::page::{self, Section};
use super::table::{BEST, Table};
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
    /// How long it took in the baseline.
    pub before: Option<Estimate>,
}

impl<'a> Cell<'a> {
    /// A cell with no baseline.
    pub fn new(contender: &str, workload: &'a Workload, time: Estimate) -> Self {
        Self { contender: contender.into(), workload, time, before: None }
    }
}

/// The cells of one run, ranked by its first workload.
pub struct Ranking<'a> {
    /// Workload by workload, and the fastest first.
    columns: Vec<Vec<Cell<'a>>>,
    /// The baseline's name, and the least change that is called one.
    baseline: Option<(&'a str, f64)>,
}

impl<'a> Ranking<'a> {
    /// Ranks the `cells`, which come workload by workload. There must be at least one.
    pub fn new(cells: Vec<Cell<'a>>, baseline: Option<(&'a str, f64)>) -> Self {
        let by_time = |a: &Cell, b: &Cell| a.time.value.total_cmp(&b.time.value);
        let columns = cells.into_iter().chunk_by(|cell| cell.workload.name);
        let columns = columns.into_iter().map(|(_, cells)| cells.sorted_by(by_time).collect());
        Self { columns: columns.collect(), baseline }
    }

    /// The first workload's chart, and the whole table.
    pub fn section(&self) -> Result<Section> {
        let chart = Some(chart(&self.columns[0])?);
        Ok(Section { chart, caption: self.caption(), table: self.table("") })
    }

    /// The table, the `warning` under it, and a chart for every workload.
    pub fn html(&self, warning: Option<&str>) -> Result<String> {
        let legend = format!("{BEST}marks the fastest on each workload, and any that tie with it.");
        let mut html = page::captioned(&format!("{}\n{legend}", self.caption()), &self.table(BEST));
        html.extend(warning.map(|text| format!("<p class=warning>{}</p>\n", page::prose(text))));
        html += "<main class=charts>\n";
        for column in &self.columns {
            let (Workload { name, about, .. }, chart) = (column[0].workload, chart(column)?);
            html += &format!("<section><h2>{name}</h2>\n<p>{about}</p>\n{chart}</section>\n");
        }
        Ok(html + "</main>\n")
    }

    fn caption(&self) -> String {
        let ranked_by = self.columns[0][0].workload.name;
        let mut caption = format!(
            "Nanoseconds per board when the machine leaves it alone, ranked by `{ranked_by}`."
        );
        if self.columns[0][0].time.spread() > 0.0 {
            caption += "\n± is how far a second run is likely to differ. Contenders that overlap are tied.";
        }
        caption.extend(self.baseline.map(|(name, threshold)| {
            let percent = 100.0 * threshold;
            format!("\nTimes are compared with `{name}`. A change within {percent:.0}%, or within the ±, is no change.")
        }));
        caption
    }

    /// `mark` goes before each workload's fastest time, and those tied with it.
    fn table(&self, mark: &str) -> Table {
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
                let mark = if cell.time.ties_with(column[0].time) { mark } else { "" };
                Some(format!("{mark}{}{}", cell.time, self.change(cell)))
            });
            let time = place(ranked).map(|place| ranked[place].time);
            let rate = time.map(|time| format!("{} M", figure(time.as_rate().value)));
            let speed_up = naive.zip(time).map(|(naive, time)| naive.time.over(time).value);
            let speed_up = speed_up.map(|times| format!("{}×", figure(times)));

            let row = [Some(name.clone()), place(ranked).map(|place| rank(ranked, place))];
            let row = row.into_iter().chain(times).chain([rate, speed_up].into_iter().take(extras));
            table.rows.push(row.map(|text| text.unwrap_or_else(|| "-".into())).collect());
        }
        table
    }

    fn change(&self, cell: &Cell) -> String {
        let Some((_, threshold)) = self.baseline else { return String::new() };
        match cell.before.map(|before| cell.time.change_from(before, threshold)) {
            None => " new".into(),
            Some(None) => " same".into(),
            Some(Some(change @ ..0.0)) => format!(" faster {:.0}%", -100.0 * change),
            Some(Some(change)) => format!(" slower {:.0}%", 100.0 * change),
        }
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

fn chart(column: &[Cell]) -> Result<String> {
    let rows = column.iter().map(|cell| (cell.contender.clone(), cell.time)).collect();
    Dots::new(&format!("Time to validate one board: {}", column[0].workload.name), rows).svg()
}

#[cfg(test)]
mod tests {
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
        let table = Ranking::new(cells(), None).table("");
        assert_eq!(table.header.join("|"), "contender|rank|puzzles|solved|boards/s|vs naive");
        assert_eq!(table.rows[0], ["b", "1 (tied with 2)", "20.0 ±5%", "-", "50.0 M", "5.00×"]);
        assert_eq!(table.rows[2][..2], ["naive", "3"]);
        assert_eq!(table.rows[3], ["c", "-", "-", "5.00 ±5%", "-", "-"]);

        let without_naive = Ranking::new(cells().split_off(3), None).table("");
        assert_eq!(without_naive.header, ["contender", "rank", "solved", "boards/s"]);
    }

    #[test]
    fn every_cell_says_what_changed() {
        let mut cells = cells();
        for (cell, before) in cells.iter_mut().zip([80.0, 21.0, 40.0]) {
            cell.before = Some(Estimate::new(before, 0.02));
        }
        let rows = Ranking::new(cells, Some(("old", 0.08))).table("").rows;
        let said = [&rows[0][2], &rows[1][2], &rows[2][2], &rows[3][3]];
        assert_eq!(
            said,
            ["20.0 ±5% faster 50%", "21.5 ±5% same", "100 ±5% slower 25%", "5.00 ±5% new"]
        );
    }

    #[test]
    fn the_page_charts_every_workload_and_marks_the_fastest() {
        let html = Ranking::new(cells(), None).html(Some("Too <busy>")).unwrap();
        let parts = ["<svg", "Some.", "class=best", "★ 20.0", "★ 21.5", "★ 5.00"];
        assert_eq!(parts.map(|part| html.matches(part).count()), [2, 2, 3, 1, 1, 1]);
        assert!(html.contains("</table></div>\n<p class=warning>Too &lt;busy></p>"));
    }
}
