//! The parts of chapter 6 that quote the section `cost-model` of the results.

use super::results::{cells, cpu};

/// The rows that the chapter asks about or comes to later, which its first table must not give away.
const LATER: [&str; 3] = ["no blank test", "sum and OR", "bitmask, on solved boards"];

/// `name` is `prices`, `table`, or `counts` or `answer` and then the name of a row.
pub fn part(section: &str, name: &str) -> String {
    let lines = |keep: fn(&str) -> bool| {
        section.lines().filter(|line| keep(line)).collect::<Vec<_>>().join("\n")
    };
    match name.split_once(' ').unwrap_or((name, "")) {
        ("prices", _) => format!(
            "[Measured](../results.md#cost-model) on this {}:\n\n{}\n",
            cpu(section),
            lines(|line| line.starts_with("- "))
        ),
        ("table", _) => {
            lines(|line| line.starts_with('|') && !LATER.iter().any(|it| line.contains(it))) + "\n"
        }
        ("counts", row) => {
            let [instructions, guesses, ..] = figures(section, row);
            format!("It runs {instructions} instructions a board, with {guesses} wrong guesses.")
        }
        ("answer", row) => answer(section, row),
        _ => panic!("the model has no part called `{name}`"),
    }
}

/// The sum, as a reader works it out from the printed prices.
fn answer(section: &str, row: &str) -> String {
    let price = |what| {
        let (_, rest) = section.split_once(&format!("{what} costs **")).expect("it has a price");
        rest.split(' ').next().unwrap_or_default()
    };
    let (instruction, guess) = (price("instruction"), price("wrong guess"));
    let [instructions, guesses, model, measured] = figures(section, row);
    let number = |text: &str| text.replace(',', "").parse::<f64>().expect(text);
    let sum = number(instructions) * number(instruction) + number(guesses) * number(guess);
    let decimals = model.split_once('.').map_or(0, |(_, decimals)| decimals.len());
    assert_eq!(format!("{sum:.decimals$}"), model, "the model's time for `{row}` is another");
    format!(
        "{instructions} × {instruction} + {guesses} × {guess} comes to {model} ns. \
         [Measured](../results.md#cost-model), it takes {measured} ns."
    )
}

/// The instructions, the wrong guesses, the model's time and the measured one.
fn figures<'a>(section: &'a str, row: &str) -> [&'a str; 4] {
    let mut figures = cells(section, row).filter_map(|cell| cell.split(' ').next());
    std::array::from_fn(|_| figures.next().expect("the model's table has other columns"))
}

#[test]
fn only_the_answer_gives_an_exercise_away_and_it_shows_its_sum() {
    let section = "- An instruction costs **0.096 ns**.\n- A wrong guess costs **5.5 ns**.\n\n\
                   | bool | 1 | 2 | 3 | 4 ±2% | 0.75 |\n| sum and OR | 2,228 | 1.0 | 219 | 163 ±2% | 1.35 |\n\
                   <sub>CPU: Z80 · compiler: none</sub>";
    assert!(part(section, "prices").contains("on this Z80:\n\n- An instruction costs"));
    assert_eq!(part(section, "table"), "| bool | 1 | 2 | 3 | 4 ±2% | 0.75 |\n");
    assert!(part(section, "counts sum and OR").contains("2,228 instructions a board, with 1.0"));
    assert!(
        part(section, "answer sum and OR").starts_with("2,228 × 0.096 + 1.0 × 5.5 comes to 219")
    );
    assert!(part(section, "answer sum and OR").ends_with("it takes 163 ns."));
}
