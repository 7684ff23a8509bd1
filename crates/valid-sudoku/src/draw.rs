//! A grid with some of its cells marked.

use anstyle::Style;
use sudoku_board::{Board, Cell};

/// Brackets mark the cells, so that colour is only an extra.
pub fn grid(board: &Board, marked: &[Cell], style: Style) -> String {
    const RULE: &str = "     +---------+---------+---------+";
    let mut text = String::from("       1  2  3   4  5  6   7  8  9\n");
    for cell in Cell::all() {
        if cell.index() % 27 == 0 {
            text += &format!("{RULE}\n");
        }
        if cell.column() == 0 {
            text += &format!("   {} |", cell.row() + 1);
        }
        let symbol = board.get(cell).map_or('.', |digit| char::from(b'0' + digit));
        if marked.contains(&cell) {
            text += &format!("{style}[{symbol}]{style:#}");
        } else {
            text.extend([' ', symbol, ' ']);
        }
        match cell.column() {
            2 | 5 => text.push('|'),
            8 => text.push_str("|\n"),
            _ => {}
        }
    }
    text + RULE
}
