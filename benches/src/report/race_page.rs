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

/// The page's body, with the `notes` under its table.
pub fn html(ranking: &Ranking, notes: &[String]) -> Result<String> {
    let winners: String = ranking.columns.iter().map(|column| winner(column)).collect();
    let mut html =
        format!("<h2>Winners</h2>\n<ul class=winners>\n{winners}</ul>\n{}", changes(ranking));
    html += &format!(
        "<h2>All times</h2>\n<p>{}\n★ marks the fastest on each workload, and any that tie with it.</p>\n{}\n",
        prose(&ranking.caption()),
        ranking.table_of(escape, cell).html_of_markup()
    );
    html.extend(notes.iter().map(|note| format!("<p class=warning>{}</p>\n", prose(note))));
    html += "<div class=charts>\n";
    for column in &ranking.columns {
        let (Workload { name, about, .. }, chart) = (column[0].workload, ranking::chart(column)?);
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
        .filter_map(|cell| Some((cell, cell.outcome?, cell.outcome?.verdict()?)))
        .collect_vec();
    let Some(baseline) = ranking.baseline.as_ref().filter(|_| !timed.is_empty()) else {
        return String::new();
    };

    let mut items = String::new();
    for (cell, outcome, verdict) in &timed {
        if matches!(verdict, Verdict::Faster | Verdict::Slower) {
            items += &format!("<li>{} {}</li>\n", badge(*outcome), escape(&cell.id()));
        }
    }
    let count = |wanted| timed.iter().filter(|(.., verdict)| *verdict == wanted).count();
    let [faster, slower, same, unsure] =
        [Verdict::Faster, Verdict::Slower, Verdict::Same, Verdict::Unsure].map(count);
    format!(
        "<h2>Changes since {}</h2>\n<p>{faster} faster, {slower} slower, {same} the same and {unsure} unsure.</p>\n\
         <ul class=changes>\n{items}</ul>\n",
        escape(baseline.name)
    )
}

fn cell(cell: &Cell, is_best: bool) -> String {
    let time = if is_best {
        format!("<b class=best>★ {}</b>", cell.time)
    } else {
        cell.time.to_string()
    };
    cell.outcome.map_or(time.clone(), |outcome| format!("{time}<br>{}", badge(outcome)))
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
        let html = html(&ranking, &ranking.notes()).unwrap();
        let parts =
            ["<svg", "class=best", "★ b, a<", "★ c<", "▼ faster 50%", "▲ slower 25%", "? unsure"];
        assert_eq!(parts.map(|part| html.matches(part).count()), [2, 3, 1, 1, 2, 2, 1]);
        assert!(html.contains("1 faster, 1 slower, 1 the same and 1 unsure."));
        assert!(html.contains("late/&lt;d>.</p>"));
    }
}
