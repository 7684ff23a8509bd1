//! What nearly is a board is an error with its line and cause, and spoils nothing else.

use std::error::Error;
use std::io::{self, BufReader, Read};

use sudoku_formats::{ReadErrorKind, Reader};

use crate::{PUZZLE, SOLVED, assert_reads, layouts, lines};

#[test]
fn a_line_of_the_wrong_length_is_named() {
    let text = format!(
        "{}\n{PUZZLE}1\n{PUZZLE},{}\n{SOLVED}\n{}",
        &PUZZLE[..80],
        &SOLVED[..60],
        &SOLVED[..30]
    );
    let expected = [
        "line 1: found 80 cells",
        "line 2: found 82 cells",
        PUZZLE,
        "line 3: found 60 cells",
        SOLVED,
        "line 5: found 30",
    ];
    assert_reads(text, &expected);
    assert_reads(
        lines(PUZZLE, " ").join(" ") + " 1",
        &["line 1: found 82 cells, expected 81: it is ambiguous"],
    );
    assert_reads(format!("[{}]", lines(PUZZLE, ",")[1..].join(",")), &["line 1: found 72 cells"]);
    assert_reads(lines(&PUZZLE[..80], ",").join(",") + ",", &["line 1: found 80 cells"]);
}

#[test]
fn a_download_that_breaks_off_early_in_a_line_is_an_error() {
    for cut in 1..81 {
        let cause = format!(
            "line 2: {} {cut} cell",
            if cut < 27 { "the line ends after" } else { "found" }
        );
        assert_reads(format!("7,{SOLVED}\n8,{}", &SOLVED[..cut]), &[SOLVED, &cause]);
        // With nothing before them, the first cells may be a number.
        for (board, longest_number) in [(SOLVED, 20), (PUZZLE, 3)] {
            if cut > longest_number && cut != 9 {
                assert_reads(format!("{board}\n{}", &board[..cut]), &[board, &cause]);
            }
        }
    }
}

#[test]
fn a_bad_cell_is_named() {
    for bad in ["10", "1a", "z"] {
        let damage = |text: String| text.replacen('7', bad, 1);
        for separator in [" ", ",", "\t"] {
            assert_reads(
                damage(lines(PUZZLE, separator).join("\n")),
                &[&format!("line 1: r1c5 is `{bad}`")],
            );
            assert_reads(
                damage(lines(PUZZLE, separator).join(separator)),
                &[&format!("line 1: cell 5 is `{bad}`")],
            );
        }
        assert_reads(
            damage(layouts::write("LeetCode", PUZZLE)),
            &[&format!("line 1: r1c5 is `{bad}`")],
        );
    }
    assert_reads(PUZZLE.replace('.', "o"), &["line 1: cell 3 is `o`"]);
    assert_reads(
        lines(PUZZLE, ",").join("\n").replacen('7', "\x1bc", 1),
        &["line 1: r1c5 is `\\u{1b}c`"],
    );
}

#[test]
fn a_row_of_the_wrong_length_is_named() {
    for (row, cause) in [("6..195..", "8 cells"), ("6..195....", "10 cells"), ("6..19", "5 cells")]
    {
        for at in [0, 4, 8] {
            let mut rows = lines(PUZZLE, "");
            rows[at] = row.into();
            let found = crate::read(format!("{}\n\n{SOLVED}", rows.join("\n")));
            assert!(
                found[0].starts_with(&format!("line {}: ", at + 1)) && found[0].contains(cause),
                "{found:?}"
            );
            assert_eq!(found[1..], [SOLVED]);
        }
    }
}

