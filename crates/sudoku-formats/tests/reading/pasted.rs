//! Boards as they come from a chat, a note or a terminal: decorated, labelled or cut short.

use proptest::prelude::*;
use proptest::sample::select;

use crate::properties::{any_layout, any_puzzle, seeded};
use crate::{PUZZLE, SOLVED, assert_reads, layouts, lines, read};

/// What stands before and after one cell.
const ROUND_A_CELL: &[(&str, &str)] =
    &[("\x1b[1;31m", "\x1b[0m"), ("\x1b[38;5;196m", "\x1b(B\x1b[m"), ("**", "**"), ("[", "]")];

/// Layouts that have such marks already. These may be an error, but never another board.
const CLASHES: &[(&str, &str)] =
    &[("stars", "**"), ("bold in prose", "["), ("a bracket for each cell", "[")];

/// What stands before the row with this number, counted through the whole file.
const BEFORE_A_ROW: &[fn(usize) -> String] = &[
    |_| "- ".into(),
    |_| "  * ".into(),
    |_| "• ".into(),
    |_| "> ".into(),
    |_| "\x1b[32m".into(),
    |n| format!("{}. ", n + 1),
    |n| format!("{:2}) ", n + 1),
    |n| format!("Row {}: ", n + 1),
    |n| format!("- **Row {}:** ", n % 9 + 1),
];

/// Layouts in which every line is a row or a whole board, and has no label yet.
const BARE: &[&str] = &[
    "dots",
    "zeros",
    "81 spaced",
    "27 triples",
    "rows between slashes",
    "LeetCode",
    "packed rows",
    "spaced rows",
    "rows of triples",
    "trailing commas",
    "R's NA",
    "rows in brackets",
];

fn markdown(board: &str, header: bool, first_label: Option<usize>, blank: &str) -> String {
    let label = |text: String| first_label.map_or(String::new(), |_| format!("| {text} "));
    let mut rows: Vec<String> = (first_label.unwrap_or(0)..)
        .zip(lines(board, " | "))
        .map(|(n, row)| format!("{}| {} |", label(format!("**R{n}**")), row.replace('.', blank)))
        .collect();
    if header {
        rows.insert(0, label(String::new()) + "| C1 | C2 | C3 | C4 | C5 | C6 | C7 | C8 | C9 |");
    }
    rows.insert(1, label("---".into()) + &"|:-:".repeat(9) + "|");
    rows.join("\n")
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_decorated_cell_is_that_cell_in_any_layout(
        board in any_puzzle(),
        name in any_layout(),
        (before, after) in select(ROUND_A_CELL),
        row in 0..9usize,
    ) {
        let at = 10 * row;
        let marked = layouts::write(name, &format!("{}@{}", &board[..at], &board[at + 1..]));
        let text = marked.replace('@', &format!("{before}{}{after}", &board[at..=at]));
        if CLASHES.contains(&(name, before)) {
            prop_assert!(read(&text).iter().all(|found| *found == board || found.starts_with("line ")), "{}", text);
        } else {
            prop_assert_eq!(read(&text), [board], "{}", text);
        }
    }

    #[test]
    fn bullets_and_numbers_before_lines_are_no_cells(
        boards in prop::collection::vec(any_puzzle(), 1..4),
        name in select(BARE),
        marker in select(BEFORE_A_ROW),
        between in select(&["\n", "\n\n", "\nAnother\n"][..]),
    ) {
        let mut numbers = 0..;
        let texts = boards.iter().map(|board| {
            let text = layouts::write(name, board);
            Vec::from_iter(text.lines().map(|line| marker(numbers.next().unwrap()) + line)).join("\n")
        });
        let text = Vec::from_iter(texts).join(between);
        prop_assert_eq!(read(&text), boards, "{}", text);
    }

    #[test]
    fn markdown_tables_are_read(
        boards in prop::collection::vec(any_puzzle(), 1..4),
        header in any::<bool>(),
        labelled in any::<bool>(),
        blank in select(&[".", " ", "0", "_"][..]),
    ) {
        let table = |(n, board): (usize, &String)| markdown(board, header, labelled.then_some(9 * n + 1), blank);
        let text = Vec::from_iter(boards.iter().enumerate().map(table)).join("\n\n");
        prop_assert_eq!(read(&text), boards, "{}", text);
    }
}

#[test]
fn labels_that_do_not_count_through_one_board_give_no_board() {
    let wrong: [&[usize]; 5] = [
        &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
        &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
        &[1, 2, 3, 3, 5, 6, 7, 8, 9],
        &[1, 2, 4, 3, 5, 6, 7, 8, 9],
        &[2, 3, 4, 5, 6, 7, 8, 9, 1],
    ];
    for labels in wrong {
        for form in ["Row N: ", "N. ", "rN = ", "N ", "N | "] {
            for board in [PUZZLE, &format!("123456789{}", &PUZZLE[9..])] {
                let rows = labels.iter().zip(lines(board, " ").into_iter().cycle());
                let rows = rows.map(|(n, row)| form.replace('N', &n.to_string()) + &row + "\n");
                let text = String::from_iter(rows);
                let found = read(&text);
                assert!(found.iter().all(|entry| entry.starts_with("line ")), "{found:?}\n{text}");
                assert!(!found.iter().any(|error| crate::contradicts_itself(error)), "{found:?}");
            }
        }
    }
}

#[test]
fn a_line_that_was_cut_short_is_an_error_in_every_layout() {
    let on_one_line = layouts::all().into_iter().filter(|(_, write)| !write(PUZZLE).contains('\n'));
    for (name, write) in on_one_line {
        // With fewer cells, a line can't be told from a number or a title.
        for cells in if name == "zeros" { 21 } else { 9 }..79 {
            let marked = write(&format!("{}@{}", &PUZZLE[..cells], &PUZZLE[cells + 1..]));
            let cut = marked.split_once('@').unwrap().0;
            let found = read(format!("{}\n{cut}\n{}\n", write(PUZZLE), write(SOLVED)));
            let is_reported = matches!(&found[..], [a, error, .., b] if a == PUZZLE && b == SOLVED && error.starts_with("line 2: "));
            assert!(is_reported, "{name}, after {cells} cells: {found:?}");
        }
    }
}

#[test]
fn a_board_with_one_row_commented_out_is_an_error() {
    for name in ["packed rows", "spaced rows", "C", "Java", "numpy repr", "rows in brackets"] {
        for (comment, row) in
            ["# ", "#", "// ", "//"].into_iter().flat_map(|c| (0..9).map(move |r| (c, r)))
        {
            let mut lines = Vec::from_iter(layouts::write(name, PUZZLE).lines().map(String::from));
            lines[row].insert_str(0, comment);
            let text = format!("{SOLVED}\n\n{}\n\n{SOLVED}", lines.join("\n"));
            let found = read(&text);
            let is_reported =
                found.len() > 2 && found.iter().all(|f| f == SOLVED || f.starts_with("line "));
            assert!(is_reported, "{found:?}\n{text}");
        }
    }
    assert_reads(format!("// {}", lines(PUZZLE, " ").join("\n// ")), &[PUZZLE]);
}
