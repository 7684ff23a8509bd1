//! Lines that could be taken two ways.

use sudoku_formats::Reader;

use crate::{PUZZLE, SOLVED, assert_reads, lines};

#[test]
fn dashes_are_a_rule_however_many_there_are() {
    let dashes = |count| "-".repeat(count);
    assert_reads(
        [dashes(80), dashes(81), dashes(82), dashes(9), PUZZLE.into()].join("\n"),
        &[PUZZLE],
    );
}

#[test]
fn nine_dashes_are_a_row_only_among_rows_with_dashes() {
    for at in [0, 4, 8] {
        let mut rows = lines(PUZZLE, "");
        rows[at] = ".........".into();
        assert_reads(rows.join("\n").replace('.', "-"), &[&rows.concat()]);
    }
    for board in [PUZZLE, SOLVED] {
        let bands: Vec<String> = lines(board, "").chunks(3).map(|band| band.join("\n")).collect();
        assert_reads(format!("---------\n{}\n---------", bands.join("\n---------\n")), &[board]);
        assert_reads(lines(board, "")[..8].join("\n") + "\n---------", &["line 1: found 8 rows"]);
    }
    assert_reads("---------\n".repeat(9), &[&".".repeat(81)]);
}

#[test]
fn a_counting_row_is_a_header_only_when_it_makes_ten() {
    let rows = lines(PUZZLE, ",");
    assert_reads(format!("1,2,3,4,5,6,7,8,9\n{}", rows.join("\n")), &[PUZZLE]);
    assert_reads(
        format!("1,2,3,4,5,6,7,8,9\n{}", rows[1..].join("\n")),
        &[&format!("123456789{}", &PUZZLE[9..])],
    );
    assert_reads(format!("1,2,3,4,5,6,7,9,8\n{}", rows.join("\n")), &["line 1: found 10 rows"]);
}

#[test]
fn an_empty_row_of_a_sheet_is_a_spacer_only_when_it_is_one_too_many() {
    let sheet = lines(PUZZLE, ",").join("\n").replace('.', "");
    assert_reads(format!("Title,,,,,,,,\n,,,,,,,,\n{sheet}"), &[PUZZLE]);
    assert_reads([&sheet[..]; 10].join("\n,,,,,,,,\n"), &[PUZZLE; 10]);
    assert_reads(
        format!(",,,,,,,,\n{sheet}\n,,,,,,,,").replace("5,3,,,7,,,,", ",,,,,,,,"),
        &["line 1: found 11 rows up to line 11, expected 9: it is ambiguous"],
    );
}

#[test]
fn a_first_column_that_counts_is_ambiguous_beside_an_empty_last_one() {
    let text: String = (1..=9).map(|n| format!("{n},,,,,,,,,\n")).collect();
    assert_reads(text, &["line 1: these rows have 10 fields, and it is ambiguous"]);
}

#[test]
fn prose_may_stand_between_bands() {
    let bands: Vec<String> = lines(PUZZLE, " ").chunks(3).map(|band| band.join("\n")).collect();
    let text = bands.join("\nand then (as in 2 of 3 cases) comes\n");
    assert_reads(format!("{text}\n\n{text}"), &[PUZZLE, PUZZLE]);
}

#[test]
fn hashes_comments_and_decoration_are_text() {
    let text = format!(
        "# {SOLVED}\n{} Puzzle 1 {0}\n12345678901234567890123456789a12 {PUZZLE} # {SOLVED}\n\n+---+\nSee you ...\n",
        "-".repeat(40)
    );
    let mut reader = Reader::new(text.as_bytes());
    assert_eq!(reader.by_ref().collect::<Vec<_>>(), [Ok((3, crate::board(PUZZLE)))]);
    assert_eq!(reader.skipped_lines(), 3);
}

#[test]
fn a_hash_in_a_field_or_a_string_is_no_comment() {
    for between in
        [",Daily #12,", ",Daily # twelve,", " #12 ", ",#hard,", "&#10;", "\" title=\"a # b\" s=\""]
    {
        assert_reads(format!("\"{PUZZLE}{between}{SOLVED}\""), &[PUZZLE, SOLVED]);
        assert_reads(format!("{PUZZLE}{between}{SOLVED}"), &[PUZZLE, SOLVED]);
    }
    assert_reads(format!("#1,{PUZZLE}\n#{SOLVED}\n#a7;{PUZZLE}"), &[PUZZLE, PUZZLE]);
}

#[test]
fn the_header_says_whether_81_columns_have_an_index() {
    let header: String = (0..81).map(|column| format!(",{column}")).collect();
    for layout in ["81 columns with empty blanks", "81 spaced"] {
        let line = crate::layouts::write(layout, PUZZLE).replace(' ', ",");
        let body: String = (0..12).map(|index| format!("\n{index},{line}")).collect();
        assert_reads(format!("{header}{body}"), &[PUZZLE; 12]);
        assert_reads(format!("{header}\n{line}"), &["line 2: found 80 cells"]);
        assert_reads(format!("0,{line}"), &["line 1: found 82 cells"]);
    }
}

#[test]
fn a_grid_is_answered_once_nothing_can_change_it() {
    struct Silence;
    impl std::io::Read for Silence {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            panic!("the reader waits for more")
        }
    }
    for (layout, end) in [
        ("packed rows", "\n\n"),
        ("frame", "\n\n"),
        ("sheet", "\nNext\n"),
        ("C", "\n"),
        ("dots", "\n"),
    ] {
        let text = crate::layouts::write(layout, PUZZLE) + end;
        let input = std::io::BufReader::new(std::io::Read::chain(text.as_bytes(), Silence));
        assert_eq!(
            Reader::new(input).next(),
            Some(Ok((1 + u64::from(layout == "frame"), crate::board(PUZZLE))))
        );
    }
}

#[test]
fn batches_and_the_iterator_can_be_mixed() {
    let text = format!("{PUZZLE}\n{SOLVED}\n{SOLVED}\n");
    let mut reader = Reader::new(text.as_bytes());
    reader.next();
    let mut lines = Vec::new();
    while let Some(batch) = reader.next_batch() {
        lines.extend_from_slice(batch.lines());
    }
    assert_eq!(lines, [2, 3]);
}
