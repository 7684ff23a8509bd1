//! A board in a form that is not read is an error, even beside one that is. Prose and logs are not.

use crate::{PUZZLE, SOLVED, assert_reads, layouts, lines, rows};

fn each_cell(cell: impl Fn(usize, &str) -> String, separator: &str) -> String {
    (0..81).map(|at| cell(at, &PUZZLE[at..=at])).collect::<Vec<_>>().join(separator)
}

#[test]
fn a_form_that_is_not_read_is_reported() {
    let (unknown, one_line) = ("lines look like a board", "found about");
    let spaced = lines(PUZZLE, " ").join("\n");
    let object = |_, cell: &str| format!("{{\"val\": {}}}", cell.replace('.', "null"));
    let table_cell = |_, cell: &str| format!("<td class=\"c\">{}</td>", cell.replace('.', ""));
    let integers = lines(&PUZZLE.replace('.', "0"), "")
        .into_iter()
        .map(|row| row.trim_start_matches('0').to_owned());
    let forms = [
        (
            "nine strings with spaces",
            format!("{:?}", lines(PUZZLE, "")).replace('.', " "),
            "r1c3 is ` `",
        ),
        (
            "letters for digits",
            each_cell(|_, c| c.parse().map_or(".".into(), |d: u8| char::from(b'`' + d).into()), ""),
            "cell 1 is `e`",
        ),
        ("two digits a cell", each_cell(|_, c| format!("0{}", c.replace('.', "0")), " "), one_line),
        (
            "LaTeX",
            lines(PUZZLE, " & ").join(" \\\\ \\hline\n").replace('.', "") + " \\\\ \\hline",
            unknown,
        ),
        (
            "SQL",
            each_cell(
                |at, c| format!("INSERT INTO cells VALUES ({}, {}, {c});", at / 9, at % 9),
                "\n",
            ),
            unknown,
        ),
        ("rows in prose", spaced.replace('\n', " is a row\n") + " is a row", unknown),
        ("spaces for blanks", spaced.replace('.', " "), unknown),
        ("letters for blanks", lines(PUZZLE, "").join("\n").replace('.', "o"), "r1c3 is `o`"),
        ("dollars for blanks", spaced.replace('.', "$"), "r1c3 is `$`"),
        ("hashes for blanks", PUZZLE.replace('.', "#"), "`#`"),
        ("words for blanks", spaced.replace('.', "blank"), "r1c3 is `blank`"),
        (
            "words for blanks on a line",
            spaced.replace('.', "empty").replace('\n', " "),
            "cell 3 is `empty`",
        ),
        ("minus one", layouts::write("LeetCode", PUZZLE).replace("\".\"", "-1"), "r1c3 is `-1`"),
        (
            "side by side",
            rows(PUZZLE, |cells| format!("{0}   {0}", cells.concat())).join("\n"),
            unknown,
        ),
        (
            "a frame of hashes",
            layouts::write("frame", PUZZLE)
                .replace('|', "#")
                .replace("+-------+-------+-------+\n", ""),
            unknown,
        ),
        ("packed with spaces", format!("7,{},easy", PUZZLE.replace('.', " ")), "is ` `"),
        ("plus marks", format!(":0000:1:{}:::", PUZZLE.replace('6', "+6")), "is `+`"),
        ("cell objects", each_cell(object, ", "), one_line),
        ("cell objects on lines", each_cell(object, ",\n"), unknown),
        (
            "pretty cell objects",
            each_cell(
                |at, cell| object(at, cell).replace('}', ",\n  \"kind\": \"given\"\n}"),
                ",\n",
            ),
            unknown,
        ),
        (
            "options",
            each_cell(|_, c| if c == "." { "None".into() } else { format!("Some({c})") }, ", "),
            one_line,
        ),
        ("a table on a line", each_cell(table_cell, ""), one_line),
        ("a table with a cell on each line", each_cell(table_cell, "\n"), unknown),
        (
            "YAML",
            each_cell(|_, cell| format!("- value: {}", cell.replace('.', "0")), "\n"),
            unknown,
        ),
        (
            "rows as integers",
            integers.clone().map(|row| format!("row = {row};\n")).collect(),
            unknown,
        ),
        (
            "integers in an array",
            format!("[{}]", integers.collect::<Vec<_>>().join(", ")),
            "is `530070000`",
        ),
        (
            "a saved game",
            each_cell(|_, cell| format!("{}|0|1|", cell.replace('.', "0")), ""),
            "a saved game",
        ),
        (
            "a value and a flag",
            each_cell(|_, c| if c == "." { "0,1".into() } else { format!("{c},0") }, ","),
            "a saved game",
        ),
    ];
    let wrong = forms.iter().filter_map(|(name, form, cause)| {
        let found = crate::read(format!("{SOLVED}\n{form}\n{SOLVED}"));
        let is_right = matches!(&found[..], [a, error, b] if [a, b] == [SOLVED; 2] && error.starts_with("line 2: ") && error.contains(cause));
        (!is_right).then(|| format!("{name}: {found:?}"))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn prose_and_logs_stay_text() {
    let logs: [fn(usize, usize, usize) -> String; 11] = [
        |_, r, c| format!("({r},{c}) -> {c}"),
        |n, r, c| format!("{n}. Pass: 1 - Place clue (Row: {r} - Column: {c} - Value: {r})"),
        |_, r, c| format!("r{r}c{c}={c}"),
        |n, r, c| format!("Step {n}: r{r}c{c} = {c} (hidden single)"),
        |n, r, c| format!("Step {n}: {r} {c} {r}"),
        |_, r, c| format!("Placed {c} at ({r}, {c})"),
        |n, r, c| format!("2024-01-05 12:3{r}:0{c} INFO solved puzzle {n} in 123456789 ns"),
        |n, r, _| format!("{n} 0.001{r}"),
        |n, r, c| format!("Time: {r}.{c} ms, guesses: {n}"),
        |_, r, c| format!("Naked pair 1/2 in row {r} => r{r}c{c}<>1, r{c}c{r}<>2"),
        |n, _, _| format!("Chapter {n} has 3 parts, of 1, 2 or 4 pages, and 9 of the 81 cells."),
    ];
    let grid = layouts::write("packed rows", PUZZLE);
    for log in logs {
        let text: Vec<String> = (1..=58).map(|n| log(n, n % 9 + 1, n / 9 + 1)).collect();
        assert_reads(format!("{grid}\n\n{}\n{SOLVED}", text.join("\n")), &[PUZZLE, SOLVED]);
    }
}
