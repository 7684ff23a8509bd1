use std::io::BufReader;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngAlgorithm, RngSeed};
use sudoku_formats::{Board, ReadError, Reader};

use crate::{PUZZLE, SOLVED, assert_reads, board, layouts};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(36),
        // The default, ChaCha, takes most of the time when it is not optimised.
        rng_algorithm: RngAlgorithm::XorShift,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn any_board() -> impl Strategy<Value = String> {
    let cell = |blanks: u32| prop_oneof![blanks => Just('.'), 10 => prop::char::range('1', '9')];
    (1..100u32)
        .prop_flat_map(move |blanks| prop::collection::vec(cell(blanks), 81))
        .prop_map(String::from_iter)
}

pub fn any_layout() -> impl Strategy<Value = &'static str> {
    select(layouts::all().into_iter().map(|(name, _)| name).collect::<Vec<_>>())
}

/// About half of its cells are filled, and some in every row.
pub fn any_puzzle() -> impl Strategy<Value = String> {
    let cell = |at: usize| {
        let digit = prop::char::range('1', '9');
        if at % 9 == at / 9 { digit.boxed() } else { prop_oneof![Just('.'), digit].boxed() }
    };
    (0..81).map(cell).collect::<Vec<_>>().prop_map(String::from_iter)
}

pub const BETWEEN_BOARDS: &[&str] = &[
    "\n",
    "\n\n",
    "\n\n\n",
    "\nPuzzle 7\n",
    "\n\nDaily #12, solved in 0.25 s\n\n",
    "\n# 17 clues\n",
    "\n==========\n",
];

/// What may stand around packed boards on their line.
const AROUND_BOARDS: &[&str] = &[
    PUZZLE,
    SOLVED,
    PUZZLE,
    SOLVED,
    ",",
    ",",
    " ",
    "\t",
    "\"",
    "\": \"",
    "{",
    "}",
    "[",
    "#",
    " # ",
    "//",
    "'",
    ":",
    "|",
    "<",
    "&",
    "7",
    "0001d2888928",
    "2.5",
    "id",
    "null",
    "8.6E+80",
    "1 2 3 4 5 6 7 8 9 ",
    ",,,,,,,,,,,,,,,,,,,,",
    "oooooooooooooooooooooooooooooooooooooooo",
    "12345678901234567890",
    "-",
    "$",
    "é",
    "np.int8(",
    ")",
    "\\n",
    "\n",
    "\r\n",
];

