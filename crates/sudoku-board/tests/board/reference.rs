//! Every way in and every question, against a slow reference that shares no code with them.

use std::fmt::Debug;
use std::num::NonZeroU8;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::json;
use sudoku_board::{Board, BoardError};

/// The 81 numbers, or the start of the error's message.
type Expected = Result<Vec<u8>, String>;

fn name(at: usize) -> String {
    format!("r{}c{}", at / 9 + 1, at % 9 + 1)
}

fn read_cells<'a, T: Debug + 'a>(
    cells: impl Iterator<Item = &'a T>,
    first: usize,
    number: impl Fn(&T) -> Option<u8>,
) -> Expected {
    let read = |(at, cell)| number(cell).ok_or_else(|| format!("{} is ", name(at)));
    (first..).zip(cells).map(read).collect()
}

fn check_length<T>(row: usize, cells: &[T]) -> Result<(), String> {
    if cells.len() == 9 { Ok(()) } else { Err(format!("row {} has {} cell", row + 1, cells.len())) }
}

fn check_count<T>(rows: &[T]) -> Result<(), String> {
    if rows.len() == 9 { Ok(()) } else { Err(format!("found {} row", rows.len())) }
}

/// Row by row: its length, and then its cells. The number of rows comes last.
fn grid<T: Debug>(rows: &[Vec<T>], number: impl Fn(&T) -> Option<u8>) -> Expected {
    let mut numbers = Vec::new();
    for (row, cells) in rows.iter().enumerate().take(9) {
        check_length(row, cells)?;
        numbers.extend(read_cells(cells.iter(), 9 * row, &number)?);
    }
    check_count(rows).map(|()| numbers)
}

/// The length first, and then the cells.
fn list<T: Debug>(cells: &[T], number: impl Fn(&T) -> Option<u8>) -> Expected {
    if cells.len() != 81 {
        return Err(format!("found {} cell", cells.len()));
    }
    read_cells(cells.iter(), 0, number)
}

/// The whole shape first, and then the cells.
fn leetcode(rows: &[Vec<char>]) -> Expected {
    check_count(rows)?;
    rows.iter().enumerate().try_for_each(|(row, cells)| check_length(row, cells))?;
    read_cells(rows.iter().flatten(), 0, of_char)
}

fn line(chars: &[char]) -> Expected {
    let numbers = read_cells(chars.iter().take(81), 0, of_char)?;
    if chars.len() == 81 { Ok(numbers) } else { Err(format!("found {} cell", chars.len())) }
}

fn of_char(char: &char) -> Option<u8> {
    if *char == '.' { Some(0) } else { char.to_digit(10).map(|digit| digit as u8) }
}

fn of_integer(integer: i64) -> Option<u8> {
    (0..=9).contains(&integer).then_some(integer as u8)
}

fn of_text(text: &str) -> Option<u8> {
    if text.is_empty() { Some(0) } else { of_char(&text.parse().ok()?) }
}

#[track_caller]
fn agree(got: Result<Board, BoardError>, expected: &Expected) {
    match (got, expected) {
        (Ok(board), Ok(numbers)) => assert_eq!(board.cells()[..], numbers[..]),
        (Err(error), Err(start)) => {
            assert!(error.to_string().starts_with(start), "{error}: {start}");
            let named = start.strip_suffix(" is ").map(|name| name.parse().unwrap());
            assert_eq!(error.cell(), named);
        }
        (got, expected) => panic!("got {got:?}, expected {expected:?}"),
    }
}

/// JSON gives the same board, or the same words.
#[track_caller]
fn json_agrees(json: serde_json::Value, expected: Result<Board, BoardError>) {
    let got = serde_json::from_value::<Board>(json).map_err(|error| error.to_string());
    assert_eq!(got, expected.map_err(|error| error.to_string()));
}

/// Nine rows of `good` cells, after up to three slips.
fn rows<T: Clone + Debug>(
    good: impl Strategy<Value = T> + Clone,
    bad: impl Strategy<Value = T>,
) -> impl Strategy<Value = Vec<Vec<T>>> {
    let slips = vec((0..8, any::<Index>(), any::<Index>(), good.clone(), bad), 0..4);
    (vec(vec(good, 9), 9), slips).prop_map(|(mut rows, slips)| {
        for (slip, row, column, good, bad) in slips {
            let row = row.index(rows.len());
            let column = column.index(rows[row].len());
            match slip {
                0 => drop(rows.remove(row)),
                1 => rows.insert(row, rows[row].clone()),
                2 => drop(rows[row].remove(column)),
                3 => rows[row].insert(column, good),
                _ => rows[row][column] = bad,
            }
        }
        rows
    })
}

fn rows_of_chars() -> impl Strategy<Value = Vec<Vec<char>>> {
    // The first four are a digit or a dot in their lowest byte.
    let near = select(vec!['\u{131}', '\u{12e}', '\u{10031}', '\u{8031}', '\u{b1}', '/', ':', '-']);
    let bad =
        prop_oneof![near, any::<char>()].prop_filter("spaces part rows", |c| !c.is_whitespace());
    rows(select(Vec::from_iter("....0123456789".chars())), bad)
}

fn map<T, U>(rows: &[Vec<T>], change: impl Fn(&T) -> U) -> Vec<Vec<U>> {
    rows.iter().map(|row| row.iter().map(&change).collect()).collect()
}

fn arrays<T: Copy>(rows: &[Vec<T>]) -> Option<[[T; 9]; 9]> {
    let rows: Option<Vec<[T; 9]>> = rows.iter().map(|row| row[..].try_into().ok()).collect();
    rows?.try_into().ok()
}

