//! Sentences that say what the results show, so that no chapter can contradict them.
//!
//! `<!-- verdict: A against B -->` is followed by one that says in which languages the approach A is
//! faster than B, and `<!-- step: A -->` by one that says what this step gained.
//! `<!-- cost: PART -->` is followed by a part of the model of cost.

use super::cost_model;
use super::results::{cells, row, section};

const LANGUAGES: [&str; 5] = ["Python", "JavaScript", "Java", "C++", "Rust"];

/// The page, with each such sentence made anew from the text of `docs/results.md`.
pub fn with_fresh_sentences(page: &str, results: &str) -> String {
    let section = |name| section(results, name);
    let page = renewed(page, "verdict", |pair| {
        let (approach, rival) = pair.split_once(" against ").expect("a verdict has two sides");
        verdict(section("languages"), approach, rival)
    });
    let page = renewed(&page, "cost", |part| cost_model::part(section("cost-model"), part));
    renewed(&page, "step", |name| step(section("steps"), name))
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
    let verb =
        if ["one ", "the "].iter().any(|word| approach.starts_with(word)) { "is" } else { "are" };
    format!("[Measured](../results.md#languages) against {rival}, {approach} {verb} {verdicts}.")
}

fn step(section: &str, name: &str) -> String {
    let [Some(time), Some(gain)] = row(section, name)[..] else {
        panic!("`{name}` has no figures")
    };
    let code = section.lines().find_map(|line| line.strip_prefix(&format!("- {name}: ")));
    let code = code.expect("the caption names each step's code");
    let outcome = if gain.least > 1.0 {
        format!("That is **{:.1} times as fast** as the best step before it", gain.value)
    } else if gain.most < 1.0 {
        let loss = 1.0 / gain.value;
        format!("That is **a loss**: it takes {loss:.1} times as long as the best step before it")
    } else {
        "That is **level** with the best step before it".into()
    };
    format!("[Measured](../results.md#steps), {code} takes {} ns a puzzle. {outcome}.", time.value)
}

#[test]
fn overlapping_figures_are_level_and_missing_ones_are_left_out() {
    let table = "| approach | Python | JavaScript | Java | C++ | Rust |\n\
                 | sets  | ★ 1,000 ±2% | 105 ±3% | 110 ±2% | 90.0 ±28% ⚠ | - |\n\
                 | masks | 2,000 ±2%   | 100 ±3% | 100 ±2% | ☆ 100 ±2%   | 1.00 ±2% |";
    let verdicts = "**faster** in Python; **level** in JavaScript and C++; **slower** in Java.";
    assert!(verdict(table, "sets", "masks").ends_with(verdicts));
}

#[test]
fn a_step_names_its_own_kernel_and_calls_a_loss_a_loss() {
    let section = "- a: `one` with `avx512`\n- b: `two` with `avx2`\n- c: `three`\n\
                   | a | 4.00 ±2% | 2.00 ±3% |\n| b | 8.00 ±2% | 0.50 ±3% |\n| c | 4.00 ±2% | 1.02 ±3% |";
    let [a, b, c] = ["a", "b", "c"].map(|name| step(section, name));
    assert!(a.contains("`one` with `avx512` takes 4 ns a puzzle. That is **2.0 times as fast**"));
    assert!(b.contains("`avx2` takes 8 ns a puzzle. That is **a loss**: it takes 2.0 times"));
    assert!(c.contains("That is **level**"));
}
