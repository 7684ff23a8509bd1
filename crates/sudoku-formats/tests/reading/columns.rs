//! A field that was cut short, in a table whose other lines have a board there.

use std::io::BufReader;

use sudoku_formats::Reader;

use crate::{PUZZLE, SOLVED, assert_reads, lines, read};

const TABLES: [&str; 8] = [
    "P,S",
    "7,P,S,30,0.5",
    "set_1\tP\tS\t0",
    "\"A, B\";\"P\";\"S\";very hard",
    "P S",
    "| 7 | P | S | very hard |",
    "P:1:S",
    r#"{"id": 7, "puzzle": "P", "solution": "S", "clues": 30}"#,
];

fn row(table: &str, puzzle: &str, solution: &str) -> String {
    table.replace('P', puzzle).replace('S', solution) + "\n"
}

/// How many boards there are, and the lines of the errors. A buffer of one byte takes no short cut.
fn outcome(text: &str) -> (usize, Vec<u64>) {
    let entries: Vec<_> = Reader::new(text.as_bytes()).collect();
    let mut slowly: Vec<_> = Reader::new(BufReader::with_capacity(1, text.as_bytes())).collect();
    slowly.sort_by_key(|entry| entry.as_ref().map_or_else(|error| error.line(), |it| Some(it.0)));
    assert_eq!(entries, slowly, "{text}");
    let errors = Vec::from_iter(entries.iter().filter_map(|entry| entry.as_ref().err()?.line()));
    (entries.len() - errors.len(), errors)
}

#[test]
fn a_cut_field_is_an_error_on_any_line_and_at_any_length() {
    let with_zeros = PUZZLE.replace('.', "0");
    for (table, puzzle) in TABLES.into_iter().zip([PUZZLE, &with_zeros].into_iter().cycle()) {
        for length in 1..81 {
            for cut in
                [row(table, &puzzle[..length], SOLVED), row(table, puzzle, &SOLVED[..length])]
            {
                for cut_lines in [&[1][..], &[3], &[5], &[1, 2, 3], &[3, 4]] {
                    let whole = row(table, puzzle, SOLVED);
                    let line = |number| if cut_lines.contains(&number) { &*cut } else { &whole };
                    let text: String = (1..=5).map(line).collect();
                    assert_eq!(outcome(&text), (10 - cut_lines.len(), cut_lines.into()), "{text}");
                }
            }
        }
    }
}

#[test]
fn it_is_found_where_it_was_the_only_board_of_its_line() {
    let puzzle = PUZZLE.replace('.', "0");
    let [whole, short, longer] = [81, 5, 15].map(|length| format!("7,{},2.5\n", &puzzle[..length]));
    let text = format!("id,puzzle,rating\n{longer}{whole}{short}{whole}");
    assert_eq!(outcome(&text), (2, vec![2, 4]));
    let mut reader = Reader::new(text.as_bytes());
    reader.by_ref().for_each(drop);
    assert_eq!(reader.skipped_lines(), 1);
}

#[test]
fn it_is_found_far_below_the_last_board_of_its_column() {
    let [whole, empty, cut] = [SOLVED, "", &SOLVED[..30]].map(|it| row("7,P,S,0.5", PUZZLE, it));
    assert_eq!(outcome(&format!("{whole}{}{cut}", empty.repeat(200))), (203, vec![202]));
}

#[test]
fn a_field_that_says_there_is_no_board_is_no_error() {
    for table in TABLES {
        for nothing in ["", "NULL", "null", "N/A", "none", "-", "-1", "?", "unsolvable"] {
            let (whole, half) = (row(table, PUZZLE, SOLVED), row(table, PUZZLE, nothing));
            assert_eq!(outcome(&[&*half, &whole, &half, &half, &whole].concat()), (7, vec![]));
        }
    }
}

#[test]
fn numbers_in_other_columns_and_other_tables_stay_numbers() {
    for text in [
        "199436813185968347955962756036,P\n690209488520255358040687302011,S\n",
        "0,1\nP,S\n0,1\nP,S\n",
        "0,1,2\n7,P,2.5\n0,1,2\n8,P,2.5\n",
        "17,P\nP,2.5\n18,S\n",
        "P S 3 easy\nP 3 easy\n",
        "puzzle,solution\nP,S\npuzzle,rating\nP,2.5\nP,7\n",
        "2024 17\n1 P\n2 S\ntotal 20\n",
        "P easy\nS hard\n20 boards\n",
        "{\"puzzle\": \"P\", \"solution\": \"S\"}\n{\"puzzle\": \"P\", \"rating\": 25}\n",
    ] {
        let boards = text.matches(['P', 'S']).count();
        assert_eq!(outcome(&row(text, PUZZLE, SOLVED)), (boards, vec![]), "{text}");
    }
}

#[test]
fn a_header_or_a_drawn_line_completes_no_grid_across_an_empty_line() {
    let (sheet, dashes) = (lines(PUZZLE, ","), lines(&PUZZLE.replace('.', "-"), ""));
    for at in 1..8 {
        let parted =
            |rows: &[String]| format!("{}\n\n{}\n", rows[..at].join("\n"), rows[at..].join("\n"));
        assert_reads(format!("1,2,3,4,5,6,7,8,9\n{}", parted(&sheet)), &[PUZZLE]);
        assert_reads(parted(&dashes), &[PUZZLE]);
        let lost_a_row = [
            format!("1,2,3,4,5,6,7,8,9\n{}", parted(&sheet[..8])),
            format!("Monday,,,,,,,,\n1,2,3,4,5,6,7,8,9\n{}", parted(&sheet[..8])),
            format!("---------\n{}", parted(&dashes[..8])),
        ];
        for text in &lost_a_row {
            assert!(read(text).iter().all(|entry| entry.starts_with("line ")), "{text}");
        }
    }
    assert_reads(format!("{}\n\n---------\n", dashes[..8].join("\n")), &["8 rows"]);
}
