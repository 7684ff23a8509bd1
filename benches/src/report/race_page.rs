//! The body of `race.html`: who won, what changed, the table and the charts.

use anyhow::Result;
use itertools::Itertools;
use sudoku_timer::Verdict;

use super::comparison::Outcome;
use super::page::prose;
use super::ranking::{self, Cell, Ranking};
use super::table::escape;
use crate::measure::estimate::figure;
use crate::measure::workloads::Workload;

/// The page's body. A `warning` about the run comes first, since it holds for all of it.
pub fn html(ranking: &Ranking, warning: Option<&str>) -> Result<String> {
    let paragraph = |class: &str, text: &str| format!("<p class={class}>{}</p>\n", prose(text));
    let mut html = warning.map(|text| paragraph("warning", text)).unwrap_or_default();
    let winners: String = ranking.columns.iter().map(|column| winner(column)).collect();
    html += &format!("<h2>Winners</h2>\n<ul class=winners>\n{winners}</ul>\n{}", changes(ranking));
    html += &format!(
        "<h2>All times</h2>\n<p>{}\n★ marks the fastest on each workload, and any that tie with it.</p>\n",
        prose(&ranking.caption())
    );
    html.extend(ranking.notes().iter().map(|note| paragraph("warning", note)));
    html += &ranking.table_of(escape, cell).html_of_markup();
    html += "<div class=charts>\n";
    for column in &ranking.columns {
        let Workload { name, about, .. } = column[0].workload;
        let chart = ranking::chart(&format!("Time to validate one board: {name}"), column)?;
        html += &format!("<section><h2>{name}</h2>\n<p>{about}</p>\n{chart}</section>\n");
    }
    Ok(html + "</div>\n")
}

fn winner(column: &[Cell]) -> String {
    let Cell { workload, time, .. } = &column[0];
    let tied = column.iter().filter(|cell| cell.time.ties_with(*time));
    let names = tied.map(|cell| escape(&cell.contender)).join(", ");
    format!("<li>{}<b>★ {names}</b>{} ns</li>\n", workload.name, figure(time.value))
}

/// Every cell that is faster or slower, if any was timed in pairs.
fn changes(ranking: &Ranking) -> String {
    let cells = ranking.columns.iter().flatten();
    let timed = cells
        .filter_map(|cell| Some((cell, cell.outcome?, cell.old_time()?, cell.outcome?.verdict()?)))
        .collect_vec();
    let Some(baseline) = ranking.baseline.as_ref().filter(|_| !timed.is_empty()) else {
        return String::new();
    };

    let mut items = String::new();
    for (cell, outcome, old, verdict) in &timed {
        if matches!(verdict, Verdict::Faster | Verdict::Slower) {
            let [old, new] = [*old, cell.time.value].map(figure);
            let (badge, id) = (badge(*outcome), escape(&cell.id()));
            items += &format!("<li>{badge} {id}, from {old} to {new} ns</li>\n");
        }
    }
    let count = |wanted| timed.iter().filter(|(.., verdict)| *verdict == wanted).count();
    let [faster, slower, same, unsure] =
        [Verdict::Faster, Verdict::Slower, Verdict::Same, Verdict::Unsure].map(count);
    format!(
        "<h2>Changes since the baseline <code>{}</code></h2>\n\
         <p>{faster} faster, {slower} slower, {same} the same and {unsure} unsure. {}</p>\n\
         <ul class=changes>\n{items}</ul>\n",
        escape(baseline.name),
        prose(&ranking.legend().unwrap_or_default())
    )
}

fn cell(cell: &Cell, is_best: bool) -> String {
    let time = if is_best {
        format!("<b class=best>★ {}</b>", cell.time)
    } else {
        cell.time.to_string()
    };
    let old = cell.old_time().map(|old| format!("<br><small>old code: {}</small>", figure(old)));
    let change = cell.outcome.map(|outcome| format!("<br>{}", badge(outcome)));
    time + &change.unwrap_or_default() + &old.unwrap_or_default()
}

/// A change stands out by its sign and its frame, as well as by its colour.
fn badge(outcome: Outcome) -> String {
    match outcome.verdict() {
        Some(Verdict::Faster) => format!("<b class=faster>▼ {outcome}</b>"),
        Some(Verdict::Slower) => format!("<b class=slower>▲ {outcome}</b>"),
        Some(Verdict::Unsure) => format!("<i class=unsure>? {outcome}</i>"),
        Some(Verdict::Same) | None => format!("<small>{outcome}</small>"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_names_the_winners_and_the_changes_and_charts_every_workload() {
        let ranking = ranking::tests::with_verdicts();
        let html = html(&ranking, Some("Disturbed.")).unwrap();
        let parts =
            ["<svg", "class=best", "★ b, a<", "★ c<", "▼ faster 50%", "▲ slower 25%", "? unsure"];
        assert_eq!(parts.map(|part| html.matches(part).count()), [2, 3, 1, 1, 2, 2, 1]);
        assert!(html.contains("1 faster, 1 slower, 1 the same and 1 unsure."));
        assert!(html.contains("late/&lt;d>.</p>"));
        assert!(html.starts_with("<p class=warning>Disturbed."));
        assert!(html.contains("baseline <code>old</code></h2>"));
        assert!(html.contains("puzzles/b, from 40.0 to 20.0 ns"));
        assert!(html.contains("puzzles/naive, from 80.0 to 100 ns"));
        assert_eq!(html.matches("Percentages are of the old time").count(), 1);
    }
}