/// The units that two different cells share: 0 to 8 are rows, then come columns and boxes.
fn shared_units(a: usize, b: usize) -> Vec<usize> {
    let units = |at: usize| [at / 9, 9 + at % 9, 18 + at / 27 * 3 + at % 9 / 3];
    units(a).into_iter().filter(|unit| a != b && units(b).contains(unit)).collect()
}

fn boards() -> impl Strategy<Value = [u8; 81]> {
    let sparse = vec((0..81usize, 1..=9u8), 0..20).prop_map(|clues| {
        let mut cells = [0; 81];
        clues.into_iter().for_each(|(at, digit)| cells[at] = digit);
        cells
    });
    let crowded = (1..=9u8).prop_flat_map(|largest| proptest::array::uniform(0..=largest));
    prop_oneof![8 => sparse, 1 => crowded, 1 => (0..=9u8).prop_map(|number| [number; 81])]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(36),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn characters_are_read_as_the_reference_reads_them(rows in rows_of_chars()) {
        agree(Board::from_rows(&rows), &leetcode(&rows));

        let expected = grid(&rows, of_char);
        agree(Board::from_grid(&rows), &expected);
        agree(Board::from_grid(map(&rows, |&char| (char != '.').then_some(char))), &expected);

        json_agrees(json!(rows.iter().map(String::from_iter).collect::<Vec<_>>()), Board::from_grid(&rows));

        let chars = rows.concat();
        agree(Board::from_cells(&chars), &list(&chars, of_char));
        for end in ["", "\n", "\r\n", "\r", " \n"] {
            agree((String::from_iter(&chars) + end).parse(), &line(&chars));
        }
        if let Ok(bytes) = String::from_iter(&chars).as_bytes().try_into() {
            let numbers = Board::from_ascii(bytes).map(|board| board.cells().to_vec());
            prop_assert_eq!(numbers, line(&chars).ok());
        }
    }

    #[test]
    fn integers_are_read_as_the_reference_reads_them(
        rows in rows(0..=9i64, prop_oneof![-300..300i64, any::<i64>(), Just(1 << 32 | 1), Just(257)]),
    ) {
        let expected = grid(&rows, |&integer| of_integer(integer));
        agree(Board::from_grid(&rows), &expected);
        agree(Board::from_grid(map(&rows, |&n| (n != 0).then_some(n))), &expected);
        json_agrees(json!(rows), Board::from_grid(&rows));

        let flat = rows.concat();
        let expected = list(&flat, |&integer| of_integer(integer));
        agree(Board::from_cells(&flat), &expected);
        agree(Board::from_cells(flat.iter().map(|&n| (n != 0).then_some(n))), &expected);
        json_agrees(json!(flat), Board::from_cells(&flat));

        let bytes = map(&rows, |&integer| integer as u8);
        let flat = bytes.concat();
        agree(Board::from_cells(&flat), &list(&flat, |&byte| of_integer(byte.into())));
        let expected = grid(&bytes, |&byte| of_integer(byte.into()));
        agree(Board::from_grid(&bytes), &expected);
        agree(Board::from_grid(map(&bytes, |&byte| NonZeroU8::new(byte))), &expected);
        if let Some(arrays) = arrays(&bytes) {
            agree(Board::from_grid(arrays), &expected);
            agree(Board::try_from(arrays), &expected);
            agree(Board::try_from(arrays.as_flattened()), &expected);
        }
    }

    #[test]
    fn strings_are_read_as_the_reference_reads_them(
        rows in rows(select(vec!["", ".", "0", "1", "5", "9"]), select(vec!["10", "05", " ", "x", "é", ".."])),
    ) {
        let (expected, owned) = (grid(&rows, |text| of_text(text)), map(&rows, |text| text.to_string()));
        agree(Board::from_grid(&rows), &expected);
        prop_assert_eq!(Board::from_grid(&owned), Board::from_grid(&rows));
        let flat = owned.concat();
        agree(Board::from_cells(&flat), &list(&flat, |text| of_text(text)));
        json_agrees(json!(rows), Board::from_grid(&rows));
        prop_assert_eq!(Board::from_grid(owned), Board::from_grid(&rows));
    }

    #[test]
    fn conflicts_and_moves_are_those_of_a_search_of_all_pairs(cells in boards(), at in 0..81usize) {
        let board = Board::try_from(cells).unwrap();
        let mut pairs = Vec::new();
        for (a, b) in (0..81).flat_map(|a| (a..81).map(move |b| (a, b))) {
            if cells[a] != 0 && cells[a] == cells[b] {
                pairs.extend(shared_units(a, b).into_iter().map(|unit| (unit, a, b)));
            }
        }
        pairs.sort();
        let sentence = |&(unit, a, b): &(usize, usize, usize)| {
            let (kind, number) = (["row", "column", "box"][unit / 9], unit % 9 + 1);
            format!("{} appears twice in {kind} {number}: {} and {}", cells[a], name(a), name(b))
        };
        prop_assert_eq!(
            Vec::from_iter(board.conflicts().map(|conflict| conflict.to_string())),
            Vec::from_iter(pairs.iter().map(sentence))
        );
        prop_assert_eq!(board.check().err().map(|first| first.to_string()), pairs.first().map(sentence));
        let red = (0..81).filter(|&at| pairs.iter().any(|&(_, a, b)| a == at || b == at));
        prop_assert!(board.clashing_cells().map(|cell| cell.index()).eq(red));

        let cell = name(at).parse().unwrap();
        for digit in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 255] {
            let is_taken = (0..81).any(|other| cells[other] == digit && !shared_units(at, other).is_empty());
            prop_assert_eq!(board.can_place(cell, digit), (1..=9).contains(&digit) && !is_taken);
        }
    }
}
