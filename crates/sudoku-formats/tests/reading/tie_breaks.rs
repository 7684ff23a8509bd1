//! Lines that could be taken two ways.

use sudoku_formats::Reader;

use crate::{PUZZLE, SOLVED, assert_reads, lines};

#[test]
fn dashes_are_a_rule_unless_there_are_81() {
    let dashes = |count| "-".repeat(count);
    assert_reads([dashes(80), dashes(81), dashes(82), dashes(9)].join("\n"), &[&".".repeat(81)]);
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
        assert_reads(lines(board, "")[..8].join("\n") + "\n---------", &["found 8 rows"]);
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
    assert_reads(format!("1,2,3,4,5,6,7,9,8\n{}", rows.join("\n")), &["ambiguous"]);
}

#[test]
fn an_empty_row_of_a_sheet_is_a_spacer_only_when_it_is_one_too_many() {
    let sheet = lines(PUZZLE, ",").join("\n").replace('.', "");
    assert_reads(format!("Title,,,,,,,,\n,,,,,,,,\n{sheet}"), &[PUZZLE]);
    assert_reads([&sheet[..]; 10].join("\n,,,,,,,,\n"), &[PUZZLE; 10]);
    assert_reads(
        format!(",,,,,,,,\n{sheet}\n,,,,,,,,").replace("5,3,,,7,,,,", ",,,,,,,,"),
        &["ambiguous"],
    );
}

#[test]
fn a_first_column_that_counts_is_ambiguous_beside_an_empty_last_one() {
    let text: String = (1..=9).map(|n| format!("{n},,,,,,,,,\n")).collect();
    assert_reads(text, &["ambiguous"]);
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
