//! Files in which a count comes out at nine or 81, although their lines say otherwise.

use crate::{PUZZLE, SOLVED, assert_reads, layouts, lines};

fn sheet(board: &str) -> Vec<String> {
    lines(&board.replace('.', "0"), ",")
}

fn labelled(rows: Vec<String>, label: impl Fn(usize) -> String) -> String {
    (1..).zip(rows).map(|(number, row)| format!("{}{row}\n", label(number))).collect()
}

#[test]
fn a_label_lends_no_cell() {
    for layout in ["numbered list", "numbered list of triples"] {
        assert_reads(
            layouts::write(layout, PUZZLE).replace(".98", "98"),
            &["line 3: row 3 has 8 cells"],
        );
    }
    let eight =
        |rows: Vec<String>| rows.iter().map(|row| row[..15].to_string()).collect::<Vec<_>>();
    assert_reads(
        labelled(eight(lines(PUZZLE, " ")), |n| format!("{n}. ")),
        &["line 1: row 1 has 8 cells"],
    );
    assert_reads(
        labelled(eight(lines(PUZZLE, " ")), |_| "- ".into()),
        &["line 1: row 1 has 8 cells"],
    );
    let numbers_the_rows = ["the first column numbers the rows"];
    assert_reads(labelled(eight(lines(PUZZLE, ",")), |n| format!("{},", n - 1)), &numbers_the_rows);
    for header in ["id,a,b,c,d,e,f,g,h", ",A,B,C,D,E,F,G,H", "Row,c1,c2,c3,c4,c5,c6,c7,c8"] {
        assert_reads(
            format!("{header}\n{}", labelled(eight(sheet(PUZZLE)), |n| format!("{n},"))),
            &numbers_the_rows,
        );
    }
    assert_reads(lines(&PUZZLE.replace('.', "0"), ". ").join(".\n") + ".", &[PUZZLE]);
}

#[test]
fn a_header_stands_in_for_no_row() {
    let is_a_header = "counts up as a header does";
    assert_reads(format!("0,1,2,3,4,5,6,7,8\n{}", sheet(PUZZLE)[1..].join("\n")), &[is_a_header]);
    for (layout, gap) in [("sheet with a header from 1", "\n\n"), ("Markdown table", "\n")] {
        let whole = layouts::write(layout, PUZZLE);
        let short = whole.rsplit_once('\n').unwrap().0;
        for victim in 0..3 {
            let (mut texts, mut expected) = ([&*whole; 3], [PUZZLE; 3]);
            (texts[victim], expected[victim]) = (short, "8 rows");
            assert_reads(texts.join(gap), &expected);
        }
    }
    let counting = format!("123456789{}", &SOLVED[9..]);
    assert_reads(vec![sheet(&counting).join("\n"); 20].join("\n\n"), &[&*counting; 20]);
}

#[test]
fn an_empty_field_is_no_blank_where_blanks_are_written() {
    let text = sheet(PUZZLE).join("\n");
    assert_reads(text.replace("0,9,8,0,0,0,0,6,0", ",,,,,,,,"), &["line 3: row 3 is empty"]);
    assert_reads(
        text.replace("0,9,8", "0,,8"),
        &["line 3: r3c2 is empty, in a board that writes its other blanks out"],
    );
}

#[test]
fn an_empty_row_among_81_columns_is_no_board() {
    for blank in ["0", ""] {
        let line = lines(PUZZLE, ",").join(",").replace('.', blank);
        assert_reads(format!("{line}\n{}\n{line}", ",".repeat(80)), &[PUZZLE, PUZZLE]);
    }
}

#[test]
fn one_header_shifts_no_board_however_many_follow() {
    let body = (sheet(PUZZLE).join("\n") + "\n").repeat(21_000);
    for header in ["0,1,2,3,4,5,6,7,8", "Title,,,,,,,,\n0,1,2,3,4,5,6,7,8"] {
        assert_reads(format!("{header}\n{body}"), &vec![PUZZLE; 21_000]);
    }
    let ambiguous = "line 1: it is ambiguous whether this row is a header, and the 189001 rows";
    assert_reads(format!("1,2,3,4,5,6,7,8,9\n{body}\n{SOLVED}"), &[ambiguous, SOLVED]);
}

