//! The ways in that take a board as a program happens to hold it.

use std::iter::repeat;

use sudoku_board::{Board, BoardError, Cell, Unit};

use crate::LINE;

fn board() -> Board {
    LINE.parse().unwrap()
}

fn rows_of<T>(cell: impl Fn(u8) -> T) -> Vec<Vec<T>> {
    board().to_grid().iter().map(|row| row.iter().map(|&number| cell(number)).collect()).collect()
}

fn message(result: Result<Board, BoardError>) -> String {
    result.unwrap_err().to_string()
}

#[test]
fn every_ordinary_way_to_hold_a_board_gives_the_same_one() {
    let grid = board().to_grid();
    let optional = grid.map(|row| row.map(|number| (number != 0).then_some(number)));
    let strings = rows_of(|n| ["", "1", "2", "3", "4", "5", "6", "7", "8", "9"][usize::from(n)]);
    let lines: Vec<&str> = (0..9).map(|row| &LINE[9 * row..][..9]).collect();
    let (integers, flat) = (rows_of(i32::from), board().cells().to_vec());
    let boards = [
        Board::from_grid(grid),
        Board::from_grid(optional.iter()),
        Board::from_grid(&integers),
        Board::from_grid(rows_of(usize::from)),
        Board::from_grid(&strings),
        Board::from_grid(lines.iter().map(|line| line.chars())),
        Board::from_grid(flat.chunks(9)),
        Board::try_from(&flat[..]),
        format!("{:#}", board()).parse(),
        format!("\r\n{:#}\n", board()).replace('\n', "\r\n  ").parse(),
    ];
    assert_eq!(boards, [Ok(board()); 10]);
    assert_eq!(grid[1], [6, 0, 0, 1, 9, 5, 0, 0, 0]);
}

#[test]
fn a_bad_value_is_named_whole_in_every_cell() {
    for cell in Cell::all() {
        for value in [-1, 10, 255, 256, 257, -255, 1 << 32 | 1, i128::MIN] {
            let mut rows = rows_of(i128::from);
            rows[usize::from(cell.row())][usize::from(cell.column())] = value;
            assert!(message(Board::from_grid(&rows)).starts_with(&format!("{cell} is {value}, ")));
        }
    }
    assert!(message(Board::from_grid([[Some(u128::MAX); 9]; 9])).contains(&u128::MAX.to_string()));
    assert!(message(Board::from_grid([['\u{131}'; 9]; 9])).starts_with("r1c1 is 'ı', "));
    assert!(message(Board::from_grid([["10"; 9]; 9])).starts_with("r1c1 is \"10\", "));
    let long = "é".repeat(100);
    let cut = format!("r1c1 is \"{}…, ", "é".repeat(19));
    assert!(message(Board::from_grid([[long.as_str(); 9]; 9])).starts_with(&cut));
    assert!(message(Board::try_from(&[10; 81][..])).starts_with("r1c1 is 10, "));
}

#[test]
fn a_wrong_shape_is_named() {
    let mut rows = rows_of(u16::from);
    rows[3].pop();
    assert_eq!(message(Board::from_grid(&rows)), "row 4 has 8 cells, expected 9");
    assert_eq!(message(Board::from_grid([[16; 16]; 16])), "row 1 has 16 cells, expected 9");
    assert_eq!(message(Board::from_grid([[0; 9]; 10])), "found 10 rows, expected 9");
    assert_eq!(message(Board::from_grid([[0; 9]; 0])), "found 0 rows, expected 9");
    assert_eq!(message(Board::try_from(&[0; 82][..])), "found 82 cells, expected 81");

    let drawn = format!("{:#}", board());
    assert_eq!(message(drawn.replacen("9 8", "9", 1).parse()), "row 3 has 8 cells, expected 9");
    assert!(message(drawn.replacen('7', "+", 1).parse()).starts_with("r1c5 is '+', "));
    assert_eq!(message(format!("{drawn}\n{drawn}").parse()), "found 18 rows, expected 9");
}

#[test]
fn an_endless_iterator_is_refused() {
    let too_many_rows = "found more than 1000 rows, expected 9";
    assert_eq!(message(Board::from_grid(repeat([0; 9]))), too_many_rows);
    assert_eq!(
        message(Board::from_grid([repeat(0)])),
        "row 1 has more than 1000 cells, expected 9"
    );
    assert_eq!(message(Board::from_cells(repeat(0))), "found more than 1000 cells, expected 81");
    let tenth_is_endless = (0..10).map(|row| (0..).take_while(move |&n| row == 9 || n < 9));
    assert_eq!(message(Board::from_grid(tenth_is_endless)), "found 10 rows, expected 9");
}

#[test]
fn cells_and_units_know_each_other() {
    for (index, cell) in Cell::all().enumerate() {
        assert_eq!(Cell::from_index(index), Some(cell));
        let holding: Vec<Unit> = Unit::all().filter(|u| u.cells().any(|c| c == cell)).collect();
        assert_eq!(holding, cell.units());
    }
    assert_eq!([81, 256, usize::MAX].map(Cell::from_index), [None; 3]);
    assert!(Unit::all().all(|unit| unit.cells().count() == 9 && unit.cells().is_sorted()));
    assert_eq!([Unit::Row(9), Unit::Column(9), Unit::Box(255)].map(|u| u.cells().count()), [0; 3]);
}

