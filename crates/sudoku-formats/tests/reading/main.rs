//! The reader, on layouts that it must read and on damage that it must report.

mod columns;
mod damage;
mod guesses;
mod layouts;
mod other_data;
mod pasted;
mod properties;
mod rules;
mod sheets;
mod slips;
mod strings;
mod tie_breaks;
mod unread_boards;

use sudoku_formats::{Board, Reader};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// Each board as its 81 characters, and each error as its message.
fn read(input: impl AsRef<[u8]>) -> Vec<String> {
    let entries = Reader::new(input.as_ref());
    entries
        .map(|entry| entry.map_or_else(|error| error.to_string(), |(_, board)| board.to_string()))
        .collect()
}

/// The board's rows, each as `row` writes it.
fn rows(board: &str, row: impl Fn(Vec<String>) -> String) -> Vec<String> {
    board
        .as_bytes()
        .chunks(9)
        .map(|cells| row(cells.iter().map(|&c| char::from(c).into()).collect()))
        .collect()
}

fn lines(board: &str, separator: &str) -> Vec<String> {
    rows(board, |cells| cells.join(separator))
}

#[track_caller]
fn assert_reads(input: impl AsRef<[u8]>, expected: &[&str]) {
    let found = read(&input);
    let same =
        found.len() == expected.len() && found.iter().zip(expected).all(|(f, e)| f.contains(e));
    let start = String::from_utf8_lossy(&input.as_ref()[..input.as_ref().len().min(2000)]);
    let (mut found, mut expected) = (found, expected.to_vec());
    found.dedup();
    expected.dedup();
    assert!(same, "expected {expected:#?}\nfound {found:#?}\nin\n{start}");
}

/// As "9 cells, expected 9" does.
fn contradicts_itself(message: &str) -> bool {
    let numbers = |text: &'_ str| -> Vec<u32> {
        text.split([' ', ':']).filter_map(|word| word.parse().ok()).collect()
    };
    message.split_once(", expected ").is_some_and(|(found, expected)| {
        let found = found.split(" up to line").next().unwrap();
        numbers(found).last() == numbers(expected).first()
    })
}

#[test]
fn a_reader_can_be_sent_if_its_input_can() {
    let mut reader = Reader::new(std::io::Cursor::new(format!("{SOLVED}\n{SOLVED}\n")));
    assert_eq!(reader.next(), Some(Ok((1, board(SOLVED)))));
    let rest = std::thread::spawn(move || Vec::from_iter(reader)).join().unwrap();
    assert_eq!(rest, [Ok((2, board(SOLVED)))]);

    // An input that can't be sent is still taken.
    let shared: std::rc::Rc<[u8]> = SOLVED.as_bytes().into();
    assert_eq!(Reader::new(std::io::Cursor::new(shared)).count(), 1);
}
