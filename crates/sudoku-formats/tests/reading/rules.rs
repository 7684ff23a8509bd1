//! Rules of dashes, stray empty lines, and arrays that are cut short.

use itertools::Itertools;

use crate::{PUZZLE, SOLVED, assert_reads, lines, read, rows};

const WRITE_0: &str = "write the empty board with `0`";

fn rules_of(mark: &str) -> [String; 5] {
    let rule = mark.repeat(81);
    let groups = vec![mark.repeat(9); 9].join(" ");
    [format!("-  {rule}"), format!("-[ RECORD 1 ]{rule}"), format!("|{rule}|"), groups, rule]
}

#[test]
fn a_rule_is_skipped_wherever_it_stands() {
    for mark in ["-", "_", "*"] {
        for rule in rules_of(mark).into_iter().filter(|rule| mark == "-" || !rule.contains('-')) {
            let text = format!("{rule}\npuzzle\n{rule}\n{PUZZLE}\n{rule}\n{SOLVED}\n{rule}\n");
            assert_reads(text, &[PUZZLE, SOLVED]);
            assert_reads(rule, &[WRITE_0]);
        }
    }
}

#[test]
fn a_rule_is_an_error_where_boards_have_its_mark_as_their_blank() {
    for mark in ["-", "_", "*"] {
        let (rule, packed) = (mark.repeat(81), PUZZLE.replace('.', mark));
        for board in [packed.clone(), lines(&packed, " ").join("\n") + "\n"] {
            assert_reads(format!("{board}\n{rule}\n{board}"), &[PUZZLE, WRITE_0, PUZZLE]);
            assert_reads(format!("{rule}\n{board}"), &["line 1: nothing but", PUZZLE]);
        }
    }
    assert_reads(format!("{}\n{}", PUZZLE.replace('.', "_"), "-".repeat(81)), &[PUZZLE]);
}

#[test]
fn one_digit_or_other_blanks_make_a_board() {
    let (empty, one) = (".".repeat(81), format!("{:.>81}", 5));
    assert_reads(format!("{:->81}", 5), &[&one]);
    for blank in ["0", ".", "x", "?"] {
        assert_reads(blank.repeat(81), &[&empty]);
    }
}

#[test]
fn nine_rows_are_a_board_wherever_empty_lines_fall() {
    let counts_up = format!("123456789{}", &PUZZLE[9..]);
    let headers = ["", "Monday\n\n", "a,b,c,d,e,f,g,h,i\n", "1,2,3,4,5,6,7,8,9\n"];
    let counts_up_later = format!("{}123456789{}", &PUZZLE[..36], &PUZZLE[45..]);
    let plain = [PUZZLE, &counts_up_later].into_iter().cartesian_product(headers);
    for (board, header) in plain.chain([(&*counts_up, headers[3])]) {
        for gaps in (0..9).combinations_with_replacement(3) {
            let mut rows = lines(board, ",");
            gaps.into_iter().for_each(|row| rows[row] += "\n  ");
            assert_reads(header.to_owned() + &rows.join("\n"), &[board]);
        }
    }
}

#[test]
fn a_stray_empty_line_changes_nothing_for_rows_with_labels_or_a_bad_cell() {
    let mut rows = lines(&PUZZLE.replace('.', "0"), ",");
    rows[1] += "\n";
    let labelled = (1..).zip(&rows).map(|(number, row)| format!("{number},{row}")).join("\n");
    assert_reads(labelled, &[PUZZLE]);
    let sheet =
        format!("Report,,,,,,,,\n,,,,,,,,\na,b,c,d,e,f,g,h,i\n{}\n,,,,,,,,\n", rows.join("\n"));
    assert_reads(sheet, &[PUZZLE]);
    assert_reads(rows.join("\n").replacen('7', "$", 1), &["r1c5 is `$`"]);
}

#[test]
fn beside_another_board_a_stray_empty_line_is_still_reported() {
    let mut broken = lines(PUZZLE, "");
    broken[1] += "\n";
    let broken = broken.join("\n");
    for other in [format!("{SOLVED}\n{SOLVED}"), lines(SOLVED, "").join("\n")] {
        for text in [format!("{other}\n\n\n{broken}"), format!("{broken}\n\n\n{other}")] {
            let found = read(&text);
            assert!(found.contains(&SOLVED.into()) && !found.contains(&PUZZLE.into()), "{text}");
            assert!(found.iter().any(|entry| entry.contains("this empty line")), "{found:?}");
        }
    }
}

#[test]
fn an_array_that_is_cut_anywhere_is_reported() {
    let grid = rows(PUZZLE, |cells| format!("[{}]", cells.join(", ").replace('.', "null")));
    let flat = format!("[{}]", PUZZLE.chars().join(", ").replace('.', "null"));
    for array in [format!("[{}]", grid.join(", ")), flat] {
        for (head, tail) in [("", ""), ("2,\"", "\""), ("{\"id\": 2, \"board\": ", "}")] {
            let whole = format!("{head}{array}{tail}");
            let first_bracket = whole.find(['[', '{']).unwrap();
            for end in first_bracket + 1..head.len() + array.len() - 3 {
                let found = read(format!("{whole}\n{whole}\n{}", &whole[..end]));
                assert_eq!(found[..2], [PUZZLE; 2]);
                assert!(found.len() > 2, "{}", &whole[..end]);
                assert!(found[2..].iter().all(|it| it.starts_with("line 3")), "{found:?}");
            }
            let cut = &whole[..whole.find("ll").unwrap()];
            assert_reads(format!("{whole}\n{cut}\n{whole}\n"), &[PUZZLE, "line 2", PUZZLE]);
        }
    }
}

#[test]
fn an_array_may_go_on_below_a_board_on_one_line() {
    let grid = rows(PUZZLE, |cells| format!("[{}]", cells.join(",").replace('.', "0")));
    let whole = format!("[{}]", grid.join(","));
    for (old, new) in [("[", "[\n"), (",", ",\n"), ("],", "],\n")] {
        assert_reads(format!("{whole}\n{}\n", whole.replace(old, new)), &[PUZZLE; 2]);
    }
    assert_reads(format!("{whole}\n[\n{whole}\n]\n"), &[PUZZLE; 2]);
}

#[test]
fn a_byte_that_is_not_utf8_is_named() {
    for text in [PUZZLE.into(), lines(PUZZLE, "").join("\n"), lines(PUZZLE, ",").join("\n")] {
        let mut bytes = text.clone().into_bytes();
        bytes[text.find('7').unwrap()] = 0xFF;
        assert_reads(bytes, &["the byte 0xFF, which is not UTF-8"]);
    }
}
