//! The ways into and out of a `Board`, and what each says about bad input.

mod data_sets;
mod grids;
mod reference;

use sudoku_board::{Board, BoardError, Cell, Unit, Validator};

const LINE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn cell(row: u8, column: u8) -> Cell {
    Cell::new(row, column).unwrap()
}

fn rows() -> Vec<Vec<char>> {
    let chars: Vec<char> = LINE.chars().collect();
    chars.chunks(9).map(<[char]>::to_vec).collect()
}

fn joined(rows: &[Vec<char>], separator: &str) -> String {
    rows.iter().map(String::from_iter).collect::<Vec<_>>().join(separator)
}

fn parse_error(text: &str) -> String {
    text.parse::<Board>().unwrap_err().to_string()
}

#[test]
fn every_way_in_gives_the_same_board() {
    let board: Board = LINE.parse().unwrap();
    assert_eq!(board.cells()[..9], [5, 3, 0, 0, 7, 0, 0, 0, 0]);
    assert_eq!(LINE.replace('.', "0").parse(), Ok(board));
    assert_eq!(format!("  {LINE}\n").parse(), Ok(board));
    assert_eq!(joined(&rows(), "\r\n  ").parse(), Ok(board));
    assert_eq!(format!("{} {}", &LINE[..27], &LINE[27..]).parse(), Ok(board));
    assert_eq!(Board::from_rows(&rows()), Ok(board));
    assert_eq!(Board::from_ascii(LINE.as_bytes().try_into().unwrap()), Some(board));
    assert_eq!(Board::try_from(*board.cells()), Ok(board));
    let grid: [[u8; 9]; 9] = board.cells().as_chunks().0.try_into().unwrap();
    assert_eq!(Board::try_from(grid), Ok(board));
    assert_eq!(Board::default().cells(), &[0; 81]);
    assert_eq!(size_of::<Board>(), 81);
}

#[test]
fn a_wrong_count_is_named() {
    assert_eq!(parse_error(""), "found 0 cells, expected 81");
    assert_eq!(parse_error("5"), "found 1 cell, expected 81");
    assert_eq!(parse_error(&LINE[..80]), "found 80 cells, expected 81");
    assert_eq!(parse_error(&format!("{LINE}1")), "found 82 cells, expected 81");
    assert_eq!(parse_error(&joined(&rows()[..8], "\n")), "found 72 cells, expected 81");
    let error = Board::from_rows(&rows()[..8]).unwrap_err();
    assert_eq!(error.to_string(), "found 8 rows, expected 9");
}

#[test]
fn a_short_row_does_not_borrow_from_a_long_one() {
    let mut rows = rows();
    let moved = rows[2].pop().unwrap();
    rows[3].insert(0, moved);
    let short = BoardError::RowLength { row: 2, found: 8 };
    assert_eq!(Board::from_rows(&rows), Err(short));
    assert_eq!(joined(&rows, "\n").parse::<Board>(), Err(short));
    rows.swap(2, 3);
    assert_eq!(parse_error(&joined(&rows, "\n")), "row 3 has 10 cells, expected 9");
}

#[test]
fn white_space_inside_a_row_is_placed() {
    let split = |at: usize| parse_error(&format!("{} {}", &LINE[..at], &LINE[at..]));
    assert_eq!(split(3), "row 1 has 3 cells, expected 9");
    assert_eq!(split(40), "row 5 has 4 cells, expected 9");
    let long_tail = format!("{} {}{LINE}1", &LINE[..27], &LINE[27..]);
    assert_eq!(parse_error(&long_tail), "row 9 has 91 cells, expected 9");
}

#[test]
fn every_other_character_is_refused_in_every_cell() {
    let ascii = ('\0'..='\x7f').filter(|c| !matches!(c, '.' | '0'..='9'));
    for found in ascii.chain(['é', '\u{131}', '\u{12e}', '５', '\u{10031}']) {
        for cell in Cell::all() {
            let mut rows = rows();
            rows[usize::from(cell.row())][usize::from(cell.column())] = found;
            let expected = Err(BoardError::Character { cell, found });
            assert_eq!(Board::from_rows(&rows), expected);
            let parsed = joined(&rows, "").parse::<Board>();
            assert!(parsed == expected || found.is_whitespace() && parsed.is_err());
        }
    }
    assert_eq!(
        parse_error(&LINE.replacen('7', "a", 1)),
        "r1c5 is 'a', expected 1 to 9, or '.' or '0' for a blank"
    );
}