#[test]
fn a_board_does_not_borrow_rows_from_the_next() {
    let whole = lines(SOLVED, " ").join("\n");
    for rows in [3, 6, 7, 8] {
        let short = lines(PUZZLE, " ")[..rows].join("\n");
        let error = format!("line 1: found {rows} rows");
        for gap in ["\n\n", "\nGrid 2\n", "\n=========\n", "\n---------\n"] {
            assert_reads([&short[..], &whole, &whole].join(gap), &[&error, SOLVED, SOLVED]);
        }
    }
    let eight = lines(PUZZLE, " ")[..8].join("\n");
    assert_reads(
        format!("{eight}\n\n{whole}\n4 4 0 0 0 0 0 0 0"),
        &["line 1: found 8 rows", "line 10: found 10 rows"],
    );
    assert_reads(
        format!("{eight}\n{whole}"),
        &["line 1: found 17 rows up to line 17, expected 9: it is ambiguous"],
    );
    let array = |board, rows| format!("[[{}]]", lines(board, ",")[..rows].join("],["));
    assert_reads(
        format!("[{},{},{}]", array(PUZZLE, 6), array(PUZZLE, 3), array(SOLVED, 9)),
        &["line 1: found 6 rows", "line 1: found 3 rows", SOLVED],
    );
}

#[test]
fn a_short_band_spoils_only_its_own_board() {
    let bands =
        |board| lines(board, "").chunks(3).map(|band| band.join("\n") + "\n\n").collect::<String>();
    let text = bands(SOLVED) + &bands(PUZZLE).replace("4..8.3..1\n", "") + &bands(SOLVED);
    assert_reads(text, &[SOLVED, "line 13: found 8 rows up to line 22", SOLVED]);
    let two_bands = format!("Grid\n{}", &bands(PUZZLE)[..62]);
    assert_reads(
        two_bands.repeat(3),
        &["line 2: found 18 rows up to line 26, expected 9: it is ambiguous"],
    );
}

#[test]
fn rows_too_many_to_hold_still_end_in_an_error() {
    let text = lines(PUZZLE, "").join("\n") + "\n";
    assert_eq!(crate::read(text.repeat(10_002)), vec![PUZZLE; 10_002]);
    let found = crate::read(&text.repeat(10_002)[10..]);
    assert!(found.last().unwrap().contains("from line 1 to 90017 don't divide into nines"));
}

#[test]
fn other_things_are_named() {
    assert_reads(",3,,2\n,,4,\n,1,,\n3,,2,", &["line 1: this is a 4×4 board"]);
    assert_reads("[[1,0,0,0],[0,2,0,0],[0,0,3,0],[0,0,0,4]]", &["line 1: this is a 4×4 board"]);
    assert_reads("1...\n.2..\n\n..3.\n...4", &["line 1: this is a 4×4 board"]);
    assert_reads(
        "0 0 0 1 0 0 11 10 5 8 0 15 0 0 13 14\n".repeat(16),
        &["line 1: this is a 16×16 board"],
    );
    assert_reads("1A..B...C..2.F.G\n".repeat(16), &["line 1: this is a 16×16 board"]);
    assert_reads(
        "1A..B...C..2.F.G".repeat(16),
        &["line 1: found 256 cells, expected 81: this may be a 16×16"],
    );
    assert_reads("version https://git-lfs.github.com/spec/v1\nsize 12", &["Git LFS pointer"]);
    assert_reads(b"\x1f\x8b\x08\0", &["compressed"]);
    assert_reads(b"BZh41AY&SY", &["compressed"]);
    assert_reads(b"PK\x03\x04\x14", &["workbook"]);
    for number in ["8.64E+80", "8,64E+80", "4.3e+78", "9E+80"] {
        assert_reads(format!("a;b\n{number};7\n{SOLVED}"), &["line 2: a spreadsheet", SOLVED]);
    }
    assert_reads("5\n\n6\n".repeat(27), &["line 1: found one cell per line"]);
    assert_reads(
        format!("[{}", lines(PUZZLE, ",").join(",")),
        &["line 1: this array is not closed"],
    );
    assert_reads("", &["found no board"]);
    assert_reads("Only 3 words.\n", &["found no board"]);
}

#[test]
fn limits_are_refused_and_a_large_dump_is_not() {
    assert_reads(format!("{}\n{SOLVED}", "[".repeat(100_000)), &[SOLVED]);
    let endless: Vec<_> = Reader::new(BufReader::new(io::repeat(b'1'))).collect();
    assert_eq!(endless.len(), 1);
    assert!(
        endless[0]
            .clone()
            .unwrap_err()
            .to_string()
            .starts_with("line 1: this line is longer than the limit")
    );
    let dump = format!("[{}]", vec![layouts::write("LeetCode", PUZZLE); 100_000].join(","));
    assert_eq!(crate::read(dump), vec![PUZZLE; 100_000]);
}

