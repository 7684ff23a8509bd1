//! Sentences that say what the results show, so that no chapter can contradict them.
//!
//! `<!-- verdict: A against B -->` is followed by one that says in which languages the approach A is
//! faster than B, and `<!-- step: A -->` by one that says what this step gained.
//! `<!-- cost: PART -->` is followed by a part of the model of cost, and `<!-- table: NAME -->` by a small table.

use super::results::{cells, row, section};
use super::{cost_model, steps};

const LANGUAGES: [&str; 5] = ["Python", "JavaScript", "Java", "C++", "Rust"];

/// The page, with each such sentence made anew from the text of `docs/results.md`.
pub fn with_fresh_sentences(page: &str, results: &str) -> String {
    let section = |name| section(results, name);
    let page = renewed(page, "verdict", |pair| {
        let (approach, rival) = pair.split_once(" against ").expect("a verdict has two sides");
        verdict(section("languages"), approach, rival)
    });
    let page = renewed(&page, "cost", |part| cost_model::part(section("cost-model"), part));
    let page = renewed(&page, "table", |name| match name {
        "blank test" => steps::blank_test_table(section("steps"), &page),
        "twins" => steps::twins_table(section("instruction-sets")),
        _ => panic!("there is no table called `{name}`"),
    });
    renewed(&page, "step", |name| steps::sentence(section("steps"), name, &page))
}

fn renewed(page: &str, marker: &str, sentence: impl Fn(&str) -> String) -> String {
    let (open, close) = (format!("<!-- {marker}: "), format!("<!-- /{marker} -->"));
    let mut sections = page.split(&open);
    let mut fresh = sections.next().unwrap_or_default().to_owned();
    for section in sections {
        let (subject, rest) = section.split_once(" -->").expect("a marker is closed");
        let (_, rest) = rest.split_once(&close).expect("a marker has its end");
        fresh += &format!("{open}{subject} -->\n{}\n{close}{rest}", sentence(subject));
    }
    fresh
}

fn verdict(table: &str, approach: &str, rival: &str) -> String {
    let columns = cells(table, "approach");
    assert!(columns.eq(LANGUAGES), "the table of languages has other columns");

    let (ours, theirs) = (row(table, approach), row(table, rival));
    let word = |column: usize| {
        Some(match ours[column].zip(theirs[column])? {
            (ours, theirs) if ours.most < theirs.least => "faster",
            (ours, theirs) if theirs.most < ours.least => "slower",
            _ => "level",
        })
    };
    let parts = ["faster", "level", "slower"].into_iter().filter_map(|wanted| {
        let columns = (0..LANGUAGES.len()).filter(|&column| word(column) == Some(wanted));
        let languages: Vec<_> = columns.map(|column| LANGUAGES[column]).collect();
        let (last, others) = languages.split_last()?;
        let and = if others.is_empty() { "" } else { " and " };
        Some(format!("**{wanted}** in {}{and}{last}", others.join(", ")))
    });
    let verdicts = parts.collect::<Vec<_>>().join("; ");
    // An approach is named for its many sets, tables or passes, unless it is one thing.
    let verb = if ["one ", "no ", "sum "].iter().any(|word| approach.starts_with(word)) {
        "is"
    } else {
        "are"
    };
    let [approach, rival] = [approach, rival]
        .map(|name| if name.starts_with("no ") { format!("“{name}”") } else { name.into() });
    format!("[Measured](../results.md#languages) against {rival}, {approach} {verb} {verdicts}.")
}

#[test]
fn overlapping_figures_are_level_and_missing_ones_are_left_out() {
    let table = "| approach | Python | JavaScript | Java | C++ | Rust |\n\
                 | sets  | ★ 1,000 ±2% | 105 ±3% | 110 ±2% | 90.0 ±28% ⚠ | - |\n\
                 | masks | 2,000 ±2%   | 100 ±3% | 100 ±2% | ☆ 100 ±2%   | 1.00 ±2% |";
    let verdicts = "**faster** in Python; **level** in JavaScript and C++; **slower** in Java.";
    assert!(verdict(table, "sets", "masks").ends_with(verdicts));
}
