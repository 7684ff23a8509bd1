//! What the author of a pipeline holds: lines with other fields, bytes, and CSV through `serde`.

use serde::{Deserialize, Serialize};
use serde_json::json;
use sudoku_board::{Board, BoardError, Cell, Conflict, as_text};

use crate::{LINE, parse_error};

const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

#[test]
fn a_board_among_other_fields_leads_to_both_ways() {
    for line in [
        format!("00015097c6c3 {LINE}  7.2"),
        format!("{LINE} 1.5\r\n"),
        format!("{LINE},{SOLVED}"),
        format!("{LINE},"),
        format!("17,{LINE},{SOLVED},30,easy"),
        format!("17;\"{LINE}\""),
        format!("é\t{LINE}"),
        format!("{LINE}:1:{SOLVED}"),
        format!("{LINE}\n{SOLVED}\n"),
    ] {
        assert_eq!(line.parse::<Board>(), Err(BoardError::OtherFields), "{line}");
    }
    let advice = BoardError::OtherFields.to_string();
    assert!(advice.contains("the crate `csv`") && advice.contains("`Reader` of the crate"));
}

#[test]
fn a_field_that_is_no_whole_board_is_not_called_one() {
    assert_eq!(parse_error(&format!("{LINE}{SOLVED}")), "found 162 cells, expected 81");
    assert_eq!(parse_error(&format!("{LINE}x")), "found 82 cells, expected 81");
    assert!(parse_error(&format!("17,{}", &LINE[1..])).starts_with("r1c3 is ','"));
    assert!(parse_error(&format!("17,{LINE}1")).starts_with("r1c3 is ','"));
}

#[test]
fn bytes_are_read_as_text_is() {
    let drawn = format!("{:#}", LINE.parse::<Board>().unwrap());
    let spaced = format!(" {} {}\n", &LINE[..27], &LINE[27..]);
    for text in [LINE, &LINE[1..], "", "é", &drawn, &spaced, &format!("{LINE},1")] {
        assert_eq!(Board::parse_bytes(text.as_bytes()), text.parse());
    }
    for (index, found) in [(0, 0xFF), (40, 0xE9), (80, 0x80)] {
        let mut bytes = LINE.as_bytes().to_vec();
        bytes[index] = found;
        assert_eq!(Board::parse_bytes(&bytes), Err(BoardError::NotUtf8 { index, found }));
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Record {
    #[serde(with = "as_text")]
    puzzle: Board,
    clues: u8,
}

/// CSV takes each of these for a number.
fn like_numbers() -> [String; 4] {
    [SOLVED.into(), LINE.replace('.', "0"), SOLVED.replacen('7', ".", 1), format!("{:0>81}", 5)]
}

#[test]
fn as_text_goes_round_through_csv() {
    for text in like_numbers() {
        let record = Record { puzzle: text.parse().unwrap(), clues: 30 };
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.serialize(&record).unwrap();
        let ours = writer.into_inner().unwrap();
        for file in [ours, format!("puzzle,clues\n{text},30\n").into_bytes()] {
            let read = csv::Reader::from_reader(&file[..]).deserialize::<Record>().next();
            assert_eq!(read.unwrap().unwrap(), record);
        }
    }
}

#[test]
fn without_it_the_error_names_it() {
    for text in like_numbers() {
        let file = format!("puzzle\n{text}\n");
        let read = csv::Reader::from_reader(file.as_bytes()).deserialize::<(Board,)>().next();
        let error = read.unwrap().unwrap_err().to_string();
        assert!(error.contains(r#"`#[serde(with = "as_text")]`"#), "{error}");
    }
}

#[test]
fn an_error_is_written_with_its_cell() {
    let written = |text: &str| json!(text.parse::<Board>().unwrap_err());
    assert_eq!(
        written(&format!("{:.<81}", "53x")),
        json!({"error": "r1c3 is 'x', expected 1 to 9, or '.' or '0' for a blank", "cell": "r1c3"})
    );
    assert_eq!(written("53"), json!({"error": "found 2 cells, expected 81", "cell": null}));
}

#[test]
fn a_bad_first_string_is_a_cell_or_a_row_as_the_second_item_is() {
    let error = |first: &str, other: serde_json::Value, length: usize| {
        let mut list = vec![other; length];
        list[0] = json!(first);
        serde_json::from_value::<Board>(json!(list)).unwrap_err().to_string()
    };
    for cell in [json!("5"), json!(""), json!(0), json!(null)] {
        assert!(error("10", cell.clone(), 81).starts_with(r#"r1c1 is "10", "#));
        assert_eq!(error("10", cell, 80), "found 80 cells, expected 81");
    }
    assert_eq!(error("10", json!("........."), 9), "row 1 has 2 cells, expected 9");
    assert_eq!(error("10", json!(null), 1), "row 1 has 2 cells, expected 9");
}

#[test]
fn conflicts_outlive_their_board() {
    fn reasons(line: &str) -> Result<impl Iterator<Item = Conflict>, BoardError> {
        Ok(line.parse::<Board>()?.conflicts())
    }
    assert_eq!(reasons(&format!("{:.<81}", "55")).unwrap().count(), 2);
}

#[test]
fn a_byte_order_mark_is_skipped_as_white_space_is() {
    for text in [format!("{LINE}\r\n"), format!("{:#}", LINE.parse::<Board>().unwrap())] {
        assert_eq!(format!("\u{feff}{text}").parse(), LINE.parse::<Board>());
        assert_eq!(Board::parse_bytes(format!("\u{feff}{text}").as_bytes()), LINE.parse());
    }
    assert_eq!(parse_error(&format!("\u{feff}{}", &LINE[3..])), "found 78 cells, expected 81");
}

#[test]
fn a_solution_extends_its_puzzle_until_any_clue_changes() {
    let [puzzle, solved] = [LINE, SOLVED].map(|text| text.parse::<Board>().unwrap());
    assert!(solved.extends(&puzzle) && puzzle.extends(&puzzle) && puzzle.extends(&Board::EMPTY));
    for cell in Cell::all() {
        for digit in [None, solved.get(cell).map(|digit| digit % 9 + 1)] {
            let mut changed = solved;
            changed.set(cell, digit).unwrap();
            assert_eq!(changed.extends(&puzzle), puzzle.get(cell).is_none(), "{cell}");
        }
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Move {
    #[serde(with = "as_text::option")]
    board: Option<Board>,
    cell: Cell,
}

#[test]
fn an_optional_board_and_a_cell_go_round_through_csv_and_json() {
    let boards = like_numbers().map(|text| text.parse().ok());
    for (board, cell) in boards.into_iter().chain([None]).zip(Cell::all().step_by(20)) {
        let record = Move { board, cell };
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.serialize(&record).unwrap();
        let file = writer.into_inner().unwrap();
        let read = csv::Reader::from_reader(&file[..]).deserialize::<Move>().next();
        assert_eq!(read.unwrap().unwrap(), record);
        assert_eq!(serde_json::from_value::<Move>(json!(record)).unwrap(), record);
    }
    let read = |board, cell| serde_json::from_value::<Move>(json!({"board": board, "cell": cell}));
    assert_eq!(read("", "r1c1").unwrap().board, None);
    assert_eq!(read("53", "r1c1").unwrap_err().to_string(), "found 2 cells, expected 81");
    assert!(read("", "r0c1").unwrap_err().to_string().ends_with("a cell from r1c1 to r9c9"));
}