#[test]
fn a_failed_read_keeps_the_boards_before_it() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk is gone"))
        }
    }
    let text = format!("{SOLVED}\n");
    let found: Vec<_> = Reader::new(BufReader::new(text.as_bytes().chain(Broken))).collect();
    assert_eq!(found[0], Ok((1, crate::board(SOLVED))));
    assert_eq!(found[1].clone().unwrap_err().to_string(), "line 2: cannot read the input");
    let error = found[1].clone().unwrap_err();
    assert_eq!(error.cause(), "the disk is gone");
    let source = error.source().and_then(|source| source.downcast_ref::<io::Error>());
    assert_eq!((error.kind(), source.unwrap().kind()), (ReadErrorKind::Io, io::ErrorKind::Other));

    let kind = |input: &[u8]| Reader::new(input).next().unwrap().unwrap_err().kind();
    assert_eq!(
        [&b"words"[..], b"%PDF-", &SOLVED.as_bytes()[1..]].map(kind),
        [ReadErrorKind::NoBoard, ReadErrorKind::NotText, ReadErrorKind::BadBoard]
    );
}

#[test]
fn a_lost_bracket_is_named_and_spoils_one_board() {
    let json = layouts::write("LeetCode", PUZZLE);
    assert_reads(json.replacen("],[", "],", 1), &["line 1: row 2 has no opening bracket"]);
    assert_reads(json.replacen("],[", ",[", 1), &["line 1: row 1 has no closing bracket"]);
}

#[test]
fn a_damaged_line_of_81_columns_is_named() {
    let line = layouts::write("81 columns with empty blanks", PUZZLE);
    for (damaged, cause) in [
        (line.replacen(",,", ",", 1), "found 80 cells"),
        (line.replacen(",,", ",O,", 1), "cell 3 is `O`"),
        (line.replacen('7', "10", 1), "cell 5 is `10`"),
    ] {
        assert_reads(
            format!("{line}\n{damaged}\n{line}"),
            &[PUZZLE, &format!("line 2: {cause}"), PUZZLE],
        );
    }
}

#[test]
fn a_ten_among_81_numbers_is_quoted_wherever_it_stands() {
    for (at, separator) in (0..81).flat_map(|at| [" ", ",", ", "].map(|separator| (at, separator)))
    {
        let mut cells: Vec<String> = PUZZLE.replace('.', "0").chars().map(String::from).collect();
        cells[at] = "10".into();
        let by_rows: Vec<String> = cells.chunks(9).map(|row| row.join(separator)).collect();
        for text in
            [cells.join(separator), by_rows.join(" | "), format!("[{}]", cells.join(separator))]
        {
            let found = crate::read(&text);
            assert!(
                matches!(&found[..], [e] if e.starts_with("line 1: ") && e.contains("`10`")),
                "{found:?} in {text}"
            );
        }
    }
}

#[test]
fn errors_on_one_line_are_counted_past_a_thousand_and_cost_no_board() {
    let found = crate::read("5.3e+80,".repeat(5000) + SOLVED);
    assert_eq!(found[1000..], ["line 1: 4000 more boards on this line are unreadable", SOLVED]);
}

#[test]
fn what_is_left_of_a_cell_is_no_blank() {
    let json = layouts::write("LeetCode", PUZZLE);
    assert_reads(json.replacen("\"7\"", "\"", 1), &["line 1: r1c5 is "]);
    assert_reads(json.replacen("\"7\"", "", 1), &["line 1: r1c5 is "]);
    let eight = lines(PUZZLE, "")[..8].join("\n");
    assert_reads(format!("{eight}\n0.0012345"), &["line 1: found 8 rows"]);
    let eight_columns: String = (0..9).map(|row| format!("\n{row}  5 3 0 0 7 0 0 0")).collect();
    assert_reads(format!("   0 1 2 3 4 5 6 7{eight_columns}"), &["line 1: found 10 rows"]);
}

