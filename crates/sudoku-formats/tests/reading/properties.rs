use std::io::BufReader;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use sudoku_formats::Reader;

use crate::{PUZZLE, SOLVED, assert_reads, board, layouts};

fn any_board() -> impl Strategy<Value = String> {
    let cell = |blanks: u32| prop_oneof![blanks => Just('.'), 10 => prop::char::range('1', '9')];
    (1..100u32)
        .prop_flat_map(move |blanks| prop::collection::vec(cell(blanks), 81))
        .prop_map(String::from_iter)
}

const ENCODINGS: &[fn(&str) -> Vec<u8>] = &[
    |text| text.into(),
    |text| text.trim_end_matches('\n').into(),
    |text| text.replace('\n', "\r\n").into(),
    |text| text.replace('\n', "\r").into(),
    |text| format!("\u{feff}{text}").into(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    |text| format!("# No BOM\n{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    |text| text.replace('5', "５").replace('0', "０").into(),
    |text| [b"Gr\xfc\xdfe 1\n", text.as_bytes()].concat(),
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(36),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_boards_in_any_layout_read_back_wherever_the_buffer_ends(
        boards in prop::collection::vec(any_board(), 1..4),
        layout in 0..layouts::all().len(),
        encoding in 0..ENCODINGS.len(),
        buffer in 1..400usize,
    ) {
        let text: String = boards.iter().map(|board| layouts::all()[layout](board) + "\n").collect();
        let bytes = ENCODINGS[encoding](&text);
        let in_pieces: Vec<_> = Reader::new(BufReader::with_capacity(buffer, &bytes[..])).collect();
        let found: Vec<_> = in_pieces.iter().map(|entry| entry.clone().map(|(_, board)| board)).collect();
        prop_assert_eq!(found, boards.iter().map(|text| Ok(board(text))).collect::<Vec<_>>(), "{}", text);
        prop_assert_eq!(in_pieces, Reader::new(&bytes[..]).collect::<Vec<_>>());
    }

    #[test]
    fn arbitrary_bytes_give_errors_that_are_short_and_printable(
        pieces in prop::collection::vec(prop_oneof![
            prop::collection::vec(any::<u8>(), 0..4),
            select(&["1", "0", ".", "-", ",", "\t", " ", "|", "[", "]", "\n", "\r", "\"", "#", "é", "│", "e+", PUZZLE,
                "1,2,3,4,5,6,7,8,9\n", ",,,,,,,,\n", "---------\n", "1 0 0 ", "|   | 5 |   |\n"][..]).prop_map(Vec::from),
        ], 0..150),
    ) {
        let entries: Vec<_> = Reader::new(&pieces.concat()[..]).collect();
        prop_assert!(!entries.is_empty());
        for error in entries.iter().filter_map(|entry| entry.as_ref().err()) {
            prop_assert!(error.cause().len() < 400 && !error.cause().contains(char::is_control), "{}", error);
        }
    }

    #[test]
    fn damage_to_one_board_never_costs_the_next(
        layout in 0..layouts::all().len(),
        edits in prop::collection::vec((any::<Index>(), select(&b" ,|-0a\n[]\xff"[..])), 1..4),
    ) {
        let write = layouts::all()[layout];
        let mut bytes = write(PUZZLE).into_bytes();
        for (at, byte) in edits {
            *at.get_mut(&mut bytes) = byte;
        }
        bytes.extend(format!("\n\nThe next one:\n{}\n", write(SOLVED)).bytes());
        let found = crate::read(&bytes);
        prop_assert_eq!(found.last().unwrap(), SOLVED, "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn every_layout_reads_in_a_file_of_all_the_others() {
    let text: Vec<String> = layouts::all().iter().map(|write| write(PUZZLE)).collect();
    assert_reads(text.join("\n\nAnother.\n\n"), &vec![PUZZLE; text.len()]);
}

/// Dropping or doubling a cell shifts all those after it, unless it is noticed.
#[test]
fn a_lost_or_doubled_cell_is_an_error_in_every_layout() {
    for write in layouts::all() {
        let text = write(SOLVED);
        let decorations = write(&SOLVED.replace('9', "8"));
        let cells = text.match_indices('9').filter(|&(at, _)| &decorations[at..=at] != "9");
        for (at, _) in cells {
            let doubled = format!("{}9{}", &text[..at], &text[at..]);
            let found = crate::read(&doubled);
            assert!(
                found.iter().all(|entry| entry.starts_with("line ")),
                "{found:?} from\n{doubled}"
            );

            let lost = format!("{}{}", &text[..at], &text[at + 1..]);
            for entry in crate::read(&lost).iter().filter(|entry| !entry.starts_with("line ")) {
                // Where a field may be empty, a lost digit is a blank in the same place.
                let differences = entry.bytes().zip(SOLVED.bytes()).filter(|(a, b)| a != b);
                assert_eq!(differences.collect::<Vec<_>>(), [(b'.', b'9')], "from\n{lost}");
            }
        }
    }
}