#[test]
fn ten_is_not_a_digit() {
    let mut cells = [9; 81];
    cells[80] = 10;
    let error = Board::try_from(cells).unwrap_err();
    assert_eq!(error.to_string(), "r9c9 is 10, expected a digit from 1 to 9");

    let (mut board, cell) = (Board::EMPTY, cell(4, 7));
    board.set(cell, Some(9)).unwrap();
    for found in [0, 10, 255] {
        assert_eq!(board.set(cell, Some(found)), Err(BoardError::Digit { cell, found }));
    }
    assert_eq!(board.get(cell), Some(9));
    board.set(cell, None).unwrap();
    assert_eq!(board.get(cell), None);
}

#[test]
fn cells_stay_on_the_board() {
    assert_eq!((Cell::new(9, 0), Cell::new(0, 9), Cell::new(255, 255)), (None, None, None));
    let cell = cell(4, 7);
    assert_eq!((cell.row(), cell.column(), cell.box_index(), cell.index()), (4, 7, 5, 43));
    assert_eq!(format!("{cell} {cell:?}"), "r5c8 r5c8");
    let boxes: Vec<u8> = Cell::all().step_by(10).map(Cell::box_index).collect();
    assert_eq!(boxes, [0, 0, 0, 4, 4, 4, 8, 8, 8]);
    assert_eq!(Unit::Box(255).to_string(), "box 256");
}

#[test]
fn a_board_is_shown_as_a_line_or_a_grid() {
    let board: Board = LINE.parse().unwrap();
    assert_eq!(board.to_string(), LINE);
    assert_eq!(format!("{board:#?}"), format!("Board({LINE})"));
    let grid = format!("{board:#}");
    let lines: Vec<&str> = grid.lines().collect();
    assert_eq!(lines.len(), 13);
    assert_eq!(lines[1], "| 5 3 . | . 7 . | . . . |");
    assert_eq!(lines[11..], ["| . . . | . 8 . | . 7 9 |", "+-------+-------+-------+"]);
}

#[test]
fn conflicts_come_rows_first_then_columns_then_boxes() {
    let board: Board = format!("{:.<81}", "55.......5").parse().unwrap();
    let sentences: Vec<String> = board.conflicts().map(|c| c.to_string()).collect();
    let expected = [
        "5 appears twice in row 1: r1c1 and r1c2",
        "5 appears twice in column 1: r1c1 and r2c1",
        "5 appears twice in box 1: r1c1 and r1c2",
        "5 appears twice in box 1: r1c1 and r2c1",
        "5 appears twice in box 1: r1c2 and r2c1",
    ];
    assert_eq!(sentences, expected);
    let last = board.conflicts().last().unwrap();
    assert_eq!(
        (last.digit(), last.unit(), last.cells()),
        (5, Unit::Box(0), [cell(0, 1), cell(1, 0)])
    );
}

#[test]
fn a_reference_forwards_every_method() {
    struct Odd;
    impl Validator for Odd {
        fn name(&self) -> &'static str {
            "odd"
        }
        fn is_valid(&self, board: &Board) -> bool {
            *board != Board::EMPTY
        }
        fn validate_batch(&self, _: &[Board], verdicts: &mut [bool]) {
            verdicts.fill(true);
        }
    }
    fn ask(validator: impl Validator) -> (&'static str, [bool; 2], [bool; 1]) {
        let mut batch = [false];
        validator.validate_batch(&[Board::EMPTY], &mut batch);
        let single = [Board::EMPTY, LINE.parse().unwrap()].map(|b| validator.is_valid(&b));
        (validator.name(), single, batch)
    }
    assert_eq!(ask(&Odd as &dyn Validator), ("odd", [false, true], [true]));
}