#[test]
fn a_stray_bracket_does_not_swallow_the_file() {
    for name in ["packed rows", "Simple Sudoku", "rows between slashes", "27 triples"] {
        assert_reads(format!("{SOLVED}\n{{\n{}", layouts::write(name, PUZZLE)), &[SOLVED, PUZZLE]);
    }
    let found =
        crate::read(format!("[\n{}", format!("{}\n\n", lines(PUZZLE, " ").join("\n")).repeat(20)));
    assert!(
        found[0].starts_with("line 2: this array is not closed") && found.last().unwrap() == PUZZLE
    );
}

#[test]
fn a_header_stands_in_for_no_row_of_boards_that_touch() {
    for header in ["0,1,2,3,4,5,6,7,8", "1,2,3,4,5,6,7,8,9"] {
        let whole = lines(&PUZZLE.replace('.', "0"), ",");
        for (boards, victim) in [(2, 0), (2, 1), (3, 0), (3, 1), (3, 2), (10, 9)] {
            let sheet = |n| format!("{header}\n{}\n", whole[usize::from(n == victim)..].join("\n"));
            let found = crate::read(String::from_iter((0..boards).map(sheet)));
            let errors = found.iter().filter(|entry| entry.starts_with("line ")).count();
            let sound = found.iter().filter(|entry| *entry == PUZZLE).count();
            assert!(errors > 0 && errors + sound == found.len(), "{found:?}");
        }
    }
}

#[test]
fn a_line_end_that_is_lost_beside_a_long_hash_is_an_error() {
    for hash in ["eb34f1".repeat(7), "eb34fa".repeat(11), "fe".repeat(64)] {
        let cause = "line 1: ";
        assert_reads(format!("{hash},{PUZZLE}{hash},{SOLVED}\n"), &[cause, SOLVED]);
        assert_reads(format!("{SOLVED},{hash}{PUZZLE},{hash}\n"), &[SOLVED, cause]);
    }
}

#[test]
fn a_drawn_row_that_has_lost_a_border_with_its_cell_is_an_error() {
    let rows = Vec::from_iter(
        lines(&SOLVED.replace('5', " "), " | ").iter().map(|row| format!("| {row} |")),
    );
    for at in 0..9 {
        for rest in [&rows[at][5..], &rows[at][..rows[at].len() - 4]] {
            let mut damaged = rows.clone();
            damaged[at] = rest.into();
            assert_reads(damaged.join("\n"), &[&format!("line {}: ", at + 1)]);
        }
    }
}

#[test]
fn an_empty_line_within_a_band_is_named() {
    for above in [1, 2, 4, 5, 7, 8] {
        let mut rows = lines(PUZZLE, " ");
        rows.insert(above, String::new());
        let found = crate::read(format!("{SOLVED}\n{}\n\n{SOLVED}", rows.join("\n")));
        let cause = format!("line {}: this empty line parts row {above} of a board", above + 2);
        // Seven or eight rows are reported as soon as the empty line comes.
        assert_eq!(found.len(), if above < 7 { 3 } else { 4 }, "{found:?}");
        assert!(found[found.len() - 2].starts_with(&cause), "{found:?}");
    }
}

#[test]
fn the_blank_that_is_unlike_the_others_is_named() {
    let stray = PUZZLE.replacen("6..1", "6.-1", 1);
    let cause = "`-`, in a board that leaves its other blanks empty";
    for (between, place) in [("\n", "line 2: r2c3"), (",", "line 1: cell 12")] {
        let sheet = lines(&stray, ",").join(between).replace('.', "");
        assert_reads(sheet, &[&format!("{place} is {cause}")]);
    }
}

#[test]
fn a_blank_that_is_not_known_is_named() {
    for blank in ["+", "~", "@", "%", "^", "$", "=", "o"] {
        for separator in ["", " ", ",", " | "] {
            let text = lines(&PUZZLE.replace('.', blank), separator).join("\n");
            assert_reads(text, &[&format!("line 1: r1c3 is `{blank}`, not a digit")]);
        }
    }
}