const ENCODINGS: &[fn(&str) -> Vec<u8>] = &[
    |text| text.into(),
    |text| text.trim_end_matches('\n').into(),
    |text| text.replace('\n', "\r\n").into(),
    |text| text.replace('\n', "\r").into(),
    |text| format!("\u{feff}{text}").into(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    |text| text.replace('5', "５").replace('0', "０").into(),
    |text| [b"Gr\xfc\xdfe 1\n", text.as_bytes()].concat(),
];

/// Rows that could be a header, a rule or a gap.
const AWKWARD: &[&str] = &["123456789", ".12345678", ".........", "1........", "........9"];

type Record = Result<(u64, Board), ReadError>;

fn everything(mut reader: Reader<impl std::io::BufRead>) -> (Vec<Record>, u64) {
    (reader.by_ref().collect(), reader.skipped_lines())
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn any_boards_in_any_layout_read_back_wherever_the_buffer_ends(
        boards in prop::collection::vec(any_board(), 1..4),
        name in any_layout(),
        encoding in 0..ENCODINGS.len(),
        buffer in 1..400usize,
    ) {
        // Where a row can be empty, nine empty rows among several boards are a gap.
        let mut boards = boards;
        if boards.len() > 1 && ["sheet", "colons"].iter().any(|word| name.contains(word)) || name.contains("empty blanks") {
            boards.iter_mut().for_each(|board| (0..9).for_each(|n| board.replace_range(10 * n..=10 * n, "5")));
        }
        let text: String = boards.iter().map(|board| layouts::write(name, board) + "\n").collect();
        let bytes = ENCODINGS[encoding](&text);
        let in_pieces: Vec<_> = Reader::new(BufReader::with_capacity(buffer, &bytes[..])).collect();
        let found: Vec<_> = in_pieces.iter().map(|entry| entry.clone().map(|(_, board)| board)).collect();
        prop_assert_eq!(found, boards.iter().map(|text| Ok(board(text))).collect::<Vec<_>>(), "{}", text);
        prop_assert_eq!(in_pieces, Reader::new(&bytes[..]).collect::<Vec<_>>());
    }

    /// A buffer of one byte never holds a whole line, so it never takes the fast path.
    #[test]
    fn the_fast_path_agrees_with_the_general_one(
        parts in prop::collection::vec(prop::collection::vec(select(AROUND_BOARDS), 1..7), 1..4),
        object in any::<bool>(),
    ) {
        let line = |parts: &Vec<&str>| if object { format!("{{{}}}\n", parts.concat()) } else { parts.concat() + "\n" };
        let text = format!("{SOLVED}\n{}", parts.iter().map(line).collect::<String>());
        let general = everything(Reader::new(BufReader::with_capacity(1, text.as_bytes())));
        prop_assert_eq!(everything(Reader::new(text.as_bytes())), general, "{}", text);
    }

    /// Enough boards for a stencil to be cut and used, before and after the damage.
    #[test]
    fn a_stencil_gives_what_the_layers_give(
        boards in prop::collection::vec(prop_oneof![4 => any_puzzle(), 1 => any_board(), 1 => select(AWKWARD).prop_map(|row| row.repeat(9))], 6..14),
        name in any_layout(),
        between in select(BETWEEN_BOARDS),
        first_number in 0..120usize,
        edits in prop::collection::vec((any::<Index>(), select(&b" ,|-.0179a\n\r[]#/"[..]), 0..3u8), 0..3),
    ) {
        let numbered = |(number, board): (usize, &String)| layouts::write(name, board) + &between.replace("e 7", &format!("e {number}"));
        let mut bytes = String::from_iter((first_number..).zip(&boards).map(numbered)).into_bytes();
        for (at, byte, how) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..at + usize::from(how > 0), (how < 2).then_some(byte));
        }
        let general = everything(Reader::new(BufReader::with_capacity(1, &bytes[..])));
        prop_assert_eq!(everything(Reader::new(&bytes[..])), general, "{}", String::from_utf8_lossy(&bytes));
    }

    /// The short cut passes over a space, but not over a vertical tab, which the general path takes for one.
    #[test]
    fn the_short_cut_for_lists_agrees_with_the_general_path(
        cells in any_board(),
        style in select(&[("#", "0"), ("#", "null"), ("\"#\"", "\".\"")][..]),
        space in select(&[" ", "\n "][..]),
        has_rows in any::<bool>(),
        edits in prop::collection::vec((any::<Index>(), select(&["", "", ",", "[", "]", "\n", "7", "x7"][..])), 0..3),
    ) {
        let mut tokens = vec![String::from("[")];
        for (at, cell) in cells.chars().enumerate() {
            let cell = if cell == '.' { style.1.into() } else { style.0.replace('#', &cell.to_string()) };
            let (opens, closes) = (has_rows && at % 9 == 0, has_rows && at % 9 == 8);
            let parts = [(opens, "["), (true, space), (true, &cell), (closes, "]"), (at < 80, ",")];
            tokens.extend(parts.into_iter().filter(|part| part.0).map(|part| part.1.into()));
        }
        tokens.push("]\n".into());
        for (at, token) in edits {
            *at.get_mut(&mut tokens) = token.into();
        }
        // Messages quote the text, so they differ.
        let outcome = |text: &str| Vec::from_iter(Reader::new(text.as_bytes()).map(|entry| entry.map_err(|error| error.line())));
        let text = tokens.concat();
        prop_assert_eq!(outcome(&text), outcome(&text.replace(' ', "\x0b")), "{}", text);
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
            prop_assert!(!crate::contradicts_itself(error.cause()), "{}", error);
        }
    }

    #[test]
    fn damage_to_one_board_never_costs_the_next(
        name in any_layout(),
        edits in prop::collection::vec((any::<Index>(), select(&b" ,|-0a\n[]\xff"[..])), 1..4),
    ) {
        let mut bytes = layouts::write(name, PUZZLE).into_bytes();
        for (at, byte) in edits {
            *at.get_mut(&mut bytes) = byte;
        }
        bytes.extend(format!("\n\nThe next one:\n{}\n", layouts::write(name, SOLVED)).bytes());
        let found = crate::read(&bytes);
        prop_assert_eq!(found.last().unwrap(), SOLVED, "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn every_layout_reads_in_a_file_of_all_the_others() {
    let text: Vec<String> = layouts::all().iter().map(|(_, write)| write(PUZZLE)).collect();
    assert_reads(text.join("\n\nAnother.\n\n"), &vec![PUZZLE; text.len()]);
}

/// Dropping or doubling a cell shifts all those after it, unless it is noticed.
#[test]
fn a_lost_or_doubled_cell_is_an_error_in_every_layout() {
    for (_, write) in layouts::all() {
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
