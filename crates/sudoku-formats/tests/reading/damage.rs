//! What nearly is a board is an error with its line and cause, and spoils nothing else.

use std::io::{self, BufReader, Read};

use sudoku_formats::Reader;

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
        assert_reads(format!("{SOLVED}\n{}", &SOLVED[..cut]), &[SOLVED, "line 2: "]);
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
        assert_reads(damage(layouts::ARRAYS[0](PUZZLE)), &[&format!("line 1: r1c5 is `{bad}`")]);
    }
    assert_reads(PUZZLE.replace('.', "o"), &["line 1: cell 3 is `o`"]);
    assert_reads(lines(PUZZLE, ",").join("\n").replacen('7', "\x1b[2J", 1), &["line "]);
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
        let error = format!("found {rows} rows");
        for gap in ["\n\n", "\nGrid 2\n", "\n=========\n", "\n---------\n"] {
            assert_reads([&short[..], &whole, &whole].join(gap), &[&error, SOLVED, SOLVED]);
        }
    }
    let eight = lines(PUZZLE, " ")[..8].join("\n");
    assert_reads(
        format!("{eight}\n\n{whole}\n4 4 0 0 0 0 0 0 0"),
        &["found 8 rows", "found 10 rows"],
    );
    assert_reads(
        format!("{eight}\n{whole}"),
        &["line 1: found 17 rows up to line 17, expected 9: it is ambiguous"],
    );
    let array = |board, rows| format!("[[{}]]", lines(board, ",")[..rows].join("],["));
    assert_reads(
        format!("[{},{},{}]", array(PUZZLE, 6), array(PUZZLE, 3), array(SOLVED, 9)),
        &["6 rows", "3 rows", SOLVED],
    );
}

#[test]
fn a_short_band_spoils_only_its_own_board() {
    let bands =
        |board| lines(board, "").chunks(3).map(|band| band.join("\n") + "\n\n").collect::<String>();
    let text = bands(SOLVED) + &bands(PUZZLE).replace("4..8.3..1\n", "") + &bands(SOLVED);
    assert_reads(text, &[SOLVED, "line 17: this band has 2 rows", SOLVED]);
    let two_bands = format!("Grid\n{}", &bands(PUZZLE)[..62]);
    assert_reads(two_bands.repeat(3), &["ambiguous"]);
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
    assert_reads("[[1,0,0,0],[0,2,0,0],[0,0,3,0],[0,0,0,4]]", &["4×4"]);
    assert_reads("1...\n.2..\n\n..3.\n...4", &["4×4"]);
    assert_reads(
        "0 0 0 1 0 0 11 10 5 8 0 15 0 0 13 14\n".repeat(16),
        &["line 1: this is a 16×16 board"],
    );
    assert_reads("1A..B...C..2.F.G\n".repeat(16), &["16×16"]);
    assert_reads("1A..B...C..2.F.G".repeat(16), &["16×16"]);
    assert_reads("version https://git-lfs.github.com/spec/v1\nsize 12", &["Git LFS pointer"]);
    assert_reads(b"\x1f\x8b\x08\0", &["compressed"]);
    assert_reads(b"BZh41AY&SY", &["compressed"]);
    assert_reads(b"PK\x03\x04\x14", &["workbook"]);
    for number in ["8.64E+80", "8,64E+80", "4.3e+78", "9E+80"] {
        assert_reads(format!("a;b\n{number};7\n{SOLVED}"), &["line 2: a spreadsheet", SOLVED]);
    }
    assert_reads("5\n\n6\n".repeat(27), &["one cell per line"]);
    assert_reads(format!("[{}", lines(PUZZLE, ",").join(",")), &["not closed"]);
    assert_reads("", &["found no board"]);
    assert_reads("Only 3 words.\n", &["found no board"]);
}

#[test]
fn limits_are_refused_and_a_large_dump_is_not() {
    assert_reads(
        format!("{}\n{SOLVED}", "[".repeat(100_000)),
        &["line 1: brackets nest deeper", SOLVED],
    );
    let endless: Vec<_> = Reader::new(BufReader::new(io::repeat(b'1'))).collect();
    assert_eq!(endless.len(), 1);
    assert!(
        endless[0]
            .clone()
            .unwrap_err()
            .to_string()
            .starts_with("line 1: this line is longer than the limit")
    );
    let dump = format!("[{}]", vec![layouts::ARRAYS[0](PUZZLE); 100_000].join(","));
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
    assert_eq!(found[1].clone().unwrap_err().to_string(), "line 2: the disk is gone");
}

#[test]
fn a_grid_that_is_not_understood_does_not_pass_for_text() {
    let grids = [
        lines(PUZZLE, " ").join(" is a row\n") + " is a row",
        lines(PUZZLE, " ").join("\n").replace('.', " "),
        lines(PUZZLE, "").join("\n").replace('.', "o"),
        crate::rows(PUZZLE, |cells| format!("{0}   {0}", cells.concat())).join("\n"),
        crate::rows(PUZZLE, |cells| format!("[{}]", cells.join("]["))).join("\n"),
        layouts::ARRAYS[0](PUZZLE).replace("\".\"", "-1"),
    ];
    for grid in grids {
        let found = crate::read(format!("{grid}\n{SOLVED}"));
        assert!(
            found[0].starts_with("line ") && found.last().unwrap() == SOLVED,
            "{found:?} from\n{grid}"
        );
    }
}

#[test]
fn what_is_left_of_a_cell_is_no_blank() {
    let json = layouts::ARRAYS[0](PUZZLE);
    assert_reads(json.replacen("\"7\"", "\"", 1), &["line 1: r1c5 is "]);
    assert_reads(json.replacen("\"7\"", "", 1), &["line 1: r1c5 is "]);
    let eight = lines(PUZZLE, "")[..8].join("\n");
    assert_reads(format!("{eight}\n0.0012345"), &["found 8 rows"]);
    let eight_columns: String = (0..9).map(|row| format!("\n{row}  5 3 0 0 7 0 0 0")).collect();
    assert_reads(format!("   0 1 2 3 4 5 6 7{eight_columns}"), &["ambiguous"]);
}

#[test]
fn a_stray_bracket_does_not_swallow_the_file() {
    let found =
        crate::read(format!("[\n{}", format!("{}\n\n", lines(PUZZLE, " ").join("\n")).repeat(20)));
    assert!(found[0].contains("not closed") && found.last().unwrap() == PUZZLE);
}
