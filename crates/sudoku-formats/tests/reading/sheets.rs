//! Sheets one below the other, where a gap looks like a row of blanks.

use crate::{PUZZLE, assert_reads, layouts};

const EMPTY_ROW: &str = ",,,,,,,,\n";

/// Different boards. The third starts with an empty row, and the fourth ends with one.
fn boards(count: usize) -> Vec<String> {
    let board = |n: usize| match n {
        2 => format!(".........{}", &PUZZLE[9..]),
        3 => format!("{}.........", &PUZZLE[..72]),
        _ => format!("{}{}", &PUZZLE[n..], &PUZZLE[..n]),
    };
    (0..count).map(board).collect()
}

fn sheets(boards: &[String]) -> Vec<String> {
    boards.iter().map(|board| layouts::write("sheet", board) + "\n").collect()
}

fn all(boards: &[String]) -> Vec<&str> {
    boards.iter().map(String::as_str).collect()
}

#[test]
fn any_number_of_empty_rows_may_stand_before_between_and_after() {
    for (count, gap) in (1..=12).flat_map(|count| (0..=4).map(move |gap| (count, gap))) {
        for (before, after) in [(0, 0), (gap, 0), (0, gap), (2, 9)] {
            // With no gaps, only the ends show where the boards start, so they must not be empty.
            let boards = boards(if gap == 0 && count == 4 { 5 } else { count });
            let [before, gap, after] = [before, gap, after].map(|rows| EMPTY_ROW.repeat(rows));
            assert_reads(format!("{before}{}{after}", sheets(&boards).join(&gap)), &all(&boards));
        }
    }
}

#[test]
fn a_number_above_every_board_is_its_title() {
    for (count, gap) in (2..=12).flat_map(|count| [(count, ""), (count, EMPTY_ROW)]) {
        let boards = boards(count);
        let titled: Vec<String> =
            (1..).zip(sheets(&boards)).map(|(n, sheet)| format!("{n}{EMPTY_ROW}{sheet}")).collect();
        assert_reads(titled.join(gap), &all(&boards));
    }
}

#[test]
fn a_number_above_one_board_may_be_its_first_row() {
    let ends_in_an_empty_row = &sheets(&boards(4))[3];
    assert_reads(format!("1{EMPTY_ROW}{ends_in_an_empty_row}"), &["line 1: found 10 rows"]);
}

#[test]
fn uneven_gaps_never_make_more_boards() {
    // Nine empty rows in all, so that the rows divide into nines.
    let gaps = [1, 3, 2, 3, 0].map(|rows| EMPTY_ROW.repeat(rows));
    let stacked = |boards: &[String]| {
        sheets(boards)
            .iter()
            .zip(&gaps)
            .map(|(sheet, gap)| format!("{sheet}{gap}"))
            .collect::<String>()
    };
    assert_reads(
        stacked(&boards(5)),
        &["line 1: found 54 rows up to line 54, expected 9: it is ambiguous"],
    );
    assert_reads(stacked(&vec![PUZZLE.into(); 5]), &[PUZZLE; 5]);
}

#[test]
fn a_row_too_many_or_too_few_spoils_only_its_own_board() {
    for count in 3..=10 {
        let boards = boards(4 + count).split_off(4);
        let mut expected = all(&boards);
        let whole = sheets(&boards);
        let (first_row, rest) = whole[1].split_at(whole[1].find('\n').unwrap() + 1);
        for (damaged, error) in [
            (format!("{first_row}{}", whole[1]), "line 11: found 10 rows"),
            (rest.into(), "line 11: found 8 rows"),
            (format!("l{}", whole[1].trim_start_matches(char::is_numeric)), "line 11: r1c1 is `l`"),
        ] {
            expected[1] = error;
            assert_reads(
                [&whole[..1], &[damaged], &whole[2..]].concat().join(EMPTY_ROW),
                &expected,
            );
        }
    }
}

#[test]
fn a_typo_in_the_first_row_does_not_make_it_a_title() {
    let sheet = layouts::write("sheet", PUZZLE).replacen('5', "l", 1);
    assert_reads(format!("{sheet}\n{EMPTY_ROW}"), &["line 1: r1c1 is `l`"]);
}

#[test]
fn a_row_with_another_delimiter_is_not_borrowed() {
    let starts_with_an_empty_row = &boards(3)[2];
    for delimiter in ["\t", ";"] {
        let sheet = layouts::write("sheet", starts_with_an_empty_row).replace(',', delimiter);
        let eight_rows = sheet.split_once('\n').unwrap().1;
        for label in ["2,,,,,,,,", "1,2,3,4,5,6,7,8,9"] {
            assert_reads(format!("{sheet}\n{label}\n"), &[starts_with_an_empty_row]);
            assert_reads(format!("{eight_rows}\n{label}\n"), &["line 1: found 8 rows"]);
        }
    }
}