#[test]
fn arrays_side_by_side_are_not_mixed() {
    for (count, between, band_gap) in
        [(2, "    ", ""), (2, ", ", ""), (3, "\t", ""), (3, " | ", "\n")]
    {
        let line = |(row, number): (&String, usize)| {
            vec![format!("[{row}]"); count].join(between)
                + "\n"
                + if number % 3 == 0 { band_gap } else { "" }
        };
        let found = crate::read(String::from_iter(sheet(PUZZLE).iter().zip(1..).map(line)));
        assert!(found.iter().all(|entry| entry.contains("side by side")), "{found:?}");
    }
    let three_to_a_line = sheet(PUZZLE).chunks(3).map(|band| band.join("], [")).collect::<Vec<_>>();
    assert_reads(format!("[[{}]]", three_to_a_line.join("],\n [")), &[PUZZLE]);
}

#[test]
fn json_that_is_nested_once_more_is_reported() {
    for (group, line_end) in [(1, "\n"), (3, "\n"), (1, ""), (3, "")] {
        for blank in ["0", if group == 1 { "" } else { "null" }] {
            let list = |items: Vec<String>| match &items.concat()[..] {
                "" => "[]".into(),
                _ => format!("[{line_end}{}{line_end}]", items.join(&format!(",{line_end}"))),
            };
            let row = |cells: Vec<String>| {
                list(
                    cells
                        .chunks(group)
                        .map(|cells| {
                            list(cells.iter().map(|cell| cell.replace('.', blank)).collect())
                        })
                        .collect(),
                )
            };
            let text = format!("{SOLVED}\n{}", list(crate::rows(PUZZLE, row)));
            let found = crate::read(&text);
            assert!(
                found.len() == 2 && (found[1] == PUZZLE || found[1].starts_with("line ")),
                "{found:?} in {text}"
            );
        }
    }
}

#[test]
fn text_beside_a_board_is_no_cells() {
    for count in [3, 14, 27, 54] {
        assert_reads(format!(":0000:x:{PUZZLE}:{}::", vec!["681"; count].join(" ")), &[PUZZLE]);
    }
    for (name, first, separator) in [("c", 0, ","), ("V", 1, ","), ("V", 1, " "), ("cell_", 1, ";")]
    {
        let header = Vec::from_iter((first..first + 81).map(|number| format!("{name}{number}")));
        let line = lines(&PUZZLE.replace('.', "0"), separator).join(separator);
        assert_reads(format!("{}\n{line}", header.join(separator)), &[PUZZLE]);
    }
}

#[test]
fn pencil_marks_are_named() {
    assert_reads(
        "1.3..6..9".repeat(81),
        &["line 1: found 729 cells, expected 81: this may be pencil marks"],
    );
    for row in [
        "2 679 6789 1 46789 5 469 9 3",
        "u4 12 3 15 7 8 9 u2 1",
        "1234 2345 3456 4567 5678 6789 123 234 345",
    ] {
        assert_reads(format!("{row}\n").repeat(9), &["pencil marks"]);
    }
}

#[test]
fn utf_16_with_no_byte_order_mark_is_refused() {
    for title in ["", "数独数独数独数独数独数独数独\n"] {
        let units = Vec::from_iter(format!("{title}{PUZZLE}\n").encode_utf16());
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_reads(
                Vec::from_iter(units.iter().copied().flat_map(to_bytes)),
                &["save it as UTF-8"],
            );
        }
    }
    assert_reads(format!("{PUZZLE}\n\0\0\0"), &[PUZZLE]);
}

#[test]
fn a_spreadsheets_error_in_the_first_column_is_no_comment() {
    let line = sheet(PUZZLE).join(",");
    for error in ["#DIV/0!", "#N/A", "#REF!", "#NAME?"] {
        assert_reads(format!("{error}{}\n{line}", &line[1..]), &["line 1: ", PUZZLE]);
    }
}
