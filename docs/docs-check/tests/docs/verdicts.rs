//! `<!-- verdict: A against B -->` is followed by a sentence that says in which languages the
//! approach A is faster than B. It is made from the table of languages in the results.

use std::fs;

use crate::excerpts::keep_fresh;
use crate::{pages, root};

const LANGUAGES: [&str; 5] = ["Python", "JavaScript", "Java", "C++", "Rust"];
const END: &str = "<!-- /verdict -->";

/// The least and the most that a cell such as `★ 1,200 ±5%` allows.
fn interval(cell: &str) -> (f64, f64) {
    let number = |text: &str| -> f64 {
        text.replace(|letter: char| !letter.is_ascii_digit() && letter != '.', "").parse().unwrap()
    };
    let (time, percent) = cell.split_once('±').unwrap_or_else(|| panic!("{cell} has no ±"));
    let (time, factor) = (number(time), 1.0 + number(percent) / 100.0);
    (time / factor, time * factor)
}

fn sentence(table: &str, approach: &str, rival: &str) -> String {
    let row = |name: &str| -> Vec<(f64, f64)> {
        let line = table.lines().find(|line| line.starts_with(&format!("| {name} ")));
        line.expect(name).split_terminator('|').skip(2).map(interval).collect()
    };
    let (ours, theirs) = (row(approach), row(rival));
    let verdict = |column: usize| match (ours[column], theirs[column]) {
        ((_, most), (least, _)) if most < least => "faster",
        ((least, _), (_, most)) if most < least => "slower",
        _ => "level",
    };
    let parts = ["faster", "level", "slower"].into_iter().filter_map(|word| {
        let languages: Vec<_> =
            (0..5).filter(|&n| verdict(n) == word).map(|n| LANGUAGES[n]).collect();
        let (last, others) = languages.split_last()?;
        let and = if others.is_empty() { "" } else { " and " };
        Some(format!("**{word}** in {}{and}{last}", others.join(", ")))
    });
    let verdicts = parts.collect::<Vec<_>>().join("; ");
    format!("[Measured](../results.md#languages) against {rival}, {approach} are {verdicts}.")
}

#[test]
fn verdicts_match_the_results() {
    let results = fs::read_to_string(root().join("docs/results.md")).unwrap();
    let table = results.split_once("<!-- results:languages -->").unwrap().1;
    let header = table.lines().find(|line| line.starts_with('|')).unwrap();
    let columns = header.split('|').skip(2).filter_map(|title| title.split_whitespace().next());
    assert_eq!(columns.collect::<Vec<_>>(), LANGUAGES);

    for (path, _) in pages() {
        keep_fresh(&path, |text| {
            let mut sections = text.split("<!-- verdict: ");
            let mut fresh = sections.next().unwrap().to_owned();
            for section in sections {
                let (pair, rest) = section.split_once(" -->").unwrap();
                let (approach, rival) = pair.split_once(" against ").unwrap();
                let (sentence, rest) =
                    (sentence(table, approach, rival), rest.split_once(END).unwrap().1);
                fresh += &format!("<!-- verdict: {pair} -->\n{sentence}\n{END}{rest}");
            }
            fresh
        });
    }
}

#[test]
fn overlapping_figures_are_level() {
    let table = "| sets  | ★ 1,000 ±2% | 105 ±3% | 110 ±2% | 90.0 ±28% ⚠ | 9.00 ±2% |\n\
                 | masks | 2,000 ±2%   | 100 ±3% | 100 ±2% | ☆ 100 ±2%   | 1.00 ±2% |";
    let verdicts =
        "**faster** in Python; **level** in JavaScript and C++; **slower** in Java and Rust.";
    assert!(sentence(table, "sets", "masks").ends_with(verdicts));
}
