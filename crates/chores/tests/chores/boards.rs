//! An example board is a link to the visualizer, whose text states the verdict.

use core_naive::{Board, Cell};
use sudoku_solve::{Solutions, solve};

use crate::links::links;
use crate::pages;

#[test]
fn every_example_board_is_what_its_link_says() {
    let mut checked = 0;
    for (path, page) in pages() {
        for (link, text) in links(&page) {
            let Some((_, query)) = link.split_once("#board=") else { continue };
            let context = format!("{}: {text}", path.display());
            let mut fields = query.split('&');
            let board: Board = fields.next().unwrap().parse().expect(&context);
            for field in fields {
                let name = field.split_once('=').unwrap().1;
                assert!(sudoku_lineup::by_name(name).is_some(), "{context}");
            }

            let words: Vec<&str> = text.split([' ', ',']).collect();
            let says = |word| words.contains(&word);
            assert_ne!(says("valid"), says("invalid"), "{context}: state one verdict");
            assert_eq!(core_naive::is_valid(&board), says("valid"), "{context}");
            assert!(!says("unsolvable") || solve(&board) == Solutions::None, "{context}");
            assert!(!says("complete") || !board.cells().contains(&0), "{context}");

            // In "5 at r1c1 and r1c9", each cell holds the digit before the last "at".
            let mut digit = None;
            for pair in words.windows(2) {
                if pair[1] == "at" {
                    digit = pair[0].parse().ok();
                } else if let Some(cell) = Cell::all().find(|cell| cell.to_string() == pair[1]) {
                    assert_eq!(board.get(cell), digit, "{context}");
                }
            }
            checked += 1;
        }
    }
    assert!(checked > 30);
}
