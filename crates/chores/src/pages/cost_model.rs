//! The parts of chapter 6 that quote the section `cost-model` of the results.

use super::results::cells;

/// The row that the exercise asks about, and so the chapter's table must not give away.
const EXERCISE: &str = "bitmask, on solved boards";

pub fn part(section: &str, name: &str) -> String {
    let lines = |keep: fn(&str) -> bool| {
        section.lines().filter(|line| keep(line)).collect::<Vec<_>>().join("\n")
    };
    let [instructions, guesses, model, measured, _] =
        cells(section, EXERCISE).collect::<Vec<_>>()[..]
    else {
        panic!("the model's table has other columns")
    };
    match name {
        "prices" => {
            let (_, cpu) = section.split_once("On this ").expect("the caption names the CPU");
            let cpu = cpu.lines().next().unwrap_or_default();
            let prices = lines(|line| line.starts_with("- "));
            format!("[Measured](../results.md#cost-model) on this {cpu}\n\n{prices}\n")
        }
        "table" => lines(|line| line.starts_with('|') && !line.contains(EXERCISE)) + "\n",
        "question" => format!(
            "There it runs {instructions} instructions, and its wrong guesses fall to {guesses}."
        ),
        "answer" => format!(
            "The prices give {model} ns. [Measured](../results.md#cost-model), it takes {} ns.",
            measured.split(' ').next().unwrap_or_default()
        ),
        _ => panic!("the model has no part called `{name}`"),
    }
}

#[test]
fn only_the_answer_gives_the_exercise_away() {
    let section = "On this Z80:\n\n- A cycle takes 250 ns.\n\n| bool | 1 | 2 | 3 | 4 ±2% | 0.75 |\n\
                   | bitmask, on solved boards | 2,228 | 1.0 | 220 | 163 ±2% | 1.35 |";
    assert!(part(section, "prices").ends_with("Z80:\n\n- A cycle takes 250 ns.\n"));
    assert_eq!(part(section, "table"), "| bool | 1 | 2 | 3 | 4 ±2% | 0.75 |\n");
    assert!(
        part(section, "question").contains("2,228 instructions, and its wrong guesses fall to 1.0")
    );
    assert!(part(section, "answer").starts_with("The prices give 220 ns"));
    assert!(part(section, "answer").ends_with("it takes 163 ns."));
}
