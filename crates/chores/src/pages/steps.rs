//! The parts of chapters 6 and 7 that quote the sections `steps` and `instruction-sets` of the results.

use super::results::{cells, cpu, row};

/// What the step called `name` gained. The `page` must print the code that was timed.
pub fn sentence(section: &str, name: &str, page: &str) -> String {
    let rival = cells(section, name).nth(1).unwrap_or_default();
    let [ours, theirs] = [name, rival].map(|name| row(section, name)[0].expect(name));
    let outcome = if ours.most < theirs.least {
        format!("That is **{:.1} times as fast**", theirs.value / ours.value)
    } else if theirs.most < ours.least {
        format!("That is **a loss**: it takes {:.1} times as long", ours.value / theirs.value)
    } else {
        "The two are **level**".into()
    };
    format!(
        "[Measured](../results.md#steps), it takes {} ns a puzzle, against {} ns for “{rival}”. {outcome}.",
        printed_time(section, name, page),
        time(section, rival)
    )
}

/// Each of chapter 6's ideas, with and without the question whether a cell is blank.
pub fn blank_test_table(section: &str, page: &str) -> String {
    let shown = |name| printed_time(section, name, page);
    format!(
        "| [ns a puzzle](../results.md#steps) | Asks \"is it blank?\" | Does not ask |\n|---|--:|--:|\n\
         | Bitmasks | {} | {} |\n| Bitmasks, with no early exit | | {} |\n| Sum and OR | {} | {} |\n\n\
         <sub>CPU: {}</sub>\n",
        time(section, "the bitmasks"),
        shown("no blank test"),
        shown("no early exit either"),
        shown("sum and OR with the blank test"),
        shown("sum and OR"),
        cpu(section),
    )
}

/// Each kernel for AVX-512 beside the one that does its job with AVX2.
pub fn twins_table(section: &str) -> String {
    let line = |job: &str, contender: &str, [narrow, wide]: [&str; 2]| {
        let [old, new] =
            ["avx2", "avx512"].map(|set| time(section, &format!("{contender}, {set}")));
        let gain = old.parse::<f64>().expect(old) / new.parse::<f64>().expect(new);
        format!("| {job} | {narrow}: {old} ns | {wide}: {new} ns | {gain:.1} |\n")
    };
    format!(
        "| For | With AVX2 | With AVX-512 | Times as fast |\n|---|---|---|--:|\n{}{}\n\
         [Measured](../results.md#instruction-sets) on this {}.",
        line("One board", "simd", ["A lane per cell", "Three by three"]),
        line("A batch", "simd-batch", ["A lane per board", "Two boards to a byte"]),
        cpu(section)
    )
}

fn time<'a>(section: &'a str, name: &str) -> &'a str {
    cells(section, name).next().and_then(|cell| cell.split(' ').next()).unwrap_or_default()
}

fn printed_time<'a>(section: &'a str, name: &str, page: &str) -> &'a str {
    let code = section.lines().find_map(|line| line.strip_prefix(&format!("- {name}: ")));
    let code = code.expect("the caption names each step's code").trim_matches('`');
    let mut excerpts = page.lines().filter_map(|line| line.strip_prefix("<!-- excerpt: "));
    // A whole file is named where the page prints only its heart.
    let is_printed =
        excerpts.any(|it| it.contains(&format!("/{code} ")) || it.contains(&format!("/{code}#")));
    assert!(is_printed, "the page gives the time of `{name}`, and must print {code}");
    time(section, name)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECTION: &str = "- a: `one.rs#a`\n- b: `two.rs`\n- c: `one.rs#c`\n| z | 8.00 ±2% | - | - |\n\
        | a | 4.00 ±2% | z | 2.00 ±3% |\n| b | 8.00 ±2% | a | 0.50 ±3% |\n| c | 4.00 ±2% | a | 1.02 ±3% |";

    #[test]
    fn a_step_names_its_rival_and_calls_a_loss_a_loss() {
        let page = "<!-- excerpt: x/one.rs#a -->\n<!-- excerpt: x/two.rs#b -->\n<!-- excerpt: x/one.rs#c -->";
        let [a, b, c] = ["a", "b", "c"].map(|name| sentence(SECTION, name, page));
        assert!(a.contains("4.00 ns a puzzle, against 8.00 ns for “z”. That is **2.0 times as"));
        assert!(b.contains("That is **a loss**: it takes 2.0 times"));
        assert!(c.contains("are **level**"));
    }

    #[test]
    #[should_panic = "must print one.rs#a"]
    fn a_page_that_prints_other_code_is_refused() {
        sentence(SECTION, "a", "<!-- excerpt: x/one.rs#a_tuned -->");
    }
}