#[test]
fn boards_sort_by_their_cells_and_know_when_they_are_complete() {
    let fives = Board::try_from([5; 81]).unwrap();
    assert!(Board::EMPTY < board() && board() < fives);
    assert_eq!([board(), fives].map(|board| board.is_complete()), [false, true]);
}

#[test]
fn serde_writes_a_string_and_reads_rows_too() {
    use serde_json::{from_value, json};

    assert_eq!(json!(board()), json!(LINE));
    let lines: Vec<&str> = (0..9).map(|row| &LINE[9 * row..][..9]).collect();
    let forms = [
        json!(LINE),
        json!(lines),
        json!(board().cells()[..]),
        json!(rows_of(|number| (number != 0).then_some(number)).concat()),
        json!(LINE.chars().collect::<Vec<_>>()),
        json!(board().to_grid()),
        json!(rows_of(|number| (number != 0).then_some(number))),
        json!(rows_of(|number| number.to_string().replace('0', "."))),
    ];
    for form in forms {
        assert_eq!(from_value::<Board>(form).unwrap(), board());
    }

    let error = |json| from_value::<Board>(json).unwrap_err().to_string();
    for bad in [json!(-1), json!(10), json!(257), json!(5.5), json!(true), json!("10")] {
        let mut rows = json!(board().to_grid());
        rows[3][4] = bad.clone();
        assert!(error(rows).starts_with(&format!("r4c5 is {bad}, ")), "{bad}");
        let mut flat = json!(board().cells()[..]);
        (flat[31], flat[80]) = (bad.clone(), json!("x"));
        assert!(error(flat).starts_with(&format!("r4c5 is {bad}, ")), "{bad}");
    }
    assert_eq!(error(json!(lines[1..])), "found 8 rows, expected 9");
    assert_eq!(error(json!([[1, 2]])), "row 1 has 2 cells, expected 9");
    assert_eq!(error(json!(LINE[1..])), "found 80 cells, expected 81");
    assert_eq!(error(json!(vec![0; 80])), "found 80 cells, expected 81");
    assert_eq!(error(json!([])), "found 0 rows, expected 9");
    assert!(error(json!([0, [0]])).contains("sequence, expected a cell"));
    assert!(error(json!([lines[0], 0])).contains("`0`, expected a row"));

    let from_text = |json: serde_json::Value| serde_json::from_str::<Board>(&json.to_string());
    let error = |json| from_text(json).unwrap_err().to_string();
    assert!(error(json!(vec![0; 5000])).starts_with("found more than 1000 cells"));
    assert!(error(json!([lines[0], vec![0; 5000]])).starts_with("row 2 has more than 1000 cells"));
    assert!(error(json!(vec![lines[0]; 5000])).starts_with("found more than 1000 rows"));
}

#[test]
fn serde_writes_cells_and_conflicts_as_people_count() {
    use serde_json::json;

    assert!(Cell::all().all(|cell| json!(cell) == json!(cell.to_string())));
    let board: Board = format!("{:.>81}", "5........5").parse().unwrap();
    let expected = json!([
        {"digit": 5, "unit": "column", "number": 9, "cells": ["r8c9", "r9c9"]},
        {"digit": 5, "unit": "box", "number": 9, "cells": ["r8c9", "r9c9"]},
    ]);
    assert_eq!(json!(board.conflicts().collect::<Vec<_>>()), expected);
}

#[test]
fn a_board_and_a_cell_read_back_what_they_write() {
    assert_eq!(board().to_ascii(), LINE.as_bytes());
    for cell in Cell::all() {
        assert_eq!(cell.to_string().parse(), Ok(cell));
        assert_eq!(cell.to_string().to_uppercase().parse(), Ok(cell));
    }
    for text in ["", "r0c1", "r1c0", "r10c1", "r1c10", "c1r1", " r1c1", "r+1c1", "r1é"] {
        let message = text.parse::<Cell>().unwrap_err().to_string();
        assert_eq!(message, format!("found {text:?}, expected a cell from r1c1 to r9c9"));
    }
}

#[test]
fn blockers_say_why_a_move_is_refused() {
    let blockers = |cell: &str, digit| {
        Vec::from_iter(board().blockers(cell.parse().unwrap(), digit).map(|cell| cell.to_string()))
    };
    // The first shares both a row and a box with the cell.
    assert_eq!(blockers("r1c3", 3), ["r1c2"]);
    assert_eq!(blockers("r3c1", 6), ["r2c1", "r3c8"]);
    assert!([0, 5, 10, 255].iter().all(|&digit| blockers("r1c1", digit).is_empty()));
    for (cell, digit) in Cell::all().flat_map(|cell| (1..=9).map(move |digit| (cell, digit))) {
        assert_eq!(board().can_place(cell, digit), board().blockers(cell, digit).next().is_none());
    }
}

#[test]
fn text_that_is_passed_as_numbers_is_pointed_to_parse_bytes() {
    for end in ["", "\n", ",1.5"] {
        let said = message(Board::try_from(format!("{LINE}{end}").as_bytes()));
        assert!(said.ends_with("use `Board::parse_bytes`"), "{said}");
    }
    assert!(message(Board::try_from([b'.'; 81])).contains("parse_bytes"));
    assert_eq!(message(Board::try_from([10; 81])), "r1c1 is 10, expected a digit from 1 to 9");
}
